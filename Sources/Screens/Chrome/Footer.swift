import Betting
import Ingest
import Layout
import Sport

/// The bottom line: a note, the page buttons, the slip's strip, and how fresh the screen's data is.
struct Footer: View {
    let context: Context

    var height: Double { shape == .portrait ? 156 : 88 }

    func body(pageCount: Int) -> Node {
        let note = (banner ?? noteAndNotice).width(.grow)
        // The strip widens with the winnings, away from the page buttons, which must not move under a finger.
        let buttons = row(gap: 20, reversed: shape != .portrait) {
            if pageCount > 1 { pager(count: pageCount) }
            if shape == .portrait { spacer() }
            if showsSlipStrip { slipStrip }
            if let match = markableMatch { posterButton(for: match) }
            if showsSlipButtons { slipButtons }
        }
        guard shape == .portrait else {
            return row(gap: 24) {
                note
                buttons
                status(keepingWidth: hasButtons(pageCount: pageCount))
            }
            .height(.fixed(height))
        }
        return column(gap: 4) {
            buttons.height(.fixed(Metrics.target))
            row(gap: 24) {
                note
                status(keepingWidth: false)
            }
        }
        .align(y: .end).height(.fixed(height))
    }

    /// What a touch has just done comes first, even before a goal.
    private var banner: Node? {
        guard kiosk.feedback == nil, let banner = kiosk.banner, let match = kiosk.match(banner.match) else {
            return nil
        }
        let strip = Banner(context: context, event: banner.event, match: match).body
        guard showsBetting else { return strip }
        return row(gap: 12) {
            text(words.noBetPlaced, style: medium(26), lines: 2).width(150).height(68)
            strip.width(.grow)
        }
    }

    private var showsBetting: Bool {
        kiosk.place.screen.isAboutBetting || kiosk.place.screen == .match && !kiosk.featuredOdds.quotes.isEmpty
    }

    /// Prices always carry their notice, under any other note.
    private var noteAndNotice: Node {
        let note = note
        guard showsBetting, note.text != words.calculatorOnly else {
            return text(note.text, style: medium(28, note.colour), lines: 2).height(68)
        }
        return column {
            text(note.text, style: medium(28, note.colour))
            text(words.calculatorOnly, or: words.noBetPlaced, style: medium(26))
        }
    }

    /// The most important note.
    private var note: Note {
        if let urgentNote { return urgentNote }
        if showsBetting { return (words.calculatorOnly, theme.muted) }
        if let setUpNote { return setUpNote }
        if kiosk.place.screen == .club, kiosk.data.club.posters.contains(where: { $0.weather != nil }) {
            return (words.weatherCredit, theme.muted)
        }
        if kiosk.currentTab == .news {
            return (kiosk.place.screen == .news && kiosk.hasContent(.news) ? words.tapAStory : "", theme.muted)
        }
        // There is no space here for a headline's age.
        let isNewsFresh = kiosk.data.freshness(of: .all(.news), at: kiosk.now) == .fresh
        return (isNewsFresh ? kiosk.lists.stories.first?.title ?? "" : "", theme.muted)
    }

    private func hasButtons(pageCount: Int) -> Bool {
        pageCount > 1 || showsSlipStrip || markableMatch != nil || showsSlipButtons
    }

    private var showsSlipButtons: Bool { [.slip, .resumeSlip].contains(kiosk.place.screen) }

    /// With `keepingWidth`, words that change while the screen is in use do not push the buttons about.
    private func status(keepingWidth: Bool) -> Node {
        let (label, colour) = statusLabel(for: kiosk.freshnessOnScreen)
        let heldLabel = kiosk.heldFreshness.map { statusLabel(for: $0).text }
        let style = medium(28, colour == theme.live ? theme.muted : colour)
        return row(gap: 12) {
            if kiosk.isPaused {
                figure(Icon.pause, colour, size: 26)
            } else {
                box().square(20).fill(colour, radius: 10)
            }
            if keepingWidth, let heldLabel, heldLabel != label {
                let width = context.width(of: heldLabel, style: style)
                text(label, style: style, lines: 2).width(.fixed(width)).height(68)
            } else {
                text(label, style: style)
            }
        }
    }

    private func statusLabel(for freshness: Freshness) -> (text: String, colour: Colour) {
        switch freshness {
        case .fresh where kiosk.isPaused: (words.paused, theme.pick)
        case .fresh where kiosk.data.hasDelayedScores && kiosk.currentTab != .news: (words.delayedScores, theme.pick)
        case .fresh: (kiosk.delay > 0 ? words.delay(kiosk.delay) : words.upToDate, theme.live)
        case .loading: (words.loading, theme.muted)
        case .missing: (words.noData, theme.red)
        case .old(let seconds): (seconds.map(words.updated(secondsAgo:)) ?? words.outOfDate, theme.pick)
        }
    }

    private func pager(count: Int) -> Node {
        row(gap: 12) {
            button(Icon.chevron(.left), fill: theme.card).does(.turnPage(by: -1))
            text("\(min(kiosk.place.page + 1, count)) / \(count)", style: bold(28, theme.muted))
            button(Icon.chevron(.right), fill: theme.card).does(.turnPage(by: 1))
        }
    }

    /// Only for staff who are at the screen.
    private var markableMatch: Match? {
        guard kiosk.isInUse, !kiosk.options.isLocked, kiosk.place.screen == .match else { return nil }
        return kiosk.featuredMatch.flatMap { $0.status.isOpen || kiosk.data.posterMatches.contains($0.id) ? $0 : nil }
    }

    private func posterButton(for match: Match) -> Node {
        toggle(words.showingHere, isOn: kiosk.data.posterMatches.contains(match.id)).does(.togglePoster(match.id))
    }

    private var showsSlipStrip: Bool {
        let screen = kiosk.place.screen
        return screen == .odds || screen == .prices || !screen.isAboutBetting && kiosk.isSlipOnShow
    }

    private var slipStrip: Node {
        let count = kiosk.slip.legs.count
        let isEmpty = kiosk.slip.legs.isEmpty
        let returns = isEmpty ? nil : kiosk.payout?.returns
        let isLit = !isEmpty && returns != .zero
        let ink = isLit ? theme.ground : theme.text
        return row(gap: 20) {
            text(isEmpty ? words.slip : "\(words.slip) · \(count)", style: bold(32, ink))
            if let returns { text(isLit ? words.money(returns) : words.name(LegState.lost), style: bold(40, ink)) }
        }
        .padding(x: 24).height(.fixed(Metrics.target))
        .fill(isLit ? theme.pick : theme.raised, radius: Metrics.buttonRadius).does(.open(.slip))
    }

    /// Undo comes and goes at the far end, so that the others stay where they are.
    private var slipButtons: Node {
        row(gap: 6) {
            if kiosk.slipEditor.canUndo { button(words.undo, isLit: true, size: 32).width(136).does(.undo) }
            if kiosk.place.screen == .slip, !kiosk.slip.legs.isEmpty {
                button(words.asText, size: 32).width(168).does(.open(.sendToPhone))
            }
            button(words.open, size: 32).width(136).does(.open(.enterCode))
        }
    }
}
