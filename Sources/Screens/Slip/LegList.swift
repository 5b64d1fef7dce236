import Betting
import Core
import Kiosk
import Layout
import Sport

/// The slip's title and its legs, which scroll a whole row at a time.
struct LegList: View {
    let context: Context

    private static let rowHeight: Double = 76
    private static let gap: Double = 6

    private var legs: [Leg] { kiosk.slip.legs }

    var body: Node {
        measuring { area in
            let capacity = (area.height - Metrics.target - Self.gap).rows(of: Self.rowHeight, gap: Self.gap)
            let first = max(0, min(kiosk.slipEditor.firstLegInView, legs.count - capacity))
            let inView = first..<min(legs.count, first + capacity)
            return column(gap: Self.gap) {
                title(showing: inView).height(.fixed(Metrics.target))
                if legs.isEmpty { text(words.emptySlip, style: regular(36), lines: 2).centred().grow() }
                for index in inView { swipeable(index).height(.fixed(Self.rowHeight)) }
            }
            .align(y: .start)
        }
    }

    private func title(showing inView: Range<Int>) -> Node {
        row(gap: 10) {
            text("\(words.yourSlip) · \(legs.count)", or: "\(words.slip) · \(legs.count)", style: bold(44)).width(.grow)
            if inView.count < legs.count {
                text(words.shown(inView, of: legs.count), style: medium(28)).padding(x: 6)
                button(Icon.chevron(.up), isDimmed: inView.lowerBound == 0)
                    .withPayload(
                        TargetActions(target: .scrollUp, chosen: .slip(.scrollLegs(to: inView.lowerBound - 1)))
                    )
                button(Icon.chevron(.down), isDimmed: inView.upperBound == legs.count)
                    .withPayload(
                        TargetActions(
                            target: .scrollDown, chosen: .slip(.scrollLegs(to: inView.lowerBound + 1))))
            }
        }
    }

    private func swipeable(_ index: Int) -> Node {
        let distance = context.swipe.flatMap { $0.command == .slip(.removeLeg(index)) ? $0.distance : nil } ?? 0
        return layers {
            line(index).slid(by: -distance)
            if distance > 0 {
                let isFarEnough = distance >= Swipe.removalDistance
                text(isFarEnough ? words.remove : "", style: bold(28, theme.ground)).centred().width(
                    .fixed(max(0, distance - 8))
                )
                .fill(theme.red.opacity(isFarEnough ? 1 : 0.5), radius: Metrics.buttonRadius)
            }
        }
        .align(x: .end)
    }

    private func line(_ index: Int) -> Node {
        let leg = legs[index]
        let removal = Command.slip(.removeLeg(index))
        let newPrice = kiosk.odds(for: leg).newPrice(for: leg)
        return row(gap: 6) {
            summary(of: leg).padding(x: 2).width(.grow)
            // Take comes in beside the price, which stays where it is.
            if let newPrice {
                odds(of: newPrice, over: leg.price).does(.takeNewPrice(leg: index), on: newPrice.exactText)
            }
            text(
                words.markedPrice(leg.price),
                style: bold(newPrice == nil ? 40 : 32, newPrice == nil ? theme.pick : theme.muted)
            )
            .centred().padding(x: 6).width(124).height(.fixed(Metrics.target))
            .fill(theme.raised, radius: Metrics.buttonRadius).does(.changeLeg(index))
            button(Icon.cross).withPayload(
                TargetActions(target: .command(removal), chosen: removal, dismissed: removal))
        }
        .rounded(Metrics.buttonRadius).withPayload(TargetActions(target: .leg(index), dismissed: removal))
    }

    private func odds(of price: Price, over old: Price) -> Node {
        column {
            row(gap: 6) {
                text(words.markedPrice(price), style: bold(36, theme.ground))
                arrow(price > old ? .up : .down, size: 16, colour: theme.ground)
            }
            .centred().height(38)
            text(words.take, style: medium(26, theme.ground)).centred()
        }
        .padding(x: 6).width(124).height(.fixed(Metrics.target)).fill(theme.pick, radius: Metrics.buttonRadius)
    }
}

extension View {
    /// A leg in two lines: the pick and how it stands, and then what it is on.
    func summary(of leg: Leg) -> Node {
        let calendar = kiosk.options.calendar
        let when = words.dateAndTime(of: leg, in: calendar, today: calendar.day(at: kiosk.now.date))
        // Only a known match has the provider's short names, without which a city and its team are too long.
        let known = kiosk.match(leg.match).flatMap { $0.sport.hasScorecard && leg.isOn($0) ? $0.teams : nil }
        let teams = Sides { side in
            let team = [known?.home, known?.away].compactMap { $0 }.first { $0.name == leg.teams[side] }
            return words.localized(team ?? Team(name: leg.teams[side])).shortName
        }
        let fixture = words.fixture(of: leg, names: teams)
        let colour =
            switch leg.state {
            case .winning, .won: theme.live
            case .losing, .lost: theme.red
            case .waiting, .void, .unknown: theme.muted
            }
        return column {
            row(gap: 12) {
                text(
                    words.pick(of: leg), or: words.name(leg.selection, between: teams, in: leg.league.sport),
                    style: bold(36))
                if leg.state == .waiting, let match = kiosk.match(leg.match),
                    [.postponed, .suspended].contains(match.status)
                {
                    text(words.status(of: match).uppercased(), style: bold(26, theme.pick))
                } else if leg.state != .waiting {
                    text(
                        words.name(leg.state).uppercased(), style: bold(26, leg.state.isSettled ? theme.ground : colour)
                    )
                    .padding(x: leg.state.isSettled ? 8 : 0).fill(leg.state.isSettled ? colour : nil, radius: 6)
                }
            }
            if leg.state == .unknown {
                text("\(words.whyOpen(leg)) · \(fixture)", style: regular(26))
            } else {
                text("\(fixture) · \(when) · \(leg.bookmaker)", or: "\(fixture) · \(when)", fixture, style: regular(26))
            }
        }
    }
}
