import Core
import Kiosk
import Layout
import Sport

/// A score, a red card or a whistle, on a strip in the footer.
struct Banner: View {
    let context: Context
    let event: MatchEvent
    let match: Match

    var body: Node {
        row(gap: 18) {
            text(words.title(of: event, in: match.sport).uppercased(), style: bold(40, theme.ground))
            text(detail(\.name), or: detail(\.shortName), detail(\.initials), style: bold(36, theme.ground), lines: 2)
                .grow()
        }
        .padding(x: 20).height(.fixed(Metrics.target)).fill(colour(of: event), radius: Metrics.buttonRadius)
    }

    private func detail(_ name: (Team) -> String) -> String {
        let teams = words.localized(match.teams)
        func fixture(_ score: Score?) -> String {
            words.fixture(of: match, around: score.map { words.score($0, in: match.sport) }, by: name)
        }
        switch event {
        case .goal(_, let score), .scored(_, _, let score), .leadChange(_, let score):
            return fixture(score) + (words.scorer(of: event, in: match).map { " · \($0)" } ?? "")
        case .redCard(let card):
            return [card.shortName, name(teams[card.side]), card.minute.map(words.minute)].compactMap { $0 }
                .joined(separator: " · ")
        case .kickoff:
            return fixture(nil)
        case .goalDisallowed(let side):
            return name(teams[side]) + (words.score(of: match).map { " · \($0)" } ?? "")
        case .fullTime:
            let decider = words.decider(of: match)
            return fixture(match.score) + (decider.map { " · \($0)" } ?? "")
        }
    }
}
