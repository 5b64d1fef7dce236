import Betting
import Football
import Kiosk
import Layout

/// The slip's title and its legs, which scroll a whole row at a time.
struct LegList: View {
    let context: Context

    private static let rowHeight: Double = 80
    private static let gap: Double = 6

    private var legs: [Leg] { kiosk.slip.legs }

    var body: Node {
        measuring { room in
            let capacity = (room.height - Metrics.target - Self.gap).rows(of: Self.rowHeight, gap: Self.gap)
            let first = max(0, min(kiosk.firstLegInView, legs.count - capacity))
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
                    .means(Control(id: Control.scrollUp, chosen: .scrollLegs(to: inView.lowerBound - 1)))
                button(Icon.chevron(.down), isDimmed: inView.upperBound == legs.count)
                    .means(Control(id: Control.scrollDown, chosen: .scrollLegs(to: inView.lowerBound + 1)))
            }
        }
    }

    private func swipeable(_ index: Int) -> Node {
        let distance = context.swipe.flatMap { $0.command == .removeLeg(index) ? $0.distance : nil } ?? 0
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
        let (leg, removal) = (legs[index], Command.removeLeg(index))
        let fixture = "\(leg.teams.home) – \(leg.teams.away)"
        return row(gap: 18) {
            column {
                text(words.pick(of: leg), style: bold(36))
                text("\(fixture) · \(words.name(leg.market))", or: fixture, style: regular(26))
            }
            .width(.grow)
            text(words.price(leg.price), style: bold(40, theme.pick))
            button(Icon.cross).means(Control(id: removal.id, chosen: removal, dismissed: removal))
        }
        .rounded(Metrics.buttonRadius).means(Control(id: "leg:\(index)", dismissed: removal))
    }
}
