import Core
import FoundationEssentials
import Kiosk
import Layout
import Sport

/// The bottom of the wall's face: the venue, the latest event, the other scores and the time.
///
/// When the matches in play do not fit, they take turns by the clock alone, whatever the screen above is doing.
struct Strip: View {
    /// Every match in play comes round in this time, which leaves some to spare for when the list changes.
    private static let secondsForAll: TimeInterval = 36
    private static let shortestPage: TimeInterval = 2.4
    private static let eventWidth: Double = 420

    let context: Context
    /// Nil while the scores fit on one page.
    private(set) var secondsUntilNextPage: TimeInterval?
    private var scores: [Match] = []
    private var event: StripEvent?

    static func height(in context: Context) -> Double {
        let heights = rowHeights(in: context)
        return heights.first + heights.second
    }

    /// Where one row is too narrow, the scores have a second.
    private static func rowHeights(in context: Context) -> (first: Double, second: Double) {
        if context.canvas.width >= 1700 { return (96, 0) }
        let isLarge = context.isSpacious
        return (isLarge ? 96 : 82, context.kiosk.lists.matches.isEmpty ? 0 : isLarge ? 80 : 56)
    }

    init(context: Context, leavingOut inView: Set<MatchID>) {
        self.context = context
        event = StripEvent(context: context)
        let capacity = scoresWidth.rows(of: leastScoreWidth)
        let inPlay = kiosk.lists.inPlay
        let others = Array(
            kiosk.lists.matches.lazy.filter { $0.status.isInPlay && !inView.contains($0.id) }.prefix(capacity + 1))
        guard others.count > capacity, !inPlay.isEmpty else {
            let rest = kiosk.lists.matches.lazy.filter {
                ($0.status.isFinished || $0.status == .scheduled) && !inView.contains($0.id)
            }
            scores = Array((others + rest.prefix(capacity)).prefix(capacity))
            return
        }
        let pageCount = inPlay.count.dividedRoundingUp(by: capacity)
        let pageSeconds = max(Self.shortestPage, Self.secondsForAll / Double(pageCount))
        let turns = kiosk.now.date.timeIntervalSince1970 / pageSeconds
        // The last page is filled up from the first.
        scores = (0..<capacity).map { inPlay[wrapping: Int(turns) % pageCount * capacity + $0] }
        secondsUntilNextPage = (turns.rounded(.down) + 1 - turns) * pageSeconds + 0.001
    }

    var body: Node {
        let heights = Self.rowHeights(in: context)
        let isOneRow = context.canvas.width >= 1700
        let hasScoresBeside = isOneRow && !scores.isEmpty
        return column {
            if heights.second > 0 { scoreCells.height(.fixed(heights.second)).fill(scores.isEmpty ? nil : theme.card) }
            row {
                venue.width(.fixed(venueWidth)).height(.grow).fill(theme.pick)
                if kiosk.options.demo != nil {
                    text(words.demo, style: bold(32, theme.ground)).centred().width(.fixed(demoWidth)).height(.grow)
                        .fill(theme.text)
                }
                if let event { event.body.width(hasScoresBeside ? .fixed(Self.eventWidth) : .grow).height(.grow) }
                if hasScoresBeside { scoreCells.grow() } else if event == nil { headline.grow() }
                divider
                text(time, style: bold(context.isSpacious ? 56 : 40)).centred().width(.fixed(clockWidth))
            }
            .height(.fixed(heights.first)).fill(theme.strip)
        }
    }

    private var venueStyle: TextStyle { bold(context.isSpacious ? 40 : 32, theme.ground) }
    private var logoSize: Double { context.style.logo == nil ? 0 : 64 }
    private var demoWidth: Double { kiosk.options.demo == nil ? 0 : 100 }
    private var clockWidth: Double { context.isSpacious ? 184 : 124 }
    private var divider: Node { box().width(2).height(.grow).fill(theme.raised) }

    private var venueWidth: Double {
        let wanted = context.width(of: kiosk.options.venueName.uppercased(), style: venueStyle) + logoSize + 60
        return min(wanted, 400, context.canvas.width * 0.3)
    }

    /// A period with its clock, and scores of three figures, need more than a minute and goals.
    private var leastScoreWidth: Double { kiosk.lists.hasScorecards ? 392 : 300 }

    private var scoresWidth: Double {
        guard context.canvas.width >= 1700 else { return context.canvas.width }
        return context.canvas.width - venueWidth - demoWidth - clockWidth - (event == nil ? 0 : Self.eventWidth)
    }

    private var time: String {
        kiosk.isClockSet ? kiosk.options.calendar.time(at: kiosk.now.date).description : "--:--"
    }

    private var venue: Node {
        row(gap: 10) {
            if let logo = context.style.logo { picture(logo, cropped: false) {}.square(logoSize) }
            text(kiosk.options.venueName.uppercased(), style: venueStyle, lines: 2).centred()
        }
        .centred().padding(x: 14)
    }

    /// There is no space here for a headline's age.
    private var headline: Node {
        let isAbove = kiosk.place.screen == .news || kiosk.place.screen == .live && kiosk.lists.matches.isEmpty
        let isShown = kiosk.data.freshness(of: .all(.news), at: kiosk.now) == .fresh && !isAbove
        return text(isShown ? kiosk.lists.stories.first?.title ?? "" : "", style: bold(32), lines: 2).padding(x: 24)
    }

    private var scoreCells: Node {
        row {
            for match in scores {
                divider
                cell(for: match).grow()
            }
        }
    }

    private func cell(for match: Match) -> Node {
        let isNew = hasJustScored(match)
        let status = timeOrStatus(of: match)
        return row(gap: 12) {
            text(status, style: bold(28, isNew ? theme.ground : colour(of: match.status)))
            fixture(match, style: bold(context.isSpacious ? 36 : 32, isNew ? theme.ground : nil))
        }
        .centred().padding(x: 12).fill(isNew ? theme.live : nil)
    }
}
