import Core
import FoundationEssentials

/// A match as it is known with no id: by its league, its kick-off and its teams' names.
package struct MatchDescription: Equatable, Sendable {
    /// A team does not play twice in this time, and providers' kick-offs are never further apart.
    private static let sameDay: TimeInterval = 12 * .hour
    /// With the hour to be announced, providers put the match anywhere on its date.
    private static let sameDate: TimeInterval = 30 * .hour

    private let league: League
    private let kickoff: Date
    private let isTimeKnown: Bool
    private let teams: Sides<String>

    package init(league: League, kickoff: Date, isTimeKnown: Bool, teams: Sides<String>) {
        self.league = league
        self.kickoff = kickoff
        self.isTimeKnown = isTimeKnown
        self.teams = teams
    }

    package init(_ match: Match) {
        self.init(
            league: match.league, kickoff: match.kickoff, isTimeKnown: match.isTimeKnown,
            teams: Sides { match.teams[$0].name })
    }

    /// The one of another provider's matches that this is, with either team at home. Nil when there is any doubt.
    package func match(among others: [Match], aliases: TeamAliases) -> Match? {
        others.filter(isAtSameTime).onlyBest { other in
            max(likeness(to: other.teams, aliases), likeness(to: other.teams.swapped, aliases))
        }
    }

    /// Whether the match that this is has the home team away.
    package func hasSidesSwapped(in other: Match, aliases: TeamAliases) -> Bool {
        likeness(to: other.teams.swapped, aliases) > likeness(to: other.teams, aliases)
    }

    /// The names that would have to mean the same teams for this to be the other match; none if it cannot be.
    ///
    /// One team must agree, or else the kick-off.
    package func differences(from other: Match, aliases: TeamAliases) -> [TeamAliases.Pair] {
        guard isAtSameTime(as: other) else { return [] }
        let differing = [other.teams, other.teams.swapped].map { others in
            Side.allCases.filter { aliases.likeness(of: teams[$0], to: others[$0].name) == .different }
                .map { TeamAliases.Pair(teams[$0], others[$0].name) }
        }
        let fewest = differing.min { $0.count < $1.count } ?? []
        return fewest.count < 2 || abs(kickoff.timeIntervalSince(other.kickoff)) <= 15 * .minute ? fewest : []
    }

    private func isAtSameTime(as other: Match) -> Bool {
        let usual = isTimeKnown && other.isTimeKnown ? Self.sameDay : Self.sameDate
        let limit = league.sport.repeatsFixtures ? MatchIdentity.sameStart : usual
        return abs(kickoff.timeIntervalSince(other.kickoff)) <= limit && other.hasBothTeams
            && league.isSame(as: other.league)
    }

    private func likeness(to others: Sides<Team>, _ aliases: TeamAliases) -> TeamAliases.Likeness {
        let home = aliases.likeness(of: teams.home, to: others.home.name)
        return home == .different ? home : min(home, aliases.likeness(of: teams.away, to: others.away.name))
    }
}

extension Match {
    /// False while a team is still to be drawn.
    package var hasBothTeams: Bool { teams.home.isPlaceholder != true && teams.away.isPlaceholder != true }
}
