import Betting
import Kiosk
import Layout

/// The cover's chart, beside its figures. Tapping a figure brings the keypad, and detaches the cover from the slip.
struct CoverScreen: ScreenView {
    let context: Context
    private let sheet: CoverSheet
    private let slipCover: SlipCover?

    private static let gap: Double = 6

    init(context: Context) {
        self.context = context
        sheet = context.kiosk.coverSheet
        slipCover = try? sheet.slipCover?.get()
    }

    private var isLarge: Bool { shape == .wide && context.canvas.height >= 1000 }

    func pages(in area: Size) -> Pages {
        let isPortrait = shape == .portrait
        return Pages(
            single: stack(isPortrait ? .vertical : .horizontal, gap: Metrics.gap) {
                card(chart.padding(x: isLarge ? 28 : 14, y: 12)).grow()
                card(figures.padding(x: isLarge ? 28 : 14, y: 12))
                    .width(isPortrait ? .grow : .percent(isLarge ? 35 : 43)).height(isPortrait ? 410 : .grow)
            })
    }

    private var chart: Node {
        let isTyping = kiosk.slipEditor.input != nil
        return column(gap: Self.gap) {
            text(sheet.slipCover == nil ? words.coverByHand : words.coverLastLeg, style: bold(isLarge ? 48 : 36))
            for (note, colour) in notes { text(note, style: medium(isLarge ? 32 : 26, colour)) }
            if let range = sheet.range, let marked = sheet.marked {
                measuring { CoverChart(context: context, range: range, marked: marked, area: $0).body }
            } else {
                text(words.typeCoverOdds, style: regular(36), lines: 2).centred().grow()
            }
            if isTyping {
                keypad(gap: Self.gap) { [$0 == 0 ? spacer() : button(Icon.tick).does(.confirm)] }
            } else if let range = sheet.range {
                row(gap: Self.gap) {
                    button(Icon.chevron(.left)).width(.grow).does(.stepMarker(by: -1))
                    button(words.best, isLit: sheet.marked == range.best, size: 32).does(.moveMarker(to: nil))
                    button(Icon.chevron(.right)).width(.grow).does(.stepMarker(by: 1))
                }
            }
        }
    }

    private var notes: [(String, Colour)] {
        var notes: [(String, Colour)] = []
        if case .failure(let obstacle) = sheet.slipCover { notes.append((words.describe(obstacle), theme.pick)) }
        if let slipCover {
            let bets = slipCover.bets.map {
                "\(words.label($0.selection, between: words.teamNames(of: slipCover.leg))): \($0.bookmaker)"
            }
            let fixture = words.fixture(words.teamNames(of: slipCover.leg), in: slipCover.leg.league.sport)
            notes.append((([fixture] + bets).joined(separator: " · "), theme.muted))
            if slipCover.otherOpenLegs > 0 {
                notes.append((words.supposing(otherLegs: slipCover.otherOpenLegs), theme.pick))
            }
            if let line = slipCover.leg.selection.line, let profit = slipCover.profitIfVoid {
                notes.append((words.bothVoid(at: line, in: slipCover.leg.league.sport, leaving: profit), theme.pick))
            }
        }
        if let range = sheet.range {
            let safe = range.withoutLoss.map { "\(words.noLoss): \(words.span($0.lowerBound, $0.upperBound))" }
            notes.append((safe ?? words.everyCoverLoses, safe == nil ? theme.red : theme.live))
        }
        return notes
    }

    private var figures: Node {
        column(gap: isLarge ? 10 : Self.gap) {
            for pair in fields {
                stack(isLarge ? .vertical : .horizontal, gap: isLarge ? 10 : Self.gap) { for field in pair { field } }
            }
            if let range = sheet.range, let marked = sheet.marked {
                let bare = range.cover(staking: .zero)
                row(gap: 12) {
                    text(words.uncovered, style: medium(isLarge ? 32 : 26)).width(.grow)
                    text(words.span(bare.worst, bare.greatest), style: bold(isLarge ? 36 : 28))
                }
                stack(shape == .portrait ? .horizontal : .vertical, gap: Self.gap) {
                    stake(of: marked, isBest: marked == range.best)
                    profit(of: marked)
                }
                .grow()
            } else {
                spacer()
            }
            row(gap: Self.gap) {
                if sheet.slipCover == nil, !kiosk.slip.legs.isEmpty {
                    button(words.fromSlip, size: 32).does(.coverTheSlip)
                }
                button(words.done, isLit: true, size: 32).does(.back)
            }
        }
    }

    private var fields: [[Node]] {
        let prices = sheet.figures.prices.enumerated().map { index, price in
            let name = slipCover.flatMap { slipCover in
                slipCover.bets.dropFirst(index).first.map {
                    words.name(
                        $0.selection, between: words.teamNames(of: slipCover.leg), in: slipCover.leg.league.sport)
                }
            }
            return field(
                .coverPrice(index), label: name ?? (index == 0 ? words.coverOdds : words.secondOutcome),
                value: price.map(words.markedPrice) ?? "–", isRow: isLarge)
        }
        let amounts = [
            (Field.coverStake, words.yourStake, sheet.figures.cost),
            (.coverReturns, words.slipReturns, sheet.figures.returns),
        ]
        return [
            amounts.map { field($0, label: $1, value: words.money($2), isRow: isLarge, typed: words.withCurrency) },
            prices,
        ]
    }

    private func stake(of cover: Cover, isBest: Bool) -> Node {
        headline(
            isBest ? words.bestCoverStake : words.coverStake,
            cover.stakes.map { words.money($0) }.joined(separator: " + "),
            colour: theme.pick)
    }

    /// The cents that rounding leaves between the outcomes are not worth a second figure.
    private func profit(of cover: Cover) -> Node {
        let outcomes = [cover.worst, cover.greatest] + [slipCover?.profitIfVoid].compactMap { $0 }
        let least = outcomes.min() ?? .zero
        let greatest = outcomes.max() ?? .zero
        let isEven = cover == sheet.range?.best && cover.totalStake > .zero && least == cover.worst && least >= .zero
        let isSure = isEven && slipCover?.otherOpenLegs ?? 0 == 0
        return headline(
            isSure ? words.sureProfit : words.leastAndGreatest,
            isSure ? words.money(least) : words.span(least, greatest),
            colour: least < .zero ? theme.red : theme.live)
    }

    private func headline(_ label: String, _ figure: String, colour: Colour) -> Node {
        let sizes: [Double] = isLarge ? [120, 80, 64] : shape == .portrait ? [56, 40, 36] : [64, 56, 48]
        return column {
            text(label.uppercased(), style: bold(isLarge ? 28 : 26, theme.muted))
            text(figure, style: bold(sizes[min(2, figure.count / 10)], colour)).height(.fixed(sizes[0] * 1.05))
        }
        .grow()
    }
}
