import Club
import FoundationEssentials
import Settings
import Sheets
import Sport
import Storage

/// Every change to the club's matches goes through here, from the console, a command or a league's calendar.
///
///     try store.write { try MatchWriter($0, settings: settings, now: now).type(.result(score), for: id) }
///
/// It keeps their copies among the seasons up to date, and tells the families.
package struct MatchWriter {
    private let records: ClubRecords
    private let notifier: Notifier
    private let now: Date

    package init(_ records: ClubRecords, settings: Settings, now: Date) {
        self.records = records
        self.now = now
        notifier = Notifier(records, settings: settings, now: now)
    }

    /// Adds a match or changes it. `body` may record more of it before anybody is told.
    @discardableResult
    package func save(_ match: ClubMatch, then body: (ClubMatch.ID) throws -> Void = { _ in }) throws -> ClubMatch.ID {
        let before = try records.clubSeason()
        let id = try records.save(match)
        try body(id)
        try finish(id, since: before)
        return id
    }

    /// Records a score or a result, which also shows that the match was not called off after all.
    package func type(_ action: Tap.Action, for id: ClubMatch.ID) throws {
        guard var match = try records.clubSeason().match(id) else { throw ClubError.changedMeanwhile }
        match.callOff = nil
        match.reason = nil
        try save(match) { try records.add(match.typed(action, at: now), to: $0) }
    }

    /// Changes what is recorded of a match, which `body` gets as it now stands.
    package func record(in id: ClubMatch.ID, _ body: (Play) throws -> Void) throws {
        let before = try records.clubSeason()
        guard let match = before.match(id) else { throw ClubError.changedMeanwhile }
        guard match.callOff == nil else { throw ClubError.calledOff }
        try body(before.play(of: match))
        try finish(id, since: before)
    }

    /// Families are told of what has changed, but not of each new fixture. Returns the id of each change's match.
    @discardableResult
    package func apply(_ plan: FixtureImport) throws -> [ClubMatch.ID] {
        let before = try records.clubSeason()
        let teams = try save(plan.season.teams, over: before)
        var competitions: [Competition.ID: Competition.ID] = [:]
        for var competition in plan.season.competitions where before.competition(competition.id) == nil {
            let draft = exchange(&competition.id, with: .unsaved)
            competitions[draft] = try records.save(competition)
        }
        let ids = try plan.changes.map { change in
            guard change.new != change.old else { return change.new.id }
            var match = change.new
            match.competition = competitions[match.competition] ?? match.competition
            match.teams = Sides { teams[change.new.teams[$0]] ?? change.new.teams[$0] }
            let id = try records.save(match)
            if let result = change.newResult { try records.add(result, to: id) }
            return id
        }
        guard !teams.isEmpty || plan.changes.contains(where: { $0.kind != .unchanged }) else { return ids }
        try records.copyToSeasons(at: now)
        try notifier.announce(ids, since: before, includingNew: false)
        return ids
    }

    /// Saves the teams of a `TeamResolver` that are new or changed, and returns their ids by those that they had.
    package func save(_ teams: [ClubTeam.ID: ClubTeam], over season: ClubSeason) throws -> [ClubTeam.ID: ClubTeam.ID] {
        var ids: [ClubTeam.ID: ClubTeam.ID] = [:]
        for (id, var team) in teams.sorted(by: { $0.key.number > $1.key.number }) where team != season.teams[id] {
            if season.teams[id] == nil { team.id = .unsaved }
            ids[id] = try records.save(team)
        }
        return ids
    }

    private func finish(_ id: ClubMatch.ID, since before: ClubSeason) throws {
        try records.copyToSeasons(only: id, at: now)
        try notifier.announce([id], since: before, includingNew: true)
    }
}
