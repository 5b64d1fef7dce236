import Layout
import Sport

/// Each side's best player in each category, in the sport's order.
struct LeadersTab: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        list.pages(in: area, whenEmpty: match.isWaitingToStart ? words.notBegun : words.noLeaders)
    }

    var list: EntryList {
        let all = match.scorecard?.leaders ?? []
        let leaders = match.sport.terms.map(\.english).flatMap { category in
            match.sport.sides.compactMap { side in all.first { $0.category == category && $0.side == side } }
        }
        return EntryList(context: context, title: words.leaders, entries: leaders.map(entry))
    }

    /// A figure that is more than a number goes under the name.
    private func entry(for leader: Scorecard.Leader) -> EntryList.Entry {
        let category = words.term(leader.category, of: match.sport)
        let team = words.localized(match.teams[leader.side]).initials
        return EntryList.Entry(
            side: leader.side, title: ("\(leader.player) · \(team)", "\(leader.player.surname) · \(team)"),
            detail: leader.number == nil ? ("\(category) · \(leader.figure)", leader.figure) : (category, category),
            figure: leader.number?.description)
    }
}
