import Kiosk
import Layout
import Wording

/// The kiosk's state as a scene for one display.
///
///     let scene = Composition(of: kiosk, words: words, size: window.size, medium: painter.medium).scene
package struct Composition {
    /// What a hand is doing to the picture.
    package struct Highlights: Equatable, Sendable {
        package var focused: String?
        package var pressed: String?
        package var swipe: Swipe?

        package init() {}
    }

    package let scene: Scene
    package let pageCount: Int

    package init(
        of kiosk: Kiosk, words: Wording, highlights: Highlights = Highlights(), size: PixelSize, medium: Medium
    ) {
        let scale = Self.scale(for: size)
        let canvas = Size(width: Double(size.width) / scale, height: Double(size.height) / scale)
        let context = Context(
            kiosk: kiosk, words: words, swipe: highlights.swipe, canvas: canvas, medium: medium, scale: scale)
        let chrome = Chrome(context: context)
        let pages = Self.view(of: kiosk.place.screen, context).pages(in: chrome.contentSize)
        var scene = Scene(chrome.around(pages), size: size, scale: scale, medium: medium)

        if let pressed = scene.target(id: highlights.pressed), pressed.control?.chosen != nil {
            scene.elements.append(
                Scene.Element(.box(context.theme.muted.opacity(0.35), radius: pressed.radius), in: pressed.frame))
        }
        if let focused = scene.target(id: highlights.focused) {
            let margin = (7 * scale).rounded()
            let ring = Scene.Mark.outline(context.theme.blue, radius: focused.radius + margin, thickness: 5 * scale)
            scene.elements.append(Scene.Element(ring, in: focused.frame.grown(by: Int(margin))))
        }
        self.scene = scene
        pageCount = pages.count
    }

    /// Follows the shorter side, but stays at two thirds on small panels, where a target is then 48 pixels.
    private static func scale(for size: PixelSize) -> Double {
        let shorter = Double(max(1, min(size.width, size.height)))
        return max(shorter / 1080, min(2.0 / 3, shorter / 720))
    }

    private static func view(of screen: Screen, _ context: Context) -> any ScreenView {
        switch screen {
        case .live: LiveScreen(context: context)
        case .match: MatchScreen<SummaryTab>(context: context)
        case .goals: MatchScreen<GoalsTab>(context: context)
        case .cards: MatchScreen<CardsTab>(context: context)
        case .lineups: MatchScreen<LineupsTab>(context: context)
        case .stats: MatchScreen<StatsTab>(context: context)
        case .odds: OddsScreen(context: context)
        case .slip: SlipScreen(context: context)
        case .news: NewsScreen(context: context)
        case .article: ArticleScreen(context: context)
        case .table: LeagueScreen<TableTab>(context: context)
        case .fixtures, .results: LeagueScreen<FixturesTab>(context: context)
        case .browse, .leagues: BrowseScreen(context: context)
        case .keys: KeysScreen(context: context)
        }
    }
}
