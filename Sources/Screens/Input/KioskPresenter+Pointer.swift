import Core
import Layout

/// Taps, swipes and the wheel.
extension KioskPresenter {
    mutating func beginDrag(at point: Point, _ now: ClockReading) {
        noteTouch(at: now)
        // What an unfinished drag had pulled along or prepared goes with it.
        if drag != nil { setNeedsComposing() }
        showsFocus = false
        let actions = scene.target(at: point)?.actions
        let isRefused = actions.map { tapGuard.refusesTap(on: $0, at: point, display: activeDisplay, time: now.uptime) }
        drag =
            isRefused == true ? Drag(start: point, actions: nil, isRefused: true) : Drag(start: point, actions: actions)
        if drag?.actions?.slid != nil { continueDrag(to: point, now) }
    }

    mutating func continueDrag(to point: Point, _ now: ClockReading) {
        guard let drag else { return }
        noteTouch(at: now)
        if let slid = drag.actions?.slid, let track = scene.target(drag.actions?.target)?.frame {
            return send(.command(slid((point.x - Double(track.x)) / Double(max(1, track.width)))), at: now)
        }
        let across = (point.x - drag.start.x) / scene.scale
        let down = (point.y - drag.start.y) / scene.scale
        switch drag.gesture {
        case .press where max(abs(across), abs(down)) < Drag.slop:
            break
        case .press where abs(across) >= abs(down), .sideways:
            self.drag?.gesture = .sideways(distance: across)
            if self.drag?.swipe != nil { setNeedsComposing() }
        case .press:
            self.drag?.gesture = .upOrDown(rowsScrolled: 0)
            continueDrag(to: point, now)
        case .upOrDown(let scrolled):
            let rows = Int((-down / Drag.scrollStep).rounded())
            self.drag?.gesture = .upOrDown(rowsScrolled: rows)
            if drag.actions?.dismissed != nil { scrollLegs(by: rows - scrolled, at: now) }
        }
    }

    mutating func endDrag(at point: Point, _ now: ClockReading) {
        continueDrag(to: point, now)
        guard let drag, !takePreparedTap(at: now) else { return }
        self.drag = nil
        setNeedsComposing()
        switch drag.gesture {
        case .sideways where drag.swipe != nil:
            if let swipe = drag.swipe, swipe.distance >= Swipe.removalDistance {
                send(.command(swipe.command), at: now)
            }
        case .sideways(let distance) where abs(distance) >= Drag.pageTurnDistance:
            send(.command(.turnPage(by: distance < 0 ? 1 : -1)), at: now)
        case .press where drag.isRefused:
            send(.tapRefused, at: now)
        case .press:
            tap(drag.actions, at: now)
        case .sideways, .upOrDown:
            // A finger that slid, but not far and not off its button, still meant to press it.
            let travel = max(abs(point.x - drag.start.x), abs(point.y - drag.start.y)) / scene.scale
            if travel < 2 * Drag.slop, scene.target(at: point)?.actions?.target == drag.actions?.target {
                tap(drag.actions, at: now)
            }
        }
    }

    mutating func scroll(by notches: Int, at now: ClockReading) {
        send(.touched, at: now)
        guard kiosk.place.screen != .slip else { return scrollLegs(by: notches, at: now) }
        send(.command(.turnPage(by: notches.signum())), at: now)
    }

    private mutating func tap(_ actions: TargetActions?, at now: ClockReading) {
        // A price can move while the finger is down.
        if let actions, actions.terms != nil, !actions.isSame(as: scene.target(actions.target)?.actions) {
            send(.tapRefused, at: now)
        } else if let command = actions?.chosen {
            focus = nil
            send(.command(command), at: now)
        } else if let target = scene.target(actions?.dismissed.map(TargetID.command)) {
            // Tapping a leg marks it, ready for Delete.
            focus = Focus(target)
            showsFocus = true
        }
    }

    /// Presses the list's own buttons, which know where it stands.
    private mutating func scrollLegs(by rows: Int, at now: ClockReading) {
        for _ in 0..<min(abs(rows), 30) {
            guard
                let command = scene.target(rows < 0 ? .scrollUp : .scrollDown)?.actions?
                    .chosen
            else { return }
            send(.command(command), at: now)
            compose()
        }
    }
}
