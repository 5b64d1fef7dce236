import Core
import Kiosk
import Layout

/// Keys and the focus.
extension KioskPresenter {
    mutating func press(_ key: Key, at now: ClockReading) {
        // The key that wakes a dark screen does nothing else, since what it would do could not be seen.
        if kiosk.isAsleep, key != .quit { return send(.touched, at: now) }
        if !kiosk.options.isLocked, let command = command(for: key), !command.isUse {
            return send(.command(command), at: now)
        }

        send(.touched, at: now)
        if key != .other { showsFocus = true }
        if key == .enter, let actions = scene.target(focus?.target)?.actions,
            tapGuard.refusesKey(on: actions, display: activeDisplay, time: now.uptime)
        {
            return send(.tapRefused, at: now)
        }
        tapGuard.focusWasChosen()
        if case .arrow(let direction) = key { return move(direction, at: now) }
        guard let command = command(for: key) else { return }
        send(.command(command), at: now)
        // Enter after typing a stake should close the slip, not press whatever had the focus before.
        if case .slip(.type) = command, key != .enter {
            focus = Focus(on: kiosk.place.screen == .slip ? .back : .slip(.confirm))
        }
    }

    /// Whether it pauses, sets the delay or quits, on a screen that is not locked.
    func isForStaff(_ key: Key) -> Bool {
        !kiosk.options.isLocked && command(for: key).map { !$0.isUse || $0 == .quit } == true
    }

    mutating func moveFocusToNewScreen() {
        let screen = kiosk.place.screen
        switch screen.traits.focus {
        case .command(let command): focus = Focus(on: command)
        case .ownTab where focus != nil: focus = Focus(on: .showTab(screen))
        case .ownTab, .mainTab: focus = nil
        }
    }

    private func command(for key: Key) -> Command? {
        func type(_ key: KeypadKey) -> Command? { kiosk.activeField == nil ? nil : .slip(.type(key)) }
        if kiosk.place.screen == .teams {
            if key == .backspace { return .spell(nil) }
            if case .character(let character) = key, character.isLetter || character.isNumber || character == " " {
                return .spell(character)
            }
        }
        switch key {
        case .enter: return scene.target(focus?.target)?.actions?.chosen
        case .escape: return .back
        case .quit: return .quit
        case .pageUp: return .turnPage(by: -1)
        case .pageDown: return .turnPage(by: 1)
        case .backspace: return type(.backspace)
        // With no leg in focus, Delete takes the last one in view.
        case .delete:
            return scene.target(focus?.target)?.actions?.dismissed
                ?? scene.targets.compactMap(\.actions?.dismissed).last
        case .character("s"), .character("S"): return .slip(.open(.slip))
        case .character(" "): return .togglePause
        case .character("+"), .character("="): return .adjustDelay(seconds: 5)
        case .character("-"): return .adjustDelay(seconds: -5)
        case .character("?"): return .showKeys
        case .character("."): return type(.point)
        case .character(","): return type(.comma)
        case .character(let character): return Int(String(character)).flatMap { type(.digit($0)) }
        case .arrow, .other: return nil
        }
    }

    private mutating func move(_ direction: Direction, at now: ClockReading) {
        let content = scene.focusable
        guard let origin = scene.target(focus?.target) else {
            if direction.axis == .horizontal {
                let index = kiosk.tabs.firstIndex(of: kiosk.currentTab) ?? 0
                return send(.command(.show(kiosk.tabs[wrapping: index + direction.sign])), at: now)
            }
            // Down enters at the top and Up at the bottom, wherever the tab bar is.
            let inReadingOrder = content.sorted { ($0.frame.y, $0.frame.x) < ($1.frame.y, $1.frame.x) }
            // On the list of odds, the first price is the likeliest target.
            let top =
                inReadingOrder.first { kiosk.place.screen == .odds && $0.isPrice } ?? inReadingOrder.first
            focus = Focus(direction == .down ? top : inReadingOrder.last)
            return
        }
        if let next = content.nearest(from: origin.frame, towards: direction) {
            focus = Focus(next)
        } else if direction.axis == .vertical {
            focus = nil
        }
    }
}

extension Scene.Target {
    fileprivate var isPrice: Bool { if case .slip(.pick) = actions?.chosen { true } else { false } }
}
