import Core
import FoundationEssentials

/// What identifies a match, to decide whether two versions of it are the same. `MatchDescription` needs no id.
///
///     stored.identity.isSame(as: fetched.identity, by: .similarTeams)
///
/// No field is enough by itself. Providers use each other's ids, renumber matches, list one twice, move kick-offs and
/// spell names differently. So a caller picks the `Rule` that allows for what can have changed in its case, and no
/// more.
package struct MatchIdentity: Sendable {
    package enum Rule: Sendable {
        /// One list has the match twice: the league, the team names and the kick-off are equal.
        ///
        /// Matches whose teams are still to be drawn have one placeholder name for both sides, and are never
        /// duplicates.
        case duplicate

        /// A bet's match, wherever it has moved: the id is equal, and so is a team's name, or else the league
        /// is and a name is similar.
        ///
        /// The id alone is not enough, because another provider may use it for another match.
        case betByID

        /// A bet's match under another id: the league and the team names are equal, on the same day.
        ///
        /// A provider can list a match twice and update only one copy. Names must be exact, since this settles bets.
        case betByTeams

        /// A stored match in a newer list from its provider: the id is equal, and so are the team names or the
        /// kick-off.
        ///
        /// Renumbering can give the id to another match. Teams are filled in or renamed before a match is played, but a
        /// result must never pass to other teams, so the kick-off does not count once the stored match has finished.
        case storedByID(isFinished: Bool)

        /// A match under a new id or from another provider: both team names are similar, within a few days.
        ///
        /// A team plays once a day, so on the same day one name that agrees word for word is enough.
        case similarTeams
    }

    /// Equal for duplicates, so that they can be found by hashing.
    fileprivate struct DuplicateKey: Hashable {
        let leagueID: String
        let home: String
        let away: String
        let kickoff: Date
    }

    /// Kick-offs this close count as the same day, whichever side of midnight they fall.
    private static let sameDay: TimeInterval = 12 * .hour
    /// How far a match can move within its round. Any further, and it may be the teams' next meeting.
    private static let sameRound: TimeInterval = 3 * .day
    /// In a sport where the same two can meet twice in a day, starts any further apart are of two matches.
    static let sameStart: TimeInterval = .hour

    private let id: MatchID
    private let leagueID: String
    private let teams: Sides<String>
    private let kickoff: Date

    package init(id: MatchID, leagueID: String, teams: Sides<String>, kickoff: Date) {
        self.id = id
        self.leagueID = leagueID
        self.teams = teams
        self.kickoff = kickoff
    }

    /// Call it on the match that is already known, since similarity of names is not quite symmetric.
    package func isSame(as other: MatchIdentity, by rule: Rule) -> Bool {
        let timeApart = abs(kickoff.timeIntervalSince(other.kickoff))
        switch rule {
        case .duplicate:
            return duplicateKey != nil && duplicateKey == other.duplicateKey
        case .betByID:
            let sharesTeam = [other.teams.home, other.teams.away].contains(teams.home)
            guard id == other.id, !sharesTeam else { return id == other.id }
            return leagueID == other.leagueID
                && [other.teams, other.teams.swapped].contains {
                    Self.nameDistances(from: teams, to: $0) != [nil, nil]
                }
        case .betByTeams:
            return timeApart <= limit(Self.sameDay) && leagueID == other.leagueID && hasSameTeams(as: other)
        case .storedByID(let isFinished):
            return id == other.id && (hasSameTeams(as: other) || (!isFinished && kickoff == other.kickoff))
        case .similarTeams:
            guard timeApart <= limit(Self.sameRound), sport === other.sport else { return false }
            let distances = Self.nameDistances(from: teams, to: other.teams)
            return !distances.contains(nil)
                || (timeApart <= Self.sameDay && distances.contains(0) && !sport.repeatsFixtures)
        }
    }

    /// Whether another version of the same match has the home team away. Names may have been respelt too.
    package func hasSidesSwapped(in other: MatchIdentity) -> Bool {
        guard teams.home != other.teams.home, teams.away != other.teams.away else { return false }
        if teams.home == other.teams.away || teams.away == other.teams.home { return true }
        func agreements(with names: Sides<String>) -> Int {
            Self.nameDistances(from: teams, to: names).count { $0 != nil }
        }
        return agreements(with: other.teams.swapped) > agreements(with: other.teams)
    }

    private var sport: any SportRules { Sports.sport(ofLeague: leagueID) }

    private func limit(_ usual: TimeInterval) -> TimeInterval { sport.repeatsFixtures ? Self.sameStart : usual }

    private func hasSameTeams(as other: MatchIdentity) -> Bool { teams == other.teams || teams == other.teams.swapped }

    /// Whether a saved reference means this match: by its id wherever it has moved, or else by its UTC day and similar
    /// teams.
    ///
    /// The id is enough here, because a reference records which provider it is from. One typed by hand may be only an
    /// id.
    package func isNamed(by reference: SavedReference, at provider: String) -> Bool {
        let savedID = reference.id(at: provider) ?? reference.name
        if savedID == id.rawValue { return true }
        if sport.repeatsFixtures, reference.isFromProvider { return false }
        guard reference.matchDay == Day(utc: kickoff), let savedTeams = reference.matchTeams else { return false }
        return Side.allCases.allSatisfy { side in
            TeamName(savedTeams[side]).distance(to: TeamName(teams[side])) != nil
                || TeamAliases().likeness(of: savedTeams[side], to: teams[side]) == .same
        }
    }

    fileprivate var duplicateKey: DuplicateKey? {
        guard teams.home != teams.away else { return nil }
        return DuplicateKey(leagueID: leagueID, home: teams.home, away: teams.away, kickoff: kickoff)
    }

    /// One for each side; nil where the names are not similar.
    private static func nameDistances(from known: Sides<String>, to others: Sides<String>) -> [Int?] {
        Side.allCases.map { TeamName(known[$0]).distance(to: TeamName(others[$0])) }
    }
}

extension Match {
    package var identity: MatchIdentity {
        MatchIdentity(id: id, leagueID: league.id, teams: Sides { teams[$0].name }, kickoff: kickoff)
    }

    package func isNamed(by reference: SavedReference, at provider: String) -> Bool {
        identity.isNamed(by: reference, at: provider)
    }
}

extension [Match] {
    /// Each match once, in linear time. Of duplicates it keeps the first that has a score, or else the first.
    package var withoutDuplicates: [Match] {
        var kept: [Match] = []
        var indices: [MatchIdentity.DuplicateKey: Int] = [:]
        for match in self {
            let key = match.identity.duplicateKey
            if let key, let index = indices[key] {
                if kept[index].score == nil, match.score != nil { kept[index] = match }
            } else {
                if let key { indices[key] = kept.count }
                kept.append(match)
            }
        }
        return kept
    }
}
