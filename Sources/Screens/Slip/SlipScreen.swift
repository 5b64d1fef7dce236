import Betting
import Layout

/// The slip: beside the odds on a wide screen, so that picking can go on, and alone on any other.
struct SlipScreen: ScreenView {
    let context: Context

    private static let panelWidth: Double = 740
    private static let gap: Double = 6

    private var slip: Slip { kiosk.slip }

    func pages(in area: Size) -> Pages {
        if shape == .compact { return Pages(single: twoColumns) }
        let beside = Size(width: area.width - Self.panelWidth - 24, height: area.height)
        guard shape == .wide, beside.width >= 1000 else { return Pages(single: shape == .wide ? twoColumns : panel) }
        return OddsScreen(context: context).pages(in: beside).map { odds in
            row(gap: 24) {
                odds.grow()
                panel.width(.fixed(Self.panelWidth)).height(.grow)
            }
        }
    }

    private var panel: Node {
        card(
            column(gap: Self.gap) {
                LegList(context: context).body
                notes
                row(gap: Self.gap) {
                    stakeField
                    bonusField.width(.percent(24))
                    systemButton
                }
                keypad(gap: Self.gap) { Array(quickStakes.dropFirst(2 * $0).prefix(2)) }
                totals
                row(gap: Self.gap) { for button in buttons { button } }
            }
            .padding(x: 20, y: 16)
        )
        .border(theme.pick, thickness: 2)
    }

    private var twoColumns: Node {
        row(gap: 20) {
            column {
                LegList(context: context).body
                notes
                totals
            }
            .grow()
            column(gap: Self.gap) {
                stakeField
                row(gap: Self.gap) { for button in quickStakes { button } }
                keypad(gap: Self.gap)
                row(gap: Self.gap) {
                    bonusField.width(.percent(38))
                    systemButton
                }
                for pair in [buttons[1...2], [buttons[0], buttons[3]]] {
                    row(gap: Self.gap) { for button in pair { button } }
                }
            }
            .width(context.isSpacious ? 560 : 468)
        }
    }

    private var stakeField: Node {
        field(
            .stake, label: slip.playedSystem == nil ? words.stake : words.stakePerLine,
            value: words.money(slip.stake.amount), isRow: shape == .compact, typed: words.withCurrency)
    }

    private var bonusField: Node {
        field(.bonus, label: words.bonus, value: words.percent(slip.bonus)) { words.withPercentSign($0) }
    }

    private var systemButton: Node {
        labelled(words.betType) {
            text(words.name(slip.playedSystem, legs: slip.legs.count), style: bold(36)).width(.grow)
            figure(Icon.chevron(.right), theme.muted, size: 24)
        }
        .fill(theme.raised).does(.open(.systems))
    }

    private var quickStakes: [Node] {
        Stake.quick.map { stake in
            text(
                words.money(stake.amount, isBrief: true), or: "\(stake.amount.cents / 100)", style: bold(32, theme.pick)
            )
            .centred().padding(x: 3).width(.grow).height(.fixed(Metrics.target))
            .fill(theme.raised, radius: Metrics.buttonRadius).does(.setStake(stake))
        }
    }

    private var notes: Node {
        column {
            for note in words.notes(on: slip, under: kiosk.options.rules) { text(note, style: medium(26, theme.pick)) }
        }
    }

    private var totals: Node {
        let payout = slip.legs.isEmpty ? nil : kiosk.payout
        let hasLost = payout?.returns == .zero
        let isInPlay = payout != nil && !hasLost && slip.legs.contains(where: \.isInPlay)
        return row(gap: 16) {
            column {
                if let payout, payout.lines > 1 {
                    text("\(words.lines(payout.lines)) · \(words.cost) \(words.money(payout.cost))", style: medium(26))
                    if !slip.openLegs.isEmpty, !hasLost {
                        text(
                            "\(words.leastReturn) \(words.money(slip.leastReturn(under: kiosk.options.rules)))",
                            style: medium(26))
                    }
                } else {
                    row(gap: 10) {
                        text(words.totalOdds, style: medium(28))
                        text(words.totalOdds(of: slip.payout(under: kiosk.options.rules)), style: bold(36))
                    }
                }
                text(words.title(of: payout, on: slip), style: medium(28, theme.text))
            }
            .width(.percent(50))
            column {
                text(
                    payout.map { words.money($0.returns) } ?? "–",
                    style: bold(isInPlay ? 56 : 80, payout == nil || hasLost ? theme.muted : theme.live)
                )
                .align(x: .end)
                if isInPlay {
                    let returns = words.money(slip.returnsAsItStands(under: kiosk.options.rules))
                    text("\(words.asItStands) \(returns)", style: medium(26, theme.text)).align(x: .end)
                }
            }
            .width(.grow)
        }
        .height(96)
    }

    private var buttons: [Node] {
        [
            button(words.clear, size: 32).does(.clear), button(words.cover, size: 32).does(.open(.cover)),
            button(words.save, size: 32).does(.save),
            button(words.done, isLit: true, size: 32).does(.back),
        ]
    }
}
