import Sport

extension Match {
    /// A match with a scorecard, Forge against Quay. The score is the sum of `periods` unless it is given.
    package static func example(
        in league: String, _ status: MatchStatus = .live(minute: nil), id: MatchID = "1",
        periods: [(home: Int, away: Int)] = [],
        of regulation: Int = 4, secondsLeft: Double? = nil, score: Score? = nil,
        change: (inout Scorecard) -> Void = { _ in }
    ) -> Match {
        var match = Match.example(id, status, kickoff: "14:00", league: league, home: "Forge", away: "Quay")
        var card = Scorecard(regulation: regulation)
        card.period = periods.count
        card.periods = Sides(home: periods.map(\.home), away: periods.map(\.away))
        card.secondsLeft = secondsLeft
        match.score = status == .scheduled ? nil : score ?? card.total
        change(&card)
        match.scorecard = card
        return match
    }
}
