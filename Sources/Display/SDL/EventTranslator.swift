import CSDL
import Layout

/// Turns SDL's events into the kiosk's.
struct EventTranslator {
    private static let namedKeys: [(code: SDL_KeyCode, key: Key)] = [
        (SDLK_UP, .arrow(.up)), (SDLK_DOWN, .arrow(.down)), (SDLK_LEFT, .arrow(.left)), (SDLK_RIGHT, .arrow(.right)),
        (SDLK_RETURN, .enter), (SDLK_KP_ENTER, .enter), (SDLK_SELECT, .enter), (SDLK_ESCAPE, .escape),
        (SDLK_AC_BACK, .escape),
        (SDLK_BACKSPACE, .backspace), (SDLK_DELETE, .delete), (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown),
        (SDLK_SPACE, .character(" ")),
    ]

    private let orientation: Orientation
    private let touchOrientation: Orientation
    /// Only the latest finger to land is the pointer, so a resting palm or a lost "up" blocks nothing.
    private var finger: SDL_FingerID?

    init(orientation: Orientation, touchOrientation: Orientation) {
        self.orientation = orientation
        self.touchOrientation = touchOrientation
    }

    mutating func inputs(from event: SDL_Event, on panel: PixelSize) -> [Input] {
        let picture = orientation.size(on: panel)
        func mouse(_ x: Int32, _ y: Int32) -> Point {
            orientation.pointInPicture(
                Point(x: (Double(x) + 0.5) / Double(panel.width), y: (Double(y) + 0.5) / Double(panel.height)),
                of: picture)
        }
        var touch: Point {
            touchOrientation.pointInPicture(Point(x: Double(event.tfinger.x), y: Double(event.tfinger.y)), of: picture)
        }
        var click: Point { mouse(event.button.x, event.button.y) }
        // SDL_TOUCH_MOUSEID, which Swift does not import, marks clicks that SDL synthesised from a touch.
        var isLeftButton: Bool { event.button.button == SDL_BUTTON_LEFT && event.button.which != UInt32.max }

        switch SDL_EventType(event.type) {
        case SDL_FINGERDOWN:
            finger = event.tfinger.fingerId
            return [.pointerDown(touch)]
        case SDL_FINGERMOTION where event.tfinger.fingerId == finger:
            return [.pointerMoved(touch)]
        case SDL_FINGERUP where event.tfinger.fingerId == finger:
            finger = nil
            return [.pointerUp(touch)]
        case SDL_MOUSEBUTTONDOWN where isLeftButton:
            return [.pointerDown(click)]
        case SDL_MOUSEBUTTONUP where isLeftButton:
            return [.pointerUp(click)]
        case SDL_MOUSEMOTION where event.motion.which != UInt32.max && finger == nil:
            return [.pointerMoved(mouse(event.motion.x, event.motion.y))]
        case SDL_MOUSEWHEEL where event.wheel.y != 0:
            return [.wheel(-Int(event.wheel.y))]
        case SDL_KEYDOWN:
            return Self.key(from: event.key).map { [.key($0)] } ?? []
        case SDL_TEXTINPUT:
            // Characters come as text, so that they follow the keyboard's layout.
            let typed = withUnsafeBytes(of: event.text.text) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
            return typed.filter { $0 != " " }.map { .key(.character($0)) }
        default:
            return []
        }
    }

    private static func key(from event: SDL_KeyboardEvent) -> Key? {
        let code = SDL_KeyCode(UInt32(bitPattern: event.keysym.sym))
        if code == SDLK_q, UInt32(event.keysym.mod) & KMOD_CTRL.rawValue != 0 { return .quit }
        // A printing key comes as text just after this, and a modifier is only part of one.
        let isModifier = (SDLK_LCTRL.rawValue...SDLK_MODE.rawValue).contains(code.rawValue)
        let isPrinting = (0x21..<0x4000_0000).contains(code.rawValue) || [SDLK_KP_PLUS, SDLK_KP_MINUS].contains(code)
        guard let key = namedKeys.first(where: { $0.code == code })?.key ?? (isModifier || isPrinting ? nil : .other)
        else { return nil }
        // A held key keeps moving, but does not toggle a price or empty the slip.
        if event.repeat != 0, [.enter, .delete, .character(" ")].contains(key) { return nil }
        return key
    }
}
