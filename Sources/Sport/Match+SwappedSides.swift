/// Providers correct which team is at home, before a match and even during it.
extension Match {
    package func hasSidesSwapped(since earlier: Match) -> Bool { earlier.identity.hasSidesSwapped(in: identity) }

    /// This match with its teams on the same sides as in another version of it.
    package func withSides(asIn other: Match) -> Match { other.hasSidesSwapped(since: self) ? swapped : self }

    /// The same match with the home team away.
    package var swapped: Match {
        var match = self
        match.teams = teams.swapped
        match.score = score?.swapped
        match.halfTimeScore = halfTimeScore?.swapped
        match.normalTimeScore = normalTimeScore?.swapped
        match.shootout = shootout?.swapped
        match.aggregate = aggregate?.swapped
        match.declaredWinner = declaredWinner?.opposite
        match.lineups = lineups.swapped
        match.shots = shots.map(\.swapped)
        match.kicks = kicks?.swapped
        match.meetings = meetings.map(\.swapped)
        match.closingOdds = closingOdds?.swapped
        match.scorecard = scorecard?.swapped
        match.goals = goals.map {
            Goal(
                side: $0.side.opposite, minute: $0.minute, player: $0.player, assist: $0.assist, kind: $0.kind,
                score: $0.score.swapped)
        }
        match.cards = cards.map(\.swapped)
        match.statistics = statistics.map { Statistic(name: $0.name, kind: $0.kind, values: $0.values.swapped) }
        return match
    }
}

extension Card {
    /// The same card, for a match whose sides are swapped.
    package var swapped: Card { Card(side: side.opposite, minute: minute, player: player, colour: colour) }
}
