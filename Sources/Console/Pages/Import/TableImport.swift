import Club
import ClubChanges
import Core
import Sheets

/// A league's whole table from a spreadsheet, or pasted from its site.
struct TableImport: SheetImport {
    static let routes: [Route] = Route.inClub(
        .get("\(CompetitionPages.path)/*/import", .administrator) { try TableImport($0).firstPage($0.form([:])) },
        .postSheet("\(CompetitionPages.path)/*/import", .administrator) { context in
            let page = try TableImport(context)
            return try page.receive { page.firstPage($0) }
        })

    let context: RequestContext
    let tab: Tab = .activities
    private let competition: Competition

    init(_ context: RequestContext) throws {
        self.context = context
        competition = try CompetitionPages.competition(context)
    }

    var title: String { competition.name }
    var note: String { context.words.importTableNote }
    var donePath: String { "\(CompetitionPages.path)/\(competition.id)" }

    func name(of column: TableColumn) -> String {
        let words = context.words
        return switch column {
        case .team: words.name
        case .points: words.points
        case .played: words.played
        case .goalsFor: words.goalsFor
        case .goalsAgainst: words.goalsAgainst
        case .goalDifference: words.goalDifference
        }
    }

    func preview(of sheet: Sheet<TableColumn>, form: inout WebForm) throws -> ImportPreview {
        let words = context.words
        let season = try context.clubSeason()
        let contents = sheet.standings()
        var preview = ImportPreview()
        preview.note(contents)

        var resolver = TeamResolver(season, answers: form.teamAnswers)
        let listed = Set(contents.values.map(\.team.nameKey))
        var table = EnteredTable()
        for (name, figures) in contents.values {
            let id = try resolver.team(named: name, in: competition, apartFrom: listed)
            guard table[id] == nil else { throw ClubError.nameTaken }
            var row = season.enteredTables[competition.id]?[id] ?? EnteredTable.Row(team: id)
            row.figures = figures
            table.rows.append(row)
        }
        if !form.isChecked("date") { form["date"] = context.today.description }
        table.date = form.tableDate(at: context.now, in: context.calendar)
        preview.questions = [form.tableDateInput()]
        preview.ask(resolver.questions, in: form)

        let lines = zip(table.rows, contents.values).map { row, listed in
            let figures = listed.figures
            let isNew = season.teams[row.team] == nil
            let detail =
                "\(words.points) \(figures.points) · \(words.played) \(figures.played) · \(words.goals) \(figures.goalsFor):\(figures.goalsAgainst)"
            return (title: resolver.teams[row.team]?.name ?? "", detail: detail + (isNew ? " · \(words.aNewTeam)" : ""))
        }
        preview.sections = [.init(title: context.wording.table, lines: lines)]
        guard !lines.isEmpty else { return preview }
        preview.save = { [resolver] records in
            let ids = try MatchWriter(records, settings: context.settings, now: context.now).save(
                resolver.teams, over: season)
            for index in table.rows.indices {
                table.rows[index].team = ids[table.rows[index].team] ?? table.rows[index].team
            }
            try records.save(table, of: competition.id)
            try records.copyToSeasons(at: context.now)
        }
        return preview
    }
}
