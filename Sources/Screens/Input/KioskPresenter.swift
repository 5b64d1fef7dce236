import Core
import FoundationEssentials
import Kiosk
import Layout

/// The kiosk on its displays: actions and raw input go in, scenes and effects come out.
///
/// It opens no window and reads no clock, so the windows, `snapshot` and the tests all drive the same thing.
package struct KioskPresenter {
    /// The target that Enter would choose.
    struct Focus {
        let target: TargetID
        /// Where it was last seen; nil until it has been laid out.
        var frame: Frame?

        init(on command: Command) { target = .command(command) }

        init?(_ target: Scene.Target?) {
            guard let target, let actions = target.actions else { return nil }
            self.target = actions.target
            frame = target.frame
        }
    }

    package private(set) var kiosk: Kiosk
    /// One for each display, laid out for its own shape.
    package private(set) var scenes: [Scene]
    /// Never empty.
    package var sizes: [PixelSize] { didSet { activeDisplay = min(activeDisplay, sizes.count - 1) } }
    package var style: ScreenStyle

    /// Nil while the focus is on the current main tab.
    var focus: Focus?
    /// The focus ring shows only to someone who is using the keys.
    var showsFocus = false
    var drag: Drag?
    /// Composing drops it, since whatever called for new scenes may change what the tap does.
    var preparedTap: PreparedTap?
    var tapGuard: TapGuard
    /// The display that was last touched.
    private(set) var activeDisplay = 0
    var effects: [Effect] = []

    private let environment: LayoutEnvironment
    /// `scenes` without their highlights.
    private var plainScenes: [Scene] = []
    private var needsComposing = true
    private var movements = Movements()
    /// When time alone next changes the scenes, on the steady clock.
    private var outdatedAt = TimeInterval.infinity

    package init(kiosk: Kiosk, style: ScreenStyle, sizes: [PixelSize], environment: LayoutEnvironment) {
        self.kiosk = kiosk
        self.style = style
        self.sizes = sizes
        self.environment = environment
        scenes = sizes.map { Scene(size: $0) }
        tapGuard = TapGuard(clockSpeed: kiosk.clockSpeed)
    }

    /// The scene that input is aimed at.
    package var scene: Scene { scenes[activeDisplay] }

    /// The time on the steady clock by which it needs a `tick`.
    package var nextDeadline: TimeInterval { min(kiosk.nextDeadline, outdatedAt) }

    /// Whether the last call of `scenes(at:)` caught a movement under way.
    package var isMoving: Bool { !movements.isEmpty }

    /// What to paint at an instant: `scenes`, or something on the way to them.
    package mutating func scenes(at now: ClockReading) -> [Scene] {
        movements.scenes(at: now.uptime / kiosk.clockSpeed, settled: scenes)
    }

    /// The target with the focus ring.
    package var focusedTarget: TargetID? { showsFocus ? focus?.target ?? .command(.show(kiosk.currentTab)) : nil }

    /// The scenes catch up at the next `compose`.
    package mutating func send(_ action: Action, at now: ClockReading) {
        let screenBefore = kiosk.place.screen
        effects += kiosk.handle(action, at: now)
        needsComposing = true
        if now.uptime >= outdatedAt { outdatedAt = .infinity }
        tapGuard.note(action, in: kiosk, hasChangedScreen: kiosk.place.screen != screenBefore)
        if kiosk.place.screen != screenBefore { moveFocusToNewScreen() }
        guard !kiosk.isInUse else { return }
        focus = nil
        showsFocus = false
        drag = nil
    }

    /// Composes at once, because the next input is aimed at what this one leaves on the screen.
    package mutating func receive(_ input: Input, on display: Int = 0, at now: ClockReading) {
        if case .pointerMoved = input, drag == nil { return }
        if tapGuard.isAwaitingScenes { compose() }
        activeDisplay = display
        switch input {
        case _ where kiosk.showsWallFace: receiveOnWall(input, at: now)
        case .key(let key): press(key, at: now)
        case .pointerDown(let point): beginDrag(at: point, now)
        case .pointerMoved(let point): continueDrag(to: point, now)
        case .pointerUp(let point): endDrag(at: point, now)
        case .wheel(let notches): scroll(by: notches, at: now)
        }
        // Until a finger lifts or pulls a leg along, it changes only which target is shaded.
        if isComposed { scenes = highlightedScenes } else { compose() }
    }

    /// Like sending `touched`, but the scenes stand if the kiosk was in use already and nothing has fallen due.
    mutating func noteTouch(at now: ClockReading) {
        let areScenesCurrent = !needsComposing && kiosk.isInUse && now.uptime < nextDeadline
        send(.touched, at: now)
        needsComposing = !areScenesCurrent
    }

    /// There is nothing to aim at, so anything but a key for staff only brings the controls, or wakes a dark screen.
    private mutating func receiveOnWall(_ input: Input, at now: ClockReading) {
        if case .key(let key) = input, isForStaff(key) { return press(key, at: now) }
        if case .pointerUp = input { return }
        guard kiosk.options.mode == .auto || kiosk.isAsleep else { return }
        send(.touched, at: now)
        if case .key = input { showsFocus = true }
    }

    /// For a change outside the kiosk's state, such as a picture that has arrived.
    package mutating func setNeedsComposing() { needsComposing = true }

    package mutating func composeIfNeeded() {
        if !isComposed { compose() }
    }

    /// Whether `scenes` are up to date, but for their highlights.
    var isComposed: Bool { !needsComposing && scenes.map(\.size) == sizes }

    /// The display with the most pages sets their number, so that every display gets to show all of its own.
    package mutating func compose() {
        preparedTap = nil
        let focusBefore = focus?.target
        let built = sizes.map {
            SceneBuilder(of: kiosk, style: style, swipe: drag?.swipe, size: $0, environment: environment)
        }
        plainScenes = built.map(\.scene)
        effects += kiosk.handle(.laidOut(pages: built.map(\.pageCount).max() ?? 1), at: kiosk.now)
        if let old = focus {
            let scene = plainScenes[activeDisplay]
            // When the focused target goes, the focus stays about where it was.
            focus = Focus(scene.target(old.target) ?? old.frame.flatMap(scene.focusable(nearestTo:)))
        }
        let before = scenes
        scenes = highlightedScenes
        tapGuard.noteScenes(
            from: before, to: scenes, hasMovedFocus: focus?.target != focusBefore, at: kiosk.reading.uptime)
        if kiosk.showsWallFace, style.moves {
            movements.note(from: before, to: scenes, at: kiosk.reading.uptime / kiosk.clockSpeed)
        } else {
            movements = Movements()
        }
        outdatedAt = kiosk.reading.uptime + (built.compactMap(\.secondsUntilOutdated).min() ?? .infinity)
        needsComposing = false
    }

    /// The effects asked for since the last call.
    package mutating func drainEffects() -> [Effect] { exchange(&effects, with: []) }

    private var highlightedScenes: [Scene] {
        plainScenes.map { $0.highlighting(pressed: drag?.pressedTarget, focused: focusedTarget, theme: style.theme) }
    }
}

extension Scene {
    /// What the arrows move among. The main tabs are left out, since there Left and Right change screen.
    var focusable: [Target] {
        targets.filter { target in
            if case .show = target.actions?.chosen { false } else { target.actions?.chosen != nil }
        }
    }

    fileprivate func focusable(nearestTo frame: Frame) -> Target? {
        func distance(_ target: Target) -> Double {
            abs(target.frame.centre.x - frame.centre.x) + abs(target.frame.centre.y - frame.centre.y)
        }
        return focusable.min { distance($0) < distance($1) }
    }
}
