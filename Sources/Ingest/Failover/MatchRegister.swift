import Core
import FoundationEssentials
import Sport

/// Gives each match one id and one pair of teams, whichever provider tells of it. Providers are numbered from 0.
///
/// A match keeps the id that it was first given, so that pins, legs and what has been announced all outlast a change of
/// provider. Its teams are those of the earliest provider in the list that has told of it.
struct MatchRegister: Sendable {
    /// How one provider knows a match.
    struct Link: Equatable {
        let id: MatchID
        /// Nil for one from before this start.
        let names: Sides<String>?
        let isSwapped: Bool
    }

    private struct Entry {
        var match: Match
        /// The provider whose teams it has.
        var teamsProvider: Int
        var links: [Int: Link]
        var seen: Date
    }

    private struct Key: Hashable {
        let provider: Int
        let id: String
    }

    /// A kick-off that differs by less than this has not moved.
    private static let sameKickoff: TimeInterval = 30 * .minute
    private static let lifetime: TimeInterval = 14 * .day

    private let providerIDs: [String]
    private let aliases: TeamAliases
    private var entries: [MatchID: Entry] = [:]
    private var sharedIDs: [Key: MatchID] = [:]
    /// The first provider's teams, by league and name.
    private var firstTeams: [String: [String: Team]] = [:]
    /// What another provider's name for a team has been found to mean.
    private var teamsByName: [Key: Team] = [:]

    init(providerIDs: [String], aliases: TeamAliases) {
        self.providerIDs = providerIDs
        self.aliases = aliases
    }

    func link(to id: MatchID, at provider: Int) -> Link? { entries[id]?.links[provider] }

    func sharedID(of own: MatchID, at provider: Int) -> MatchID? {
        sharedIDs[Key(provider: provider, id: own.rawValue)]
    }

    func league(of id: MatchID) -> String? { entries[id]?.match.league.id }

    /// The provider that gave a match its id, and that id as it has it. Nil if it is no longer in the list.
    func origin(of id: MatchID) -> (provider: Int, id: MatchID)? {
        guard let reserve = ReserveID(text: id.rawValue) else { return (0, id) }
        return providerIDs.firstIndex(of: reserve.provider).map { ($0, MatchID(rawValue: reserve.id)) }
    }

    /// The id of a match that no other provider has told of.
    func newID(for own: MatchID, at provider: Int) -> MatchID {
        MatchID(rawValue: newID(for: own.rawValue, at: provider))
    }

    /// Takes in matches that already have their shared ids.
    mutating func restore(_ matches: [Match], at now: Date) {
        for match in matches where match.hasBothTeams && entries[match.id] == nil {
            guard let (provider, own) = origin(of: match.id) else { continue }
            let teamsProvider = match.teams.home.isFromReserve ? max(1, provider) : 0
            entries[match.id] = Entry(
                match: match, teamsProvider: teamsProvider,
                links: [provider: Link(id: own, names: nil, isSwapped: false)], seen: now)
            sharedIDs[Key(provider: provider, id: own.rawValue)] = match.id
            restore([match.teams.home, match.teams.away], in: match.league.id)
        }
    }

    mutating func restore(_ teams: [Team], in league: String) {
        for team in teams where !team.isFromReserve { firstTeams[league, default: [:]][team.name] = team }
    }

    /// A provider's matches, which have their shared leagues, with their shared ids and teams too.
    mutating func register(_ matches: [Match], from provider: Int, at now: Date) -> [Match] {
        let new = matches.filter { $0.hasBothTeams && !isLinked($0, at: provider) }
        if !new.isEmpty { link(new, from: provider, at: now) }
        return matches.map { own in
            guard own.hasBothTeams, let id = sharedID(of: own.id, at: provider), var entry = entries[id] else {
                return withOwnID(own, from: provider)
            }
            var match = entry.links[provider]?.isSwapped == true ? own.swapped : own
            match.id = id
            if provider > entry.teamsProvider {
                for side in Side.allCases {
                    teamsByName[Key(provider: provider, id: match.teams[side].name)] = entry.match.teams[side]
                }
                match.teams = entry.match.teams
                if abs(match.kickoff.timeIntervalSince(entry.match.kickoff)) < Self.sameKickoff {
                    match.kickoff = entry.match.kickoff
                }
            } else {
                match.teams = Sides { team(match.teams[$0], from: provider, in: match.league.id) }
                entry.teamsProvider = provider
            }
            entry.match = match
            entry.seen = now
            entries[id] = entry
            return match
        }
    }

    /// A provider's team as the first provider has it, where that is known.
    mutating func team(_ own: Team, from provider: Int, in league: String) -> Team {
        guard provider > 0 else {
            restore([own], in: league)
            return own
        }
        let key = Key(provider: provider, id: own.name)
        if let known = teamsByName[key] { return known }
        // With no opponent to confirm it, a name that is only alike is not enough.
        let same = firstTeams[league]?.values.filter { aliases.likeness(of: own.name, to: $0.name) == .same } ?? []
        var team = own
        team.id = own.id.map { newID(for: $0, at: provider) }
        teamsByName[key] = same.count == 1 ? same[0] : team
        return same.count == 1 ? same[0] : team
    }

    private func newID(for own: String, at provider: Int) -> String {
        provider == 0 ? own : ReserveID(own, at: providerIDs[provider]).description
    }

    private mutating func withOwnID(_ own: Match, from provider: Int) -> Match {
        var match = own
        match.id = newID(for: own.id, at: provider)
        for side in Side.allCases where own.teams[side].isPlaceholder != true {
            match.teams[side] = team(own.teams[side], from: provider, in: own.league.id)
        }
        return match
    }

    /// False once the names have changed, as the id may have passed to another match.
    private func isLinked(_ match: Match, at provider: Int) -> Bool {
        guard let link = sharedID(of: match.id, at: provider).flatMap({ link(to: $0, at: provider) }) else {
            return false
        }
        return link.id == match.id && link.names == Sides { match.teams[$0].name }
    }

    private mutating func link(_ matches: [Match], from provider: Int, at now: Date) {
        entries = entries.filter { abs(now.timeIntervalSince($0.value.seen)) < Self.lifetime }
        sharedIDs = sharedIDs.filter { entries[$0.value] != nil }
        let leagues = Set(matches.map(\.league.id))
        let ids = Set(matches.map(\.id))
        let unlinked = entries.values.filter { entry in
            leagues.contains(entry.match.league.id) && entry.links[provider].map { ids.contains($0.id) } ?? true
        }
        let finder = MatchFinder(unlinked.map(\.match), aliases: aliases)
        var taken: Set<MatchID> = []
        for match in matches {
            let ownID = newID(for: match.id, at: provider)
            let same = finder.match(sameAs: match).flatMap { taken.insert($0.id).inserted ? $0 : nil }
            let id = same?.id ?? ownID
            var entry =
                same.flatMap { entries[$0.id] } ?? Entry(match: match, teamsProvider: provider, links: [:], seen: now)
            let isSwapped = same.map { MatchDescription($0).hasSidesSwapped(in: match, aliases: aliases) } ?? false
            // The earlier provider says who is at home, so the others' links are made again.
            if isSwapped, provider <= entry.teamsProvider { entry.links = [:] }
            entry.links[provider] = Link(
                id: match.id, names: Sides { match.teams[$0].name },
                isSwapped: isSwapped && provider > entry.teamsProvider)
            entries[id] = entry
            sharedIDs[Key(provider: provider, id: match.id.rawValue)] = id
        }
    }
}
