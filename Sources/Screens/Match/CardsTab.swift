import Layout
import Sport

struct CardsTab: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        guard match.cards.isEmpty else {
            return Timeline.pages(of: match.cards.map(Incident.card), from: match, in: area, context: context)
        }
        return Pages(single: message(match.status == .scheduled ? words.hasNotStarted(match) : words.noCards))
    }
}
