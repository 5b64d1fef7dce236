import Core
import FoundationEssentials
import Sport

package enum LegState: String, CaseIterable, Sendable {
    case waiting, winning, losing, won, lost, void
    /// Open, because the score that settles it is not known, or house rules differ.
    case unknown

    package var isSettled: Bool { self == .won || self == .lost || self == .void }
}

/// One pick on a slip. It keeps what it needs to be read once its match is no longer listed.
package struct Leg: Equatable, Sendable {
    /// What a source last said of a leg's match.
    package struct Report: Sendable {
        let match: Match
        let date: Date
        /// False for stored or stale data, which may be older than what settled the leg.
        let isCurrent: Bool

        package init(_ match: Match, date: Date, isCurrent: Bool) {
            self.match = match
            self.date = date
            self.isCurrent = isCurrent
        }
    }

    /// A match that is not played within this long of its date is void.
    private static let longestPostponement: TimeInterval = 3 * .day

    package private(set) var match: MatchID
    package private(set) var teams: Sides<String>
    package private(set) var league: League
    package private(set) var kickoff: Date
    /// False while the hour is to be announced.
    package var isTimeKnown: Bool = true
    package private(set) var selection: Selection
    package var price: Price
    package let bookmaker: String
    package var state: LegState = .waiting
    /// The score that `state` is based on.
    package var score: Score?
    /// Set where the state is `unknown` because house rules differ.
    package var houseRule: DisputedRule?

    package init(
        match: MatchID, teams: Sides<String>, league: League, kickoff: Date, selection: Selection, price: Price,
        bookmaker: String
    ) {
        self.match = match
        self.teams = teams
        self.league = league
        self.kickoff = kickoff
        self.selection = selection
        self.price = price
        self.bookmaker = bookmaker
    }

    /// Nil when the quote has no price for the pick.
    package init?(_ pick: Pick, on match: Match, at quote: Quote) {
        guard let price = quote[pick] else { return nil }
        self.init(
            match: match.id, teams: Sides { match.teams[$0].name }, league: match.league, kickoff: match.kickoff,
            selection: quote.selection(pick), price: price, bookmaker: quote.bookmaker)
        isTimeKnown = match.isTimeKnown
    }

    private var identity: MatchIdentity {
        MatchIdentity(id: match, leagueID: league.id, teams: teams, kickoff: kickoff)
    }

    /// Whether this is the leg's match, under the id that the leg has.
    package func isOn(_ other: Match) -> Bool { identity.isSame(as: other.identity, by: .betByID) }

    /// Whether this is the leg's match, whatever its id.
    package func isOnSameTeams(_ other: Match) -> Bool { identity.isSame(as: other.identity, by: .betByTeams) }

    /// Its match in a list, by its id or else as another provider tells of it.
    package func match(among matches: [Match], aliases: TeamAliases = TeamAliases()) -> Match? {
        matches.first { $0.id == match && isOn($0) } ?? matchDescription.match(among: matches, aliases: aliases)
    }

    /// Whether a list has its id, or its match under another.
    package func isListed(in matches: [Match]) -> Bool {
        matches.contains { $0.id == match } || match(among: matches) != nil
    }

    /// The same bet, under another provider's id and names for its match.
    package func moved(to other: Match, aliases: TeamAliases) -> Leg {
        var leg = matchDescription.hasSidesSwapped(in: other, aliases: aliases) ? swapped : self
        leg.teams = Sides { other.teams[$0].name }
        return leg.renumbered(other.id, in: other.league)
    }

    /// The same bet, for a provider that has other ids.
    package func renumbered(_ match: MatchID, in league: League) -> Leg {
        var leg = self
        leg.match = match
        leg.league = league
        return leg
    }

    private var matchDescription: MatchDescription {
        MatchDescription(league: league, kickoff: kickoff, isTimeKnown: isTimeKnown, teams: teams)
    }

    /// Whether its match is being played, and the leg is still open.
    package var isInPlay: Bool { !state.isSettled && score != nil && houseRule == nil }

    /// The best that it can still come to. Under a whole line that has been reached, that is void.
    var bestState: LegState {
        isInPlay && state == .waiting && selection.pick == .under ? .void : state
    }

    /// What it would come to if its match ended now; one that is not in play is as it is.
    var stateAsItStands: LegState {
        guard isInPlay, let score else { return state }
        return selection.wins(at: score).map { $0 ? .won : .lost } ?? .void
    }

    /// The leg updated from the latest report of its match or, with no report, from the time alone.
    ///
    /// A settled leg follows the newest word, even if that opens it again, but never a report that may be older.
    package func settled(by report: Report?, at now: Date) -> Leg {
        guard let report else {
            return state.isSettled || houseRule != nil || !isOverdue(at: now) ? self : with(state: .unknown, score: nil)
        }
        let match = report.match
        var leg = identity.hasSidesSwapped(in: match.identity) ? swapped : self
        if !isTimeKnown {
            leg.kickoff = match.kickoff
            leg.isTimeKnown = match.isTimeKnown
        }
        if state.isSettled, !report.isCurrent || match.status == .unknown { return leg }
        return leg.judged(in: match.withStaleStatusCleared(at: now), reportedAt: report.date)
    }

    /// The same bet on the same team, with the home team away.
    var swapped: Leg {
        var leg = self
        leg.teams = teams.swapped
        leg.selection = selection.swapped
        leg.score = score?.swapped
        return leg
    }

    /// Whether the two are one bet, however far each has been settled and whichever team is at home.
    func isSameBet(as other: Leg) -> Bool {
        let isSamePick = [other, other.swapped].contains { $0.teams == teams && $0.selection == selection }
        return isSamePick && match == other.match && league == other.league && price == other.price
            && bookmaker == other.bookmaker
    }

    /// Whether its match should be over. With no data by then, the leg's state is unknown.
    private func isOverdue(at now: Date) -> Bool {
        now > kickoff + (isTimeKnown ? 0 : .day) + league.sport.timing.usualLength
    }

    private func judged(in match: Match, reportedAt date: Date) -> Leg {
        let deadline = kickoff + Self.longestPostponement
        let isStillPostponed = match.status == .postponed && date > deadline
        if match.status == .cancelled || match.detail == .awarded || match.kickoff > deadline || isStillPostponed {
            return with(state: .void, score: nil)
        }
        switch match.sport.settlement(of: match, on: selection.market.hasLine ? .points : .winner) {
        case .toCome: return with(state: .waiting, score: nil)
        case .unknown: return with(state: .unknown, score: nil)
        case .running(let score) where selection.hasLost(at: score): return with(state: .lost, score: score)
        case .running(let score):
            return with(state: selection.wins(at: score).map { $0 ? .winning : .losing } ?? .waiting, score: score)
        case .over(let score): return final(at: score)
        case .cutShort(let score):
            return selection.isDecided(at: score)
                ? with(state: .unknown, score: score, houseRule: .shortenedMatch) : with(state: .void, score: score)
        case .disputed(_, let score?) where selection.isDecided(at: score): return final(at: score)
        case .disputed(let rule, let score): return with(state: .unknown, score: score, houseRule: rule)
        }
    }

    private func final(at score: Score) -> Leg {
        with(state: selection.wins(at: score).map { $0 ? .won : .lost } ?? .void, score: score)
    }

    private func with(state: LegState, score: Score?, houseRule: DisputedRule? = nil) -> Leg {
        var leg = self
        leg.houseRule = houseRule
        leg.state = state
        leg.score = score
        return leg
    }
}
