import Club
import ClubChanges
import Storage

/// What the pages of the club's activities, matches and teams share.
extension RequestContext {
    /// One of the pages under the first tab, with links to the others.
    func clubPage(_ title: String, action: HTML? = nil, _ content: HTML) -> Response {
        var links = [
            ("/activities", words.activities), (MatchPages.path, words.matches), (CompetitionPages.path, words.tables),
        ]
        if accessLevel.includes(.tutor) { links.append((SquadPages.path, wording.teams)) }
        return page(title, in: .activities, action: action, "\(HTML.sections(links, current: request.path))\(content)")
    }

    func clubSeason() throws -> ClubSeason { try store.read { try $0.clubSeason() } }

    /// The match that the path names, with its season.
    func clubMatch() throws -> (match: ClubMatch, season: ClubSeason) {
        let season = try clubSeason()
        guard let match = ClubMatch.ID(parameter).flatMap(season.match) else { throw Rejection.notFound }
        return (match, season)
    }

    /// The same, for somebody who may change it.
    func ownClubMatch() throws -> (match: ClubMatch, season: ClubSeason) {
        let (match, season) = try clubMatch()
        guard try me().mayManage(anyOf: season.ageGroups(of: match)) else { throw Rejection.forbidden }
        return (match, season)
    }

    /// Those that this person may organise for.
    func ownAgeGroups() throws -> [AgeGroup] {
        let me = try me()
        return try store.read { try $0.ageGroups() }.filter { me.mayManage($0.id) }
    }

    /// The people in the tutor's age groups, and whoever a row already belongs to.
    func linkableAccounts(keeping linked: Account.ID?) throws -> [Account] {
        let me = try me()
        return try store.read { try $0.accounts() }.filter {
            $0.isApproved && (me.isAdministrator || $0.belongs(to: me.ageGroups) || $0.id == linked)
        }
    }

    func publicNames(in season: ClubSeason) throws -> PublicNames {
        season.publicNames(with: try store.read { try $0.rankedPlayers() }, in: settings[.wallNames])
    }

    @discardableResult
    func writeMatches<Value: Sendable>(_ body: (MatchWriter, ClubRecords) throws -> Value) throws -> Value {
        try store.write { try body(MatchWriter($0, settings: settings, now: now), $0) }
    }

    /// How many of the people in these age groups a change would reach.
    func countTold(of event: NotificationContent.Event, in ageGroups: Set<AgeGroup.ID>) throws -> String {
        try store.read { records in
            words.willBeTold(
                try notifier(records).people(toldOf: event, in: ageGroups).count,
                of: try records.accounts().count { $0.belongs(to: ageGroups) })
        }
    }

    /// The same for each age group, where they are still to be chosen.
    func countsTold(of event: NotificationContent.Event, in ageGroups: [AgeGroup]) throws -> String {
        let people = try store.read { try notifier($0).people(toldOf: event, in: Set(ageGroups.map(\.id))) }
        let counts = ageGroups.map { group in (group.name, people.count { $0.ageGroups.contains(group.id) }) }.filter {
            $1 > 0
        }
        return counts.isEmpty
            ? words.nobodyWillBeTold : words.willBeTold(each: counts.map { "\($0) (\($1))" }.joined(separator: ", "))
    }
}
