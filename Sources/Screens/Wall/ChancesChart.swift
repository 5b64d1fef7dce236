import Betting
import Layout
import Sport

/// Who wins, minute by minute: the home side's chance from the top, the away side's from the bottom, the draw between.
struct ChancesChart: View {
    let context: Context
    let match: Match
    let chances: MatchChances

    var body: Node {
        let mayGoOn = match.round?.isKnockout == true || match.isPastNormalTime
        return column {
            heading(mayGoOn ? words.whoWinsInNormalTime : words.whoWins)
            row(gap: 20) {
                measuring { area in chances.history.isEmpty ? currentAlone : curve(in: area) }.fill(theme.card)
                if let current = chances.current { figures(current).width(200) }
            }
            .grow()
        }
    }

    private var drawColour: Colour { theme.card.mixed(with: theme.muted, by: 0.22) }

    /// The sides' colours, of which a dark one must still stand out from the draw's.
    private var bandColours: Sides<Colour> {
        Sides { theme.sides[$0].moved(towards: theme.text) { $0.contrast(with: drawColour) >= 2.4 } }
    }

    private var currentAlone: Node { chances.current.map { bands($0, in: bandColours) } ?? box() }

    private func curve(in area: Size) -> Node {
        let step = area.width / Double(WinModel.minutes)
        let size: Double = context.isSpacious ? 32 : 24
        let incidents = match.incidents.filter { $0.isMajor && $0.minute.map(match.format.isInNormalTime) == true }
        let colours = bandColours
        return layers {
            row { for minute in chances.history { bands(minute, in: colours).width(.fixed(step)).height(.grow) } }
            box().width(3).fill(theme.ground).placed(x: Double(match.format.halfTime) * step - 1.5, y: 0)
            for incident in incidents {
                let x = Double(incident.minute?.regular ?? 0) * step - size / 2
                layers { icon(for: incident, size: size) }.centred().square(size + 8).fill(theme.ground, radius: size)
                    .placed(
                        x: min(max(0, x - 4), area.width - size - 8),
                        y: incident.side == .home ? 6 : area.height - size - 14)
            }
        }
    }

    private func bands(_ chances: WinChances, in colours: Sides<Colour>) -> Node {
        column {
            box().height(.percent(100 * chances.home)).fill(colours.home)
            spacer().fill(drawColour)
            box().height(.percent(100 * chances.away)).fill(colours.away)
        }
    }

    private func figures(_ chances: WinChances) -> Node {
        measuring { area in
            let style = bold(28, theme.muted)
            let names = [
                label(for: match.teams.home, style: style), text(words.draw, style: style),
                label(for: match.teams.away, style: style),
            ]
            let isLow = area.height < 220
            let size: Double = area.height >= 280 ? 56 : 40
            return column {
                for (percent, name) in zip(words.percents(chances), names) {
                    stack(isLow ? .horizontal : .vertical, gap: isLow ? 8 : 0) {
                        text(percent, style: bold(size)).height(.fixed(size * 1.05))
                        name.height(30)
                    }
                    .grow()
                }
            }
        }
    }
}
