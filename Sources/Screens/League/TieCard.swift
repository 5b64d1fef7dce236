import Kiosk
import Layout
import Sport

/// A tie's two teams with their goals, over a line on how it stands.
struct TieCard: View {
    static let noteHeight: Double = 50

    let context: Context
    let tie: Tie
    /// The ties of the round before.
    let earlier: [Tie]
    let height: Double

    private var size: Double { height >= 170 ? 48 : 36 }

    var body: Node {
        column(gap: 2) {
            for side in Side.allCases { band(side).grow() }
            text(note.text, style: medium(28, note.colour)).align(y: .start).height(.fixed(Self.noteHeight))
        }
        .height(.fixed(height))
    }

    private func band(_ side: Side) -> Node {
        let team = tie.teams[side]
        guard team.isPlaceholder != true else { return undecided(side).padding(x: 18).fill(theme.card) }
        let ink = tie.winner == side.opposite ? theme.muted : theme.text
        return layers {
            if tie.winner != side.opposite { wash(kit(of: team), from: .home, reach: 70) }
            row(gap: 12) {
                if height >= 190 { badge(team, size: 60, isRinged: true) }
                wallName(of: team, size: size, colour: ink).width(.grow)
                if tie.winner == side { figure(Icon.tick, theme.live, size: 26) }
                if let score = tie.score {
                    text("\(score[side])", style: bold(size, ink)).align(x: .end).width(.fixed(size))
                        .moving(.roll(key: tie.matches[0].id.rawValue + side.rawValue))
                }
            }
            .padding(x: 18)
        }
        .fill(theme.card)
    }

    /// It names the two who may take the place only where that is certain.
    private func undecided(_ side: Side) -> Node {
        let style = bold(size - 8, theme.muted)
        guard let source = tie.sources[side], source.isCertain, earlier.indices.contains(source.index),
            case let teams = words.localized(earlier[source.index].teams), teams.home.isPlaceholder != true,
            teams.away.isPlaceholder != true
        else { return text(words.toBeDecided, style: style) }
        return text(
            words.either(teams.home.shortName, or: teams.away.shortName),
            or: words.either(teams.home.initials, or: teams.away.initials), style: style)
    }

    private var note: Note {
        let match = kiosk.latest(tie.current)
        let round = match.round == .thirdPlace ? words.name(Round.thirdPlace) : nil
        let leg = tie.isOver ? nil : match.leg.map(words.name(ofLeg:))
        let state: String? =
            if let shootout = tie.shootout {
                words.shootout(shootout)
            } else if !tie.isOver || match.detail == .awarded {
                match.status == .scheduled ? kickoff(of: match) : words.status(of: match)
            } else if match.detail == .extraTime {
                words.afterExtraTime
            } else {
                match.leg == 2 ? words.overTwoLegs : nil
            }
        return (
            [round, leg, state].compactMap { $0 }.joined(separator: " · "),
            match.status.isInPlay ? theme.live : theme.muted
        )
    }
}
