import CSDL
import Layout
import Testing

@testable import Display

private func finger(_ type: SDL_EventType, id: Int64, x: Float) -> SDL_Event {
    var event = SDL_Event()
    (event.tfinger.type, event.tfinger.fingerId, event.tfinger.x, event.tfinger.y) = (type.rawValue, id, x, 0.5)
    return event
}

private func translate(_ events: [SDL_Event]) -> [Window.Event] {
    var translator = EventTranslator()
    return events.flatMap { translator.translate($0, in: PixelSize(width: 800, height: 480)) }
}

@Test func onlyTheLatestFingerIsThePointer() {
    let events = translate([
        finger(SDL_FINGERDOWN, id: 1, x: 0), finger(SDL_FINGERDOWN, id: 2, x: 0.25), finger(SDL_FINGERUP, id: 1, x: 0),
        finger(SDL_FINGERUP, id: 2, x: 0.5),
    ])
    #expect(
        events
            == [
                .pointerDown(Point(x: 0, y: 240)), .pointerDown(Point(x: 200, y: 240)),
                .pointerUp(Point(x: 400, y: 240)),
            ].map(Window.Event.input))
}

@Test func aClickMadeUpFromATouchDoesNotDoubleTheTap() {
    var click = SDL_Event()
    (click.button.type, click.button.button) = (SDL_MOUSEBUTTONDOWN.rawValue, UInt8(SDL_BUTTON_LEFT))
    #expect(translate([click]).count == 1)
    click.button.which = .max
    #expect(translate([click]) == [])
}
