import Layout
import Sport

/// The scoring plays, newest first.
struct ScoringTab: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        list.pages(in: area, whenEmpty: match.isWaitingToStart ? words.notBegun : words.noScoringPlays)
    }

    var list: EntryList {
        EntryList(context: context, title: words.scoring, entries: (match.scorecard?.plays ?? []).reversed().map(entry))
    }

    private func entry(for play: ScoringPlay) -> EntryList.Entry {
        let kind = words.name(ofKind: play.kind, in: match.sport)
        let team = words.localized(match.teams[play.side])
        let facts = [words.time(of: play, in: match), play.player ?? play.text ?? ""].filter { !$0.isEmpty }.joined(
            separator: " · ")
        return EntryList.Entry(
            side: play.side, title: ("\(kind) · \(team.shortName)", "\(kind) · \(team.initials)"),
            detail: (facts, facts),
            figure: play.score.map { words.tightScore($0, in: match.sport) })
    }
}
