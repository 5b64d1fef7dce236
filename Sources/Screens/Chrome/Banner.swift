import Core
import Kiosk
import Layout
import Sport

/// A goal, a red card or a whistle, on a strip in the footer.
struct Banner: View {
    let context: Context
    let event: MatchEvent
    let match: Match

    var body: Node {
        row(gap: 18) {
            text(words.title(of: event).uppercased(), style: bold(40, theme.ground))
            text(detail(\.name), or: detail(\.shortName), detail(\.initials), style: bold(36, theme.ground), lines: 2)
                .grow()
        }
        .padding(x: 20).height(.fixed(Metrics.target)).fill(colour(of: event), radius: Metrics.buttonRadius)
    }

    private func detail(_ name: (Team) -> String) -> String {
        let teams = words.localized(match.teams)
        func fixture(_ score: Score?) -> String {
            "\(name(teams.home)) \(score.map(words.score) ?? "–") \(name(teams.away))"
        }
        switch event {
        case .goal(let side, let score):
            let scorer = match.goal(for: side, making: score).flatMap {
                $0.player == nil ? nil : " · \(words.player(in: .goal($0))) \(words.minute($0.minute))"
            }
            return fixture(score) + (scorer ?? "")
        case .redCard(let card):
            return [card.shortName, name(teams[card.side]), card.minute.map(words.minute)].compactMap { $0 }
                .joined(separator: " · ")
        case .kickoff:
            return fixture(nil)
        case .goalDisallowed(let side):
            return name(teams[side]) + (match.score.map { " · \(words.score($0))" } ?? "")
        case .fullTime:
            let decider = match.shootout.map(words.shootout) ?? match.aggregate.map(words.shortAggregate)
            return fixture(match.score) + (decider.map { " · \($0)" } ?? "")
        }
    }
}
