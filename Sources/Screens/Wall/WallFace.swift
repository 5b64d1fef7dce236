import Ingest
import Kiosk
import Layout
import Sport

/// The face for people across a room: a screen with no controls, over a strip.
struct WallFace: Face {
    static let leastTextSize: Double = 28

    let context: Context

    var cornerInset: Size { Size(width: wallMargin, height: heightBelowScreen + Metrics.gap) }

    func compose(margins: Size) -> FacePicture {
        let area = Size(
            width: context.canvas.width, height: context.canvas.height - heightBelowScreen)
        let pages = kiosk.place.screen.wallView(in: context).pages(in: area)
        let page = min(kiosk.place.page, pages.count - 1)
        let strip = Strip(context: context, leavingOut: matchesInView(onPage: page, in: area))
        let showing = "\(kiosk.place.screen) \(page) \(subject ?? "")"
        let body = column {
            layers { pages[page] }.height(.fixed(area.height)).moving(.wipe(showing: showing, edge: theme.pick))
            if credits.height > 0 { credits.body }
            if let warning {
                text(warning.text, style: bold(32, warning.colour), lines: shape == .portrait ? 2 : 1).centred()
                    .padding(x: wallMargin).height(.fixed(warningHeight)).fill(theme.raised)
            }
            strip.body
        }
        return FacePicture(body: body, pageCount: pages.count, secondsUntilOutdated: strip.secondsUntilNextPage)
    }

    /// What the screen is about, so that a change of it is a new screen.
    private var subject: String? {
        switch kiosk.place.screen {
        case .goal: kiosk.featuredGoal.map { "\($0.match.rawValue) \($0.event)" }
        case .preview: kiosk.previewMatch?.id.rawValue
        case .table: kiosk.featuredLeague?.id
        case .bracket: kiosk.featuredBracket?.league.id
        case let screen: screen.traits.group == .matchTab ? kiosk.featuredMatch?.id.rawValue : nil
        }
    }

    private func matchesInView(onPage page: Int, in area: Size) -> Set<MatchID> {
        switch kiosk.place.screen {
        case .live: Set(WallScores(context: context).matches(onPage: page, in: area).map(\.id))
        case let screen where screen.traits.group == .matchTab: Set([kiosk.featuredMatch?.id].compactMap { $0 })
        default: []
        }
    }

    private var heightBelowScreen: Double { credits.height + warningHeight + Strip.height(in: context) }

    private var credits: CreditLine {
        CreditLine(
            context: context, width: context.canvas.width - 2 * wallMargin,
            note: kiosk.data.hasDelayedScores ? words.delayedScores : nil)
    }

    private var warningHeight: Double { warning == nil ? 0 : shape == .portrait ? 84 : 48 }

    /// Nil while all is well, which this face does not say.
    private var warning: Note? {
        let note = urgentNote ?? setUpNote
        let parts = [kiosk.isPaused ? words.paused : nil, staleness, note?.text].compactMap { $0 }
        return parts.isEmpty ? nil : (parts.joined(separator: " · "), note?.colour ?? theme.pick)
    }

    private var staleness: String? {
        func age(_ freshness: Freshness) -> String? {
            guard case .old(let seconds) = freshness else { return nil }
            return seconds.map(words.updated(secondsAgo:)) ?? words.outOfDate
        }
        return age(kiosk.freshnessOnScreen) ?? age(kiosk.freshnessOfScores).map { "\(words.liveScores) · \($0)" }
    }
}
