import Betting
import Core
import Display
import Kiosk
import Layout
import Screens
import Settings
import Sport
import TestSupport
import Testing
import Updates
import Wording

/// Somebody at a kiosk that has real fonts, but no window and a fake clock.
@MainActor struct TestPresenter {
    private static let typesetter = Result { try Typesetter(folder: "\(Files.root)/Assets/Fonts") }

    var presenter: KioskPresenter
    private var ingest: TestIngest

    init(
        _ updates: [Update], size: PixelSize = PixelSize(width: 1920, height: 1080), settings: [String] = [],
        isDemo: Bool = false, pinned: Screen? = nil
    ) throws {
        let now = ClockReading(date: at("15:00"))
        let settings = try Settings(overrides: ["venue.timezone=UTC", "display.mode=touch"] + settings)
        var options = Kiosk.Options(settings, demo: isDemo ? .asked : nil)
        options.pinnedScreen = pinned
        let kiosk = Kiosk(options: options, at: now)
        ingest = TestIngest(for: kiosk)
        presenter = KioskPresenter(
            kiosk: kiosk, style: ScreenStyle(settings), sizes: [size],
            environment: LayoutEnvironment(measure: try Self.typesetter.get().width(of:in:)))
        for update in updates { receive(update) }
        presenter.compose()
    }

    /// A day of matches still to come, each with odds, and some news.
    static func matchday(_ count: Int) -> [Update] {
        let ids = (1...count).map { MatchID(rawValue: "\($0)") }
        return [
            .example(.matches, .matches(ids.map { .example($0) })), .example(.odds, .odds(ids.map { .example($0) })),
            .example(.news, .stories((1...7).map { .example("Story \($0)") })),
        ]
    }

    var screen: Screen { presenter.kiosk.place.screen }
    var texts: [String] { presenter.scene.texts.map(\.text) }
    var picks: [String] { presenter.kiosk.slip.legs.map { "\($0.match.rawValue):\($0.selection.pick.rawValue)" } }

    mutating func receive(_ update: Update) {
        ingest.receive(update, at: presenter.kiosk.reading)
        advanceIngest()
    }

    private mutating func advanceIngest() {
        let reading = presenter.kiosk.reading
        if let action = ingest.advance(for: presenter.kiosk, at: reading) { presenter.send(action, at: reading) }
    }

    mutating func wait(_ seconds: Double) {
        presenter.send(.tick, at: presenter.kiosk.reading + seconds)
        advanceIngest()
        presenter.compose()
    }

    /// Puts a page up with nobody at the screen.
    mutating func place(_ screen: Screen, page: Int = 0) {
        presenter.send(.placed(on: screen, page: page), at: presenter.kiosk.now)
        presenter.compose()
    }

    mutating func ask(_ command: Command) {
        presenter.send(.command(command), at: presenter.kiosk.now)
        advanceIngest()
        presenter.compose()
    }

    mutating func input(_ inputs: Input...) {
        for input in inputs {
            presenter.receive(input, at: presenter.kiosk.now)
            advanceIngest()
            presenter.composeIfNeeded()
        }
    }

    mutating func press(_ keys: Key...) {
        for key in keys { input(.key(key)) }
    }

    func centre(of id: String) throws -> Point {
        try #require(presenter.scene.target(id: id), "no \(id) on \(screen)").frame.centre
    }

    mutating func tap(_ ids: String...) throws {
        for id in ids { try drag(id) }
    }

    mutating func drag(_ id: String, x: Double = 0, y: Double = 0) throws {
        let start = try centre(of: id)
        let end = Point(x: start.x + x, y: start.y + y)
        input(.pointerDown(start), .pointerMoved(end), .pointerUp(end))
    }
}

let displaySizes = [
    (1920, 1080), (800, 480), (1024, 600), (1280, 720), (3840, 2160), (1080, 1920), (480, 800), (1024, 768),
]
.map { PixelSize(width: $0, height: $1) }

/// Two languages at every size, and the others on the wall and the two smallest displays, which keeps the run short.
let sizesAndLanguages = Language.allCases.enumerated().flatMap { index, language in
    displaySizes.filter { index < 2 || $0.width == 1920 || min($0.width, $0.height) == 480 }.map {
        ($0, language.rawValue)
    }
}
