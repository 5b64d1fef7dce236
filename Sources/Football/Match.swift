import FoundationEssentials

/// The provider's own id for a match.
package struct MatchID: RawRepresentable, Hashable, Codable, CodingKeyRepresentable, Sendable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }
}

package struct League: Hashable, Codable, Sendable {
    package let id: String
    package let name: String
    package let country: String?

    package init(id: String, name: String, country: String? = nil) {
        self.id = id
        self.name = name
        self.country = country
    }
}

/// Everything known about one match.
package struct Match: Equatable, Identifiable, Codable, Sendable {
    package let id: MatchID
    package let league: League
    package var kickoff: Date
    package var teams: Sides<Team>
    package var status: MatchStatus
    /// Goals in play and in extra time; nil before kick-off.
    package var score: Score?
    package var halfTimeScore: Score?
    /// The score after 90 minutes, where the provider gives it apart.
    package var normalTimeScore: Score?
    package var shootout: Score?
    package var goals: [Goal] = []
    package var cards: [Card] = []
    package var lineups: Sides<Lineup> = Sides { _ in Lineup() }
    package var statistics: [Statistic] = []
    package var stadium: String?
    package var referee: String?
    /// The provider's name for the season, where it gives one.
    package var season: String?
    /// The kick-off that it was first seen with, if that has changed.
    package var movedFrom: Date?
    /// True while it comes from a list that leaves out the line-ups, which must be asked for apart.
    package var isBrief: Bool?

    package init(id: MatchID, league: League, kickoff: Date, teams: Sides<Team>, status: MatchStatus) {
        self.id = id
        self.league = league
        self.kickoff = kickoff
        self.teams = teams
        self.status = status
    }
}

extension Match {
    /// How long after kick-off "not started" is still believed.
    private static let longestLateStart: TimeInterval = 2 * 3600
    /// How long after kick-off "in play" is still believed, storms and floodlight failures included.
    package static let longestPlay: TimeInterval = 8 * 3600

    /// Whether it is in play, or should be by now.
    package func isUnderWay(at now: Date) -> Bool { believed(at: now).status.isOpen && kickoff <= now }

    /// The match with a status that the clock contradicts turned into `unknown`.
    ///
    /// Providers leave abandoned rows blank for good, and stored data goes on ageing while offline.
    package func believed(at now: Date) -> Match {
        let elapsed = now.timeIntervalSince(kickoff)
        let isOverdue = status == .scheduled && elapsed > Self.longestLateStart
        let isStuck = status.isInPlay && elapsed > Self.longestPlay
        var match = self
        if isOverdue || isStuck { match.status = .unknown }
        return match
    }
}

extension [Match] {
    /// The matches by league, the leagues in order of first appearance.
    package var byLeague: [(league: League, matches: [Match])] {
        let groups = Dictionary(grouping: self, by: \.league)
        return map(\.league).uniqued().map { ($0, groups[$0] ?? []) }
    }
}
