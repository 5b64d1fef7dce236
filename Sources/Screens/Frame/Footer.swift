import Football
import Kiosk
import Layout
import Updates

/// The bottom line: a note, the page buttons, the slip's strip, and how fresh the screen's data is.
struct Footer: View {
    let context: Context

    var height: Double { shape == .portrait ? 156 : 88 }

    func body(pageCount: Int) -> Node {
        let note = (banner ?? text(self.note.text, style: medium(28, self.note.colour), lines: 2).height(68)).width(
            .grow)
        // The strip widens with the winnings, away from the page buttons, which must not move under a finger.
        let buttons = row(gap: 20, reversed: shape != .portrait) {
            if pageCount > 1 { pager(count: pageCount) }
            if shape == .portrait { spacer() }
            if showsSlipStrip { slipStrip }
        }
        guard shape == .portrait else {
            return row(gap: 24) {
                note
                buttons
                status
            }
            .height(.fixed(height))
        }
        return column(gap: 4) {
            buttons.height(.fixed(Metrics.target))
            row(gap: 24) {
                note
                status
            }
        }
        .align(y: .end).height(.fixed(height))
    }

    /// What a touch has just done comes first, even before a goal.
    private var banner: Node? {
        guard kiosk.feedback == nil, let banner = kiosk.banner, let match = kiosk.match(banner.match) else {
            return nil
        }
        return Banner(context: context, happening: banner.happening, match: match).body
    }

    /// The topics whose data is on the screen, each with the part that is.
    private var topics: [(topic: Topic, part: String?)] {
        switch kiosk.place.screen {
        case .news, .article: [(.news, nil)]
        case .browse, .leagues: [(.leagues, nil)]
        case .table, .fixtures, .results:
            [kiosk.featuredLeague.map { (kiosk.place.screen == .table ? .table : .fixtures, $0.id) } ?? (.leagues, nil)]
        case .odds, .slip:
            [(.matches, nil)] + (kiosk.rows.matches.contains(where: \.status.isOpen) ? [(.odds, nil)] : [])
        case .live, .match, .goals, .cards, .lineups, .stats, .keys, .notices, .goal: [(.matches, nil)]
        }
    }

    /// The most pressing thing there is to say.
    private var note: (text: String, colour: Colour) {
        switch kiosk.feedback {
        case .changed(let change): return (words.describe(change), theme.pick)
        case .cleared: return (words.slipCleared, theme.pick)
        case .refused(let error): return (words.describe(error), theme.red)
        case .delaySet: return (words.delay(kiosk.delay), theme.pick)
        case nil: break
        }
        if let (fault, provider) = topics.compactMap({
            kiosk.board.trouble(with: $0.topic, part: $0.part, at: kiosk.now)
        }).first {
            return (words.describe(fault, from: provider), theme.red)
        }
        if !kiosk.isStorageWorking { return (words.cannotSave, theme.red) }
        if kiosk.place.screen.isAboutBetting || kiosk.place.screen == .match && kiosk.featuredOffer != nil {
            return (words.calculatorOnly, theme.muted)
        }
        if kiosk.options.demo == .noProvider { return (words.demoFallbackNote, theme.pick) }
        if kiosk.place.screen == .live, let complaint = words.complaint(about: kiosk.board.catalogue) {
            return (complaint, theme.pick)
        }
        if kiosk.place.screen == .live, case let unmatched = kiosk.unmatchedFavourites, !unmatched.isEmpty {
            return (words.unmatchedFavourites(unmatched), theme.pick)
        }
        if kiosk.currentTab == .news {
            return (kiosk.place.screen == .news && kiosk.hasContent(.news) ? words.tapAStory : "", theme.muted)
        }
        return (kiosk.rows.stories.first?.title ?? "", theme.muted)
    }

    private var status: Node {
        let worst =
            topics.map { kiosk.board.freshness(of: $0.topic, part: $0.part, at: kiosk.now) }.first { $0 != .fresh }
            ?? .fresh
        let (label, colour): (String, Colour) =
            switch worst {
            case .fresh:
                kiosk.isPaused
                    ? (words.paused, theme.pick)
                    : (kiosk.delay > 0 ? words.delay(kiosk.delay) : words.upToDate, theme.live)
            case .loading: (words.loading, theme.muted)
            case .missing: (words.noData, theme.red)
            case .old(let seconds): (seconds.map(words.updated(secondsAgo:)) ?? words.outOfDate, theme.pick)
            }
        return row(gap: 12) {
            if kiosk.isPaused {
                figure(Icon.pause, colour, size: 26)
            } else {
                box().square(20).fill(colour, radius: 10)
            }
            text(label, style: medium(28, colour == theme.live ? theme.muted : colour))
        }
    }

    private func pager(count: Int) -> Node {
        row(gap: 12) {
            button(Icon.chevron(.left), fill: theme.card).does(.turnPage(by: -1))
            text("\(min(kiosk.place.page + 1, count)) / \(count)", style: bold(28, theme.muted))
            button(Icon.chevron(.right), fill: theme.card).does(.turnPage(by: 1))
        }
    }

    private var showsSlipStrip: Bool {
        guard kiosk.options.allows(.slip), kiosk.place.screen != .slip else { return false }
        if kiosk.place.screen == .odds { return true }
        return !kiosk.slip.legs.isEmpty && (kiosk.options.bettingMode == .wall || kiosk.isInUse)
    }

    private var slipStrip: Node {
        let (count, isEmpty) = (kiosk.slip.legs.count, kiosk.slip.legs.isEmpty)
        return row(gap: 20) {
            text(
                isEmpty ? words.slip : "\(words.slip) · \(count)", style: bold(32, isEmpty ? theme.text : theme.ground))
            if !isEmpty, let payout = kiosk.payout { text(words.money(payout.returns), style: bold(40, theme.ground)) }
        }
        .padding(x: 24).height(.fixed(Metrics.target))
        .fill(isEmpty ? theme.raised : theme.pick, radius: Metrics.buttonRadius).does(.openSlip)
    }
}
