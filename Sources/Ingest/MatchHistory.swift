import FoundationEssentials
import Sport

/// What has been seen of one match, so that nothing in it is announced twice.
struct MatchHistory: Sendable {
    /// The events of one poll.
    struct News {
        var events: [MatchEvent] = []
        /// Earlier events that have turned out not to hold.
        var retracted: [MatchEvent] = []
    }

    /// A goal that has been on the scoreboard.
    private struct SeenGoal {
        var side: Side
        /// Which of its side's goals it was, from 1.
        let number: Int
        /// The event that announced it; nil if it was there from the first poll.
        var event: MatchEvent?
        /// Each way in which the provider has listed it.
        var listings: [Goal] = []
        /// The match clock when it appeared, and when it was last taken away.
        let appeared: Minute?
        var withdrawn: Minute?
        var isStanding = true
        var wasDisallowed = false

        /// Whether a goal with the same number is this one coming back.
        func isRestored(as goal: Goal?, at clock: Minute?) -> Bool {
            guard let minute = goal?.minute else {
                guard let clock, let withdrawn else { return true }
                return clock.minutes(after: withdrawn) <= MatchHistory.longestReview
            }
            guard !listings.isEmpty else { return appeared.map { minute.minutes(after: $0) <= 1 } ?? true }
            return listings.contains {
                MatchHistory.isOneIncident(($0.minute ?? minute, $0.player), (minute, goal?.player))
            }
        }
    }

    /// A goal with no scorer yet, within this many minutes of one that was taken away, is taken for the same.
    private static let longestReview = 5
    private static let mostListings = 8

    /// As it last stood with a score.
    private var match: Match
    /// When it was first seen finished; nil while it is not.
    private(set) var finishedAt: Date?
    private var goals: [SeenGoal] = []
    private var redCards: [Card]
    private var hasFinished: Bool
    /// For a match with a scorecard, in place of `goals`.
    private var scoring: ScoringHistory?

    /// Whatever has happened so far is not news.
    init(_ match: Match) {
        self.match = match
        redCards = match.cards.filter { $0.colour == .red }
        hasFinished = match.status.isFinished
        finishedAt = hasFinished ? .distantPast : nil
        scoring = match.sport.hasScorecard ? ScoringHistory(match) : nil
        for side in Side.allCases where scoring == nil {
            goals += (0..<(match.score?[side] ?? 0)).map {
                SeenGoal(side: side, number: $0 + 1, appeared: match.status.minute)
            }
        }
        noteListedGoals()
    }

    var source: String? { match.source }

    /// False for another match that has been given this one's id, and for a replay from the start on a later day.
    func isContinued(by new: Match) -> Bool {
        match.isSameFixture(as: new) && !(new.status == .scheduled && new.kickoff > match.kickoff + Match.longestPlay)
    }

    mutating func advance(to new: Match, at date: Date) -> News {
        var news = News()
        if new.hasSidesSwapped(since: match) { news.retracted = swapSides() }
        if match.status.isFinished, !new.status.isFinished { news.retracted.append(.fullTime) }
        finishedAt = new.status.isFinished ? finishedAt ?? date : nil
        // A score that vanishes is remembered, or its goals would be announced again when it came back.
        guard new.score != nil || match.score == nil else { return news }
        scoring?.advance(from: match, to: new, as: &news)
        for event in new.events(since: match) { record(event, in: new, as: &news) }
        match = new
        noteListedGoals()
        if new.detail == .awarded { news.events = [] }
        return news
    }

    private mutating func record(_ event: MatchEvent, in new: Match, as news: inout News) {
        switch event {
        case .kickoff:
            news.events.insert(event, at: 0)
        case .scored, .leadChange:
            news.events.append(event)
        case .fullTime:
            if !hasFinished { news.events.append(event) }
            hasFinished = true
        case .redCard(let card):
            let isKnown = redCards.contains {
                $0.side == card.side && !match.cards.contains($0) && Self.isOneCard($0, card)
            }
            guard !isKnown else { return }
            redCards.append(card)
            news.events.append(event)
        case .goalDisallowed(let side):
            withdrawGoals(of: side, in: new, as: &news)
        case .goal(let side, let score):
            let listed = new.goal(for: side, making: score)
            let restored = goals.lastIndex {
                $0.side == side && $0.number == score[side] && $0.isRestored(as: listed, at: new.status.minute)
            }
            if goals.contains(where: { $0.side == side && !$0.isStanding }) {
                news.retracted.append(.goalDisallowed(side))
            }
            if let restored {
                goals[restored].isStanding = true
            } else {
                goals.append(SeenGoal(side: side, number: score[side], event: event, appeared: new.status.minute))
                news.events.append(event)
            }
        }
    }

    private mutating func withdrawGoals(of side: Side, in new: Match, as news: inout News) {
        let lost = goals.indices.filter {
            goals[$0].side == side && goals[$0].isStanding && goals[$0].number > (new.score?[side] ?? 0)
        }
        // Two providers that disagree have disallowed nothing.
        let isOtherSource = new.source != match.source
        if !isOtherSource, lost.contains(where: { !goals[$0].wasDisallowed }) {
            news.events.append(.goalDisallowed(side))
        }
        news.retracted += lost.compactMap { goals[$0].event }
        for index in lost {
            goals[index].isStanding = false
            goals[index].wasDisallowed = true
            goals[index].withdrawn = new.status.minute
            // They spell the scorer differently, too.
            if isOtherSource { goals[index].listings = [] }
        }
    }

    /// The scorer is often listed some polls after the score has changed.
    private mutating func noteListedGoals() {
        for (index, seen) in goals.enumerated() where seen.isStanding {
            guard let goal = match.goal(for: seen.side, number: seen.number), !seen.listings.contains(goal)
            else { continue }
            goals[index].listings = seen.listings.suffix(Self.mostListings - 1) + [goal]
        }
    }

    /// Returns the events that now name the wrong side.
    private mutating func swapSides() -> [MatchEvent] {
        let outdated =
            goals.compactMap(\.event) + redCards.map(MatchEvent.redCard) + Side.allCases.map(MatchEvent.goalDisallowed)
        match = match.swapped
        scoring = scoring.map { _ in ScoringHistory(match) }
        redCards = redCards.map(\.swapped)
        for index in goals.indices {
            goals[index].side = goals[index].side.opposite
            goals[index].event = nil
        }
        return outdated
    }

    private static func isOneCard(_ first: Card, _ second: Card) -> Bool {
        if let player = first.player, let other = second.player { return player == other }
        guard let minute = first.minute, let other = second.minute else { return true }
        return isOneIncident((minute, first.player), (other, second.player))
    }

    /// Providers correct a scorer, or move a goal by a minute or two, but not both at once.
    private static func isOneIncident(
        _ first: (minute: Minute, player: String?), _ second: (minute: Minute, player: String?)
    ) -> Bool {
        let mayBeOnePlayer = first.player == second.player || first.player == nil || second.player == nil
        return abs(first.minute.minutes(after: second.minute)) <= (mayBeOnePlayer ? 2 : 0)
    }
}

extension Minute {
    fileprivate func minutes(after other: Minute) -> Int { regular + (added ?? 0) - other.regular - (other.added ?? 0) }
}
