import Football
import Kiosk
import Layout
import Screens
import Wording

/// The kiosk on a display of some size: actions and raw input go in, a scene and effects come out.
///
/// It opens no window and reads no clock, so the window, `snapshot` and the tests all drive the same thing.
package struct Stage {
    package private(set) var kiosk: Kiosk
    package private(set) var scene: Scene
    package var size: PixelSize

    /// The target that Enter would choose; nil for the current tab.
    var focus: (id: String, frame: Frame)?
    /// The focus ring shows only to someone who is using the keys.
    var showsFocus = false
    var drag: Drag?

    private let words: Wording
    private let medium: Medium
    private var effects: [Effect] = []

    package init(kiosk: Kiosk, words: Wording, size: PixelSize, medium: Medium) {
        self.kiosk = kiosk
        self.words = words
        self.size = size
        self.medium = medium
        scene = Scene(size: size)
    }

    /// The id of the target with the focus ring.
    package var focusedID: String? { showsFocus ? focus?.id ?? Command.show(kiosk.currentTab).id : nil }

    /// The scene catches up at the next `compose`.
    package mutating func send(_ action: Action, at now: Moment) {
        let screenBefore = kiosk.place.screen
        effects += kiosk.handle(action, at: now)
        if !kiosk.isInUse { (focus, showsFocus, drag) = (nil, false, nil) }
        if kiosk.place.screen != screenBefore { moveFocusToNewScreen() }
    }

    /// Composes at once, because the next input is aimed at what this one leaves on the screen.
    package mutating func receive(_ input: Input, at now: Moment) {
        switch input {
        case .key(let key): press(key, at: now)
        case .pointerDown(let point): beginDrag(at: point, now)
        case .pointerMoved(let point):
            guard drag != nil else { return }
            continueDrag(to: point, now)
        case .pointerUp(let point): endDrag(at: point, now)
        case .wheel(let notches): scroll(by: notches, at: now)
        }
        compose()
    }

    package mutating func compose() {
        var composition = composed()
        kiosk.handle(.laidOut(pages: composition.pageCount), at: kiosk.now)
        if let focus {
            let found = composition.scene.target(id: focus.id) ?? successor(to: focus.frame, in: composition.scene)
            self.focus = found.map { ($0.id, $0.frame) }
            if found?.id != focus.id { composition = composed() }
        }
        scene = composition.scene
    }

    /// The effects asked for since the last call.
    package mutating func takeEffects() -> [Effect] { exchange(&effects, with: []) }

    private func composed() -> Composition {
        var highlights = Composition.Highlights()
        (highlights.focused, highlights.pressed, highlights.swipe) = (focusedID, drag?.pressedID, drag?.swipe)
        return Composition(of: kiosk, words: words, highlights: highlights, size: size, medium: medium)
    }

    /// When the focused target goes, the focus stays about where it was.
    private func successor(to frame: Frame, in scene: Scene) -> Scene.Target? {
        func distance(_ target: Scene.Target) -> Double {
            abs(target.frame.centre.x - frame.centre.x) + abs(target.frame.centre.y - frame.centre.y)
        }
        return frame.isEmpty ? nil : scene.focusable.min { distance($0) < distance($1) }
    }
}
