import Club
import Core
import FoundationEssentials
import Sport

/// What importing some fixtures would do to a season. It removes nothing.
package struct FixtureImport: Sendable {
    package struct Options: Sendable {
        /// For every row, whatever the sheet says.
        package var competition: String?
        let unnamedCompetition: String
        /// The club's own teams. Nil for the one in most rows, unless the club already plays in these competitions.
        package var ownTeams: [String]?
        /// For those of them that have none.
        package var ageGroup: AgeGroup.ID?
        /// To `TeamResolver`'s questions.
        package var answers: [String: String] = [:]
        /// With nobody watching, a row that is as it was last time does not undo what was changed by hand since.
        package var isUnattended: Bool = false

        /// `unnamedCompetition` is for the rows that name none.
        package init(unnamedCompetition: String) { self.unnamedCompetition = unnamedCompetition }
    }

    package struct Change: Sendable {
        package enum Kind: String, CaseIterable, Sendable {
            case new, moved, changed, unchanged
        }

        package let old: ClubMatch?
        /// Its last tap is the sheet's result, if that is new.
        package let new: ClubMatch

        package var newResult: Tap? { new.taps.count > old?.taps.count ?? 0 ? new.taps.last : nil }

        package var kind: Kind {
            guard var old else { return .new }
            if old.kickoff != new.kickoff || old.isTimeKnown != new.isTimeKnown { return .moved }
            old.importID = new.importID
            old.importState = new.importState
            return old == new ? .unchanged : .changed
        }
    }

    /// With the teams and the competitions that it adds, which have negative ids.
    package private(set) var season: ClubSeason
    /// In the sheet's order.
    package private(set) var changes: [Change] = []
    package private(set) var questions: [TeamResolver.Question] = []
    /// The sheet's names for the teams that it makes the club's own.
    package private(set) var ownTeams: [String] = []
    /// The sheet's teams, those in most rows first.
    package private(set) var teamNames: [String] = []

    /// `archived` are the matches of earlier seasons, which a sheet or a calendar may still list.
    package init(
        _ rows: [FixtureRow], into season: ClubSeason, archived: [ClubMatch], options: Options,
        in calendar: VenueCalendar, at now: Date
    ) throws(ClubError) {
        self.season = season
        let listed = try listedMatches(in: rows, options: options, in: calendar)
        let pairs = FixturePairing(listed, known: season.matches, archived: archived, in: calendar).pairs
        let archivedIDs = Set(archived.map(\.id))
        for (row, (match, old)) in zip(rows, zip(listed, pairs)) {
            let isLeftAlone = old.map {
                archivedIDs.contains($0.id) || options.isUnattended && $0.importState == row.fingerprint
            }
            let new = isLeftAlone == true ? old : updating(old, to: match, from: row, in: calendar, at: now)
            changes.append(Change(old: old, new: new ?? match))
        }
        guard season.matches.count + changes.count(where: { $0.old == nil }) <= ClubMatch.mostInASeason else {
            throw .tooMany(most: ClubMatch.mostInASeason)
        }
    }

    /// Each row as a match of known or new teams.
    private mutating func listedMatches(in rows: [FixtureRow], options: Options, in calendar: VenueCalendar)
        throws(ClubError) -> [ClubMatch]
    {
        let competitions = try rows.map { row throws(ClubError) in
            try competition(named: options.competition ?? row.competition ?? options.unnamedCompetition)
        }
        let entries = zip(rows, competitions).flatMap { row, competition in
            Side.allCases.map {
                (
                    name: row.teams[$0], key: row.teams[$0].nameKey, opponent: row.teams[$0.opposite].nameKey,
                    competition: competition
                )
            }
        }
        let byKey = Dictionary(grouping: entries, by: \.key)
        // The usual spelling comes first, so that it is the rare one that is asked about.
        let inOrder = entries.uniqued(by: \.key).compactMap { byKey[$0.key] }.sorted { $0.count > $1.count }
        teamNames = inOrder.map { $0[0].name }

        var resolver = TeamResolver(season, answers: options.answers)
        let isPlayingAlready = competitions.uniqued(by: \.id).contains { resolver.hasOwnTeam(in: $0.id) }
        ownTeams = options.ownTeams ?? (isPlayingAlready || options.isUnattended ? [] : Array(teamNames.prefix(1)))
        var ids: [Competition.ID: [String: ClubTeam.ID]] = [:]
        for own in inOrder {
            for entry in own.uniqued(by: \.competition.id) {
                let id = try resolver.team(
                    named: own[0].name, in: entry.competition, apartFrom: Set(own.map(\.opponent)))
                ids[entry.competition.id, default: [:]][entry.key] = id
                if ownTeams.map(\.nameKey).contains(entry.key) { resolver.markOwn(id, ageGroup: options.ageGroup) }
            }
        }
        season.teams = resolver.teams
        questions = resolver.questions

        return zip(rows, competitions).map { row, competition in
            let teams = Sides { ids[competition.id]?[row.teams[$0].nameKey] ?? .unsaved }
            var match = ClubMatch(competition: competition.id, teams: teams, kickoff: row.day.utcMidnight)
            match.schedule(on: row.day, at: row.time, in: calendar)
            match.importID = row.id
            return match
        }
    }

    private mutating func competition(named name: String) throws(ClubError) -> Competition {
        let all = season.competitions
        if let known = all.first(where: { $0.name == name }) { return known }
        let key = name.nameKey
        if let known = all.first(where: { $0.name.nameKey == key })
            ?? all.first(where: { $0.otherNames.map(\.nameKey).contains(key) })
        {
            return known
        }
        guard all.count < Competition.most else { throw .tooMany(most: Competition.most) }
        var competition = Competition(name: name)
        competition.id = RowID(-all.count - 1)
        season.competitions.append(competition)
        return competition
    }

    /// What a row leaves empty stays as it is.
    private func updating(
        _ old: ClubMatch?, to listed: ClubMatch, from row: FixtureRow, in calendar: VenueCalendar, at now: Date
    ) -> ClubMatch {
        var match = old ?? listed
        let hasMoved = match.day(in: calendar) != row.day
        match.schedule(on: row.day, at: row.time ?? (hasMoved ? nil : match.time(in: calendar)), in: calendar)
        // What has been recorded of it goes by its sides.
        if match.taps.isEmpty { match.teams = listed.teams }
        match.place = row.place ?? match.place
        match.callOff = row.callOff ?? (hasMoved || row.score != nil ? nil : match.callOff)
        if match.callOff == nil { match.reason = nil }
        match.importID = row.id ?? match.importID
        match.importState = row.fingerprint
        let score = match.teams == listed.teams.swapped ? row.score?.swapped : row.score
        if let score, season.play(of: match).result != score { match.taps.append(match.typed(.result(score), at: now)) }
        return match
    }
}
