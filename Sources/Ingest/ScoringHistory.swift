import Sport

/// What has been announced of the scores in a match with a scorecard, sized by its sport's rules.
///
/// News comes from a rise in the score, since lists of plays lag behind it. They only say what kind of score it was.
struct ScoringHistory: Sendable {
    private struct Announced {
        let event: MatchEvent
        let side: Side
        let total: Int
        /// Where the match had got to when it was announced, and when it was taken back.
        var times: [Time]
        var isStanding = true
    }

    private struct Time: Equatable {
        let status: MatchStatus
        let progress: [Int]?

        init(of match: Match) {
            status = match.status
            progress = match.scorecard?.progress.dropLast()
        }
    }

    private var announced: [Announced] = []
    /// The last side to have been ahead.
    private var leader: Side?
    /// The last play that has explained a rise, or was there from the first poll.
    private var usedPlay: ScoringPlay?

    init(_ match: Match) {
        leader = match.score?.leader
        usedPlay = match.scorecard?.lastPlay
    }

    mutating func advance(from old: Match, to new: Match, as news: inout MatchHistory.News) {
        guard let score = new.score, let before = old.status == .scheduled ? .goalless : old.score else { return }
        for side in Side.allCases where score[side] < before[side] { withdraw(from: side, in: new, as: &news) }

        var hasTakeover = false
        for side in Side.allCases where score[side] > before[side] {
            guard let kind = kind(ofRiseFor: side, from: old, to: new),
                kind.news != .none,
                kind.news == .takeover || !new.status.isFinished
            else { continue }
            hasTakeover = hasTakeover || kind.news == .takeover
            announce(.scored(kind.id, side, score: score), for: side, in: new, as: &news)
        }

        guard let ahead = score.leader, ahead != leader else { return }
        let isNews = score[ahead] > before[ahead] && new.status.isInPlay && new.sport.isLate(new)
        leader = ahead
        if isNews, !hasTakeover { announce(.leadChange(ahead, score: score), for: ahead, in: new, as: &news) }
    }

    private mutating func kind(ofRiseFor side: Side, from old: Match, to new: Match) -> ScoringKind? {
        // The winner of a shoot-out is given a goal that nobody scored.
        guard new.detail != .penalties else { return nil }
        // The play can be named a poll before its score.
        let named = [new.scorecard?.lastPlay, old.scorecard?.lastPlay].lazy.compactMap { $0 }.first { [usedPlay] in
            $0.side == side && $0 != usedPlay
        }
        let usual = new.sport.scoringKind(of: side, from: old, to: new)
        guard let named, let kind = new.sport.scoringKind(named.kind), kind.points.isEmpty || kind.id == usual?.id,
            usual?.news != .takeover || kind.news == .takeover
        else { return usual }
        usedPlay = named
        return kind
    }

    private mutating func announce(
        _ event: MatchEvent, for side: Side, in match: Match, as news: inout MatchHistory.News
    ) {
        let time = Time(of: match)
        // A score that comes back with the clock where it was is the same one.
        if let index = announced.firstIndex(where: { $0.event == event && !$0.isStanding && $0.times.contains(time) }) {
            announced[index].isStanding = true
            news.retracted.append(.goalDisallowed(side))
            return
        }
        announced.append(Announced(event: event, side: side, total: match.score?[side] ?? 0, times: [time]))
        news.events.append(event)
    }

    private mutating func withdraw(from side: Side, in match: Match, as news: inout MatchHistory.News) {
        let total = match.score?[side] ?? 0
        for (index, entry) in announced.enumerated() where entry.side == side && entry.isStanding && entry.total > total
        {
            news.retracted.append(entry.event)
            if entry.event.mayTakeScreen(in: match.sport), entry.times.count == 1 {
                news.events.append(.goalDisallowed(side))
            }
            announced[index].isStanding = false
            announced[index].times = [entry.times[0], Time(of: match)]
        }
    }
}
