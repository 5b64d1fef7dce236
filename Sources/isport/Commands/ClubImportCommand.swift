import Club
import ClubChanges
import Core
import FoundationEssentials
import Settings
import Sheets
import Sport
import Storage
import Wording

enum ClubImportCommand: Subcommand {
    private static let dryRun = Option(name: "--dry-run", help: "Only list the changes")
    private static let team = Option(
        name: "--team", value: "NAME", help: "The club's own team; by default the one in most rows. Repeats")
    private static let competition = Option(
        name: "--competition", value: "NAME", help: "Put every match in this competition")
    private static let dates = Option(
        name: "--dates", value: "ORDER", help: "day-first or month-first, where the sheet does not show which")

    static let name = "club import"
    static let summary = "Import the club's fixtures and results from CSV or iCalendar"
    static let operands = ["FILE"]
    static let options = [dryRun, team, competition, dates, .json]

    private static let words = ConsoleWording(Wording())

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(fileIsOptional: true)
        let path = arguments.operands[0]
        do {
            let rows = try rows(at: path, arguments, app)
            let options = try importOptions(arguments, for: rows, app)
            let now = app.clock.now().date
            func plan(in records: ClubRecords?) throws -> FixtureImport {
                try FixtureImport(
                    rows, into: records?.clubSeason() ?? ClubSeason(), archived: records?.archivedMatches() ?? [],
                    options: options,
                    in: app.settings.calendar, at: now)
            }
            guard !arguments.has(dryRun) else {
                return try report(app.club.read(plan) ?? plan(in: nil), ids: [], arguments, app)
            }
            let (applied, ids) = try app.club.write { records in
                let plan = try plan(in: records)
                return (plan, try MatchWriter(records, settings: app.settings, now: now).apply(plan))
            }
            try report(applied, ids: ids, arguments, app)
            app.warnIfClubMatchesAreHidden()
        } catch let error where error is SheetProblem || error is ClubError {
            let hint =
                if case SheetProblem.ambiguousDate = error { "; give --dates day-first or --dates month-first" } else {
                    ""
                }
            throw Failure("\(path): \(words.describe(importError: error))\(hint)")
        }
    }

    /// One row that cannot be read stops them all.
    private static func rows(at path: String, _ arguments: Arguments, _ app: Dependencies) throws -> [FixtureRow] {
        let order = try arguments.value(dates, expected: "day-first or month-first", read: DateOrder.init(rawValue:))
        let largest = Sheet<FixtureColumn>.largestFile
        guard let size = try? OpenFile(path: path).size else { throw Failure("cannot read \(path)") }
        guard size <= largest else { throw Failure("\(path): " + words.fileTooLarge(megabytes: largest >> 20)) }
        let sheet = try Sheet(fixtures: Data(contentsOf: URL(filePath: path)), in: app.settings.calendar)
        let contents = try sheet.fixtures(order: order, today: app.settings.calendar.date(at: app.clock.now().date))
        if let problem = contents.problems.first { throw problem }
        guard !contents.values.isEmpty else { throw SheetProblem.noRows }
        let unused = sheet.unusedColumns.map(sheet.name(ofColumn:))
        if !unused.isEmpty { Log.write(words.unusedColumns(unused.joined(separator: ", "))) }
        for row in contents.skipped { Log.write("left out row \(row.number), which is no new match: \(row.excerpt)") }
        return contents.values
    }

    private static func importOptions(_ arguments: Arguments, for rows: [FixtureRow], _ app: Dependencies) throws
        -> FixtureImport.Options
    {
        var options = FixtureImport.Options(
            unnamedCompetition: ConsoleWording(Wording(language: app.settings[.language])).friendlies)
        options.competition = try arguments.value(
            competition, expected: "a name of at most \(ClubTeam.longestName) characters"
        ) {
            (1...ClubTeam.longestName).contains($0.asOneLine.unicodeScalars.count) ? $0.asOneLine : nil
        }
        let names = rows.flatMap { [$0.teams.home, $0.teams.away] }.uniqued()
        for name in arguments.all(team) where !names.contains(where: { $0.nameKey == name.nameKey }) {
            throw UsageError("--team: no row has \(name.debugDescription)" + name.suggestion(among: names))
        }
        options.ownTeams = arguments.has(team) ? arguments.all(team) : nil
        return options
    }

    /// `ids` has one for each change, unless nothing was saved.
    private static func report(_ plan: FixtureImport, ids: [ClubMatch.ID], _ arguments: Arguments, _ app: Dependencies)
        throws
    {
        for question in plan.questions where question.competition == nil {
            Log.write(
                "warning: \(question.name) is taken for a new team, although it is like \(question.candidates.joined(separator: " and "))"
            )
        }
        if !arguments.has(team), let own = plan.ownTeams.first {
            Log.write("the club's own team is taken to be \(own); --team names another")
        }
        let now = app.clock.now().date
        let rows = plan.changes.enumerated().map { index, change in
            let id = ids.isEmpty ? change.old?.id : ids[index]
            return (
                change: change, id: id.map(ClubSource.id(of:)),
                new: plan.season.match(change.new, for: .withoutNames, at: now),
                old: change.old.map { plan.season.match($0, for: .withoutNames, at: now) }
            )
        }
        let json = rows.map { row -> JSON in
            let teams = Sides<JSON> { ["name": row.new.teams[$0].name, "score": row.new.score?[$0]] }
            return [
                "change": row.change.kind.rawValue, "id": row.id, "league": row.new.league.name,
                "kickoff": row.new.kickoff.iso8601,
                "time_known": row.new.isTimeKnown, "home": teams.home, "away": teams.away,
            ]
        }
        let lines = rows.map {
            [
                $0.change.kind.rawValue, $0.id ?? "", words.wording.title(of: $0.new),
                words.imported($0.new, over: $0.old, in: app.settings.calendar),
            ]
        }
        let counts = FixtureImport.Change.Kind.allCases.map { kind in
            "\(plan.changes.count { $0.kind == kind }) \(kind.rawValue)"
        }
        let summary = counts.joined(separator: ", ") + (arguments.has(dryRun) ? "; nothing was saved" : "")
        try arguments.output(json: json, orText: "\(TextTable(lines))\n\(summary)")
    }
}

extension Dependencies {
    func warnIfClubMatchesAreHidden() {
        if !settings.showsClubMatches {
            Log.write("warning: the club's matches are not shown here until club.enabled = yes")
        }
    }
}
