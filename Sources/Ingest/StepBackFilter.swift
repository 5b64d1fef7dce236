import Betting
import FoundationEssentials
import Sport
import Updates

/// Holds a match as it was while replies take something back, since a provider's caches can serve old copies.
///
/// A rise is believed at once. A fall in the score or a step back in status is believed when three polls running show
/// one, or the reply gives the reason. Stored data never passes through here, so the first reply is taken as it is.
struct StepBackFilter: Sendable {
    /// A score and the minutes of its goals, which tell a goal that has come back from a new one.
    private struct Scoring: Equatable {
        let score: Score?
        let minutes: [Minute?]

        init(_ match: Match) {
            score = match.score
            minutes = match.goals.map(\.minute)
        }
    }

    private struct Record {
        var believed: Match
        /// What the polls since have said, each of them a step back.
        var doubted: [Match] = []
        /// The scores that were believed and then taken back.
        var withdrawn: [Scoring] = []
        /// On the steady clock.
        var listedAt: TimeInterval

        mutating func take(_ match: Match) {
            if match.hasSidesSwapped(since: believed) { swapSides() }
            guard isDoubted(match) else { return believe(match, doubting: []) }
            doubted.append(match)
            guard doubted.count >= Match.pollsToBelieveStepBack else { return }
            // Some of these may be old copies too, so the furthest on is believed and those after it stay in doubt.
            let best = doubted.indices.reduce(0) { doubted[$1].isStepBack(from: doubted[$0]) ? $0 : $1 }
            believe(doubted[best], doubting: Array(doubted[(best + 1)...]))
        }

        private func isDoubted(_ match: Match) -> Bool {
            guard match.isStepBack(from: believed) || isFromBeforeReview(match) else { return false }
            if match.explainsFall(from: believed) { return false }
            let hasRisen = Side.allCases.contains { (match.score?[$0] ?? 0) > (believed.score?[$0] ?? 0) }
            return !hasRisen || withdrawn.contains(Scoring(match)) || match.isAtEarlierStage(than: believed)
        }

        /// A copy that still has a disallowed goal, and lacks the review that took it away.
        private func isFromBeforeReview(_ match: Match) -> Bool {
            match.reviews < believed.reviews && withdrawn.contains(Scoring(match))
        }

        private mutating func believe(_ match: Match, doubting later: [Match]) {
            let hasFallen = Side.allCases.contains { (match.score?[$0] ?? 0) < (believed.score?[$0] ?? 0) }
            if hasFallen { withdrawn = withdrawn.suffix(StepBackFilter.mostWithdrawn - 1) + [Scoring(believed)] }
            believed = match
            doubted = later
        }

        private mutating func swapSides() {
            believed = believed.swapped
            doubted = doubted.map(\.swapped)
            withdrawn = []
        }
    }

    /// What is remembered of one key's replies.
    private struct Replies {
        var records: [MatchID: Record] = [:]
        var believedQuotes: [Quote]?
        /// The last reply while any of its matches is in doubt, as `unchanged` then means one more poll of it.
        var doubted: Update.Content?
        var receivedAt: TimeInterval = 0
    }

    private static let mostWithdrawn = 8

    private var replies: [DataKey: Replies] = [:]

    /// The update with each doubted match, and its prices, as they were last believed.
    mutating func filter(_ update: Update, at time: TimeInterval) -> Update {
        replies = replies.filter { time - $0.value.receivedAt < DataKind.matches.lifetime }
        guard update.content != .withdrawn, !update.isFiltered, !update.key.isFromConsole else {
            replies[update.key] = nil
            return update
        }
        replies[update.key]?.receivedAt = time
        if update.content.isEmpty { replies[update.key]?.doubted = nil }
        let content = update.content == .unchanged ? replies[update.key]?.doubted : update.content
        guard case .matches(let matches, let quotes) = content, !matches.isEmpty else { return update }

        var state = replies.removeValue(forKey: update.key) ?? Replies()
        var held: Set<MatchID> = []
        var seen: Set<MatchID> = []
        let believed = matches.map { match in
            // A row that is listed twice is still one poll.
            guard seen.insert(match.id).inserted else { return match }
            let believed = Self.take(match, into: &state.records[match.id], at: time)
            if state.records[match.id]?.doubted.isEmpty == false { held.insert(match.id) }
            return believed
        }
        // A match that one reply leaves out may be in the next.
        state.records = state.records.filter { seen.contains($0.key) || time - $0.value.listedAt < Match.longestPlay }
        state.believedQuotes = quotes.map { quotes in
            held.isEmpty
                ? quotes
                : quotes.filter { !held.contains($0.match) }
                    + (state.believedQuotes ?? []).filter { held.contains($0.match) }
        }
        state.doubted = held.isEmpty ? nil : content
        state.receivedAt = time
        replies[update.key] = state

        var update = update
        update.content = .matches(believed, odds: state.believedQuotes)
        return update
    }

    private static func take(_ match: Match, into record: inout Record?, at time: TimeInterval) -> Match {
        if record?.believed.isSameFixture(as: match) == true {
            record?.take(match)
            record?.listedAt = time
        } else {
            // One that is still to come has nothing to lose.
            record = match.status == .scheduled ? nil : Record(believed: match, listedAt: time)
        }
        return record?.believed ?? match
    }
}

extension Match {
    /// Whether a later reply's match with this id is still this one, and the id has not passed to another.
    func isSameFixture(as later: Match) -> Bool {
        identity.isSame(as: later.identity, by: .storedByID(isFinished: false))
    }
}
