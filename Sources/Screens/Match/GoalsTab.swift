import Layout
import Sport

struct GoalsTab: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        guard match.goals.isEmpty else {
            return Timeline.pages(of: match.goals.map(Incident.goal), from: match, in: area, context: context)
        }
        if match.status == .scheduled { return Pages(single: message(words.notStarted)) }
        if match.detail == .awarded { return Pages(single: message(words.awarded)) }
        return Pages(single: message(match.score == .goalless ? words.noGoals : words.noScorers))
    }
}
