import Betting
import Kiosk
import Layout

/// The slip: beside the odds on a wide screen, so that picking can go on, and alone on any other.
struct SlipScreen: ScreenView {
    let context: Context

    private static let panelWidth: Double = 680
    private static let gap: Double = 10

    func pages(in room: Size) -> Pages {
        if shape == .compact { return Pages(single: twoColumns) }
        let beside = Size(width: room.width - Self.panelWidth - 24, height: room.height)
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
                row(gap: Self.gap) {
                    stakeField.width(.grow)
                    totalOdds.padding(x: 10)
                }
                keypad([
                    [1, 2, 3, 4, 5].map(StakeKey.digit) + [.backspace],
                    [6, 7, 8, 9, 0].map(StakeKey.digit) + [separator],
                ])
                .height(.fixed(2 * Metrics.target + Self.gap))
                winnings
                buttons
            }
            .padding(x: 24, y: 18)
        )
        .border(theme.pick, thickness: 2)
    }

    private var twoColumns: Node {
        row(gap: 20) {
            column(gap: 4) {
                LegList(context: context).body
                totalOdds
                winnings
            }
            .grow()
            column(gap: Self.gap) {
                stakeField
                keypad(
                    [[1, 2, 3], [4, 5, 6], [7, 8, 9]].map { $0.map(StakeKey.digit) } + [
                        [separator, .digit(0), .backspace]
                    ]
                ).grow()
                buttons
            }
            .width(.percent(36)).height(.grow)
        }
    }

    /// Until a key is pressed the stake is drawn as selected, because typing replaces it.
    private var stakeField: Node {
        row(gap: 8) {
            text(words.stake, style: medium(32))
            spacer()
            if let entry = kiosk.stakeEntry {
                text(words.withCurrency(entry.text), style: bold(44))
                box().width(3).height(44).fill(theme.pick)
            } else {
                text(words.money(kiosk.slip.stake.amount), style: bold(44)).padding(x: 8).fill(theme.raised, radius: 8)
            }
        }
        .padding(x: 18).height(.fixed(Metrics.target)).rounded(Metrics.buttonRadius).border(theme.pick, thickness: 3)
    }

    private var totalOdds: Node {
        let payout = kiosk.slip.payout(under: kiosk.options.rules)
        return row(gap: 14) {
            text(words.totalOdds, style: medium(32))
            spacer()
            text(words.totalOdds(of: payout), style: bold(44))
        }
    }

    private var winnings: Node {
        let payout = kiosk.slip.legs.isEmpty ? nil : kiosk.payout
        return row(gap: 16) {
            text(words.winnings(isCapped: payout?.isCapped == true), style: medium(32), lines: 2).width(.percent(40))
                .height(.grow)
            text(
                payout.map { words.money($0.returns) } ?? "–", style: bold(80, payout == nil ? theme.muted : theme.live)
            ).align(x: .end).width(.grow)
        }
        .height(94)
    }

    private var buttons: Node {
        row(gap: Self.gap) {
            button(words.clear).does(.clearSlip)
            button(words.done, isLit: true).does(.back)
        }
    }

    private func keypad(_ rows: [[StakeKey]]) -> Node {
        column(gap: Self.gap) {
            for keys in rows { row(gap: Self.gap) { for key in keys { face(of: key).grow().does(.type(key)) } }.grow() }
        }
    }

    private var separator: StakeKey { words.decimalSeparator == "," ? .comma : .point }

    private func face(of key: StakeKey) -> Node {
        switch key {
        case .digit(let digit): button("\(digit)", size: 40)
        case .point, .comma: button(words.decimalSeparator, size: 40)
        case .backspace: button(Icon.backspace)
        }
    }
}
