import Club
import Core
import FoundationEssentials
import Sport

/// Typing in deductions, and the league's own figures where the club does not have every result.
enum TableEditor {
    static let routes: [Route] = Route.inClub(
        .get("\(CompetitionPages.path)/*/table", .administrator, show),
        .post("\(CompetitionPages.path)/*/table", .administrator, save))

    private static let figureFields = ["played", "for", "against", "points"]

    /// A digest of the table, to detect that someone else changed it while the form was open.
    private static func state(of table: EnteredTable?) throws -> String {
        Secret.digest(of: try table?.jsonLine() ?? "")
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let table = try context.clubSeason().enteredTables[CompetitionPages.competition(context).id]
        var form = context.form([
            "state": try state(of: table), "date": context.calendar.day(at: table?.date ?? context.now).description,
        ])
        for row in table?.rows ?? [] {
            let figures = row.figures.map { [$0.played, $0.goalsFor, $0.goalsAgainst, $0.points] } ?? []
            for (field, figure) in zip(figureFields, figures) { form["\(field)-\(row.team)"] = String(figure) }
            if row.deduction != 0 { form["deduction-\(row.team)"] = String(row.deduction) }
        }
        return try page(context, form)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let competition = try CompetitionPages.competition(context)
        let labels = zip(
            figureFields + ["deduction"],
            [words.played, words.goalsFor, words.goalsAgainst, words.points, words.deduction])
        let rows = try context.clubSeason().teams(in: competition).map { team -> HTML in
            let inputs = labels.map { form.input("\($0)-\(team.id)", $1, #"inputmode="numeric""#) }
            return #"<fieldset><legend>\#(team.name)</legend><div class="figures">\#(inputs)</div></fieldset>"#
        }
        let fields = context.postForm(
            to: context.request.path, "<p>\(words.tableNote)</p>\(rows)", form.hiddenField("state"),
            form.tableDateInput(), .button(words.save))
        return context.page(
            competition.name, in: .activities, form: form,
            "\(HTML.link(words.importTheTable, to: "\(CompetitionPages.path)/\(competition.id)/import", style: "wide"))\(if: !rows.isEmpty, fields)"
        )
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        let competition = try CompetitionPages.competition(context)
        let season = try context.clubSeason()
        let old = season.enteredTables[competition.id]
        var table = EnteredTable()
        table.rows = rows(in: &form, of: season.teams(in: competition))
        table.date = form.tableDate(at: context.now, in: context.calendar)
        // Typing a deduction must not count in this afternoon's match.
        if let date = old?.date, context.calendar.day(at: date).description == form["date"],
            old?.rows.compactMap(\.figures) == table.rows.compactMap(\.figures)
        {
            table.date = date
        }
        if try form["state"] != state(of: old) {
            form["state"] = try state(of: old)
            form.refuse(context.words.changedMeanwhile(now: context.wording.table), status: 409)
        }
        guard form.isAccepted else { return try page(context, form) }
        try context.store.write { records in
            try records.save(table, of: competition.id)
            try records.copyToSeasons(at: context.now)
        }
        return .done(.saved, at: "\(CompetitionPages.path)/\(competition.id)")
    }

    /// A team with nothing typed has no row.
    private static func rows(in form: inout WebForm, of teams: [ClubTeam]) -> [EnteredTable.Row] {
        let most = EnteredTable.Figures.most
        return teams.compactMap { team in
            func number(_ field: String, from least: Int = 0, isRequired: Bool = false) -> Int {
                let name = "\(field)-\(team.id)"
                return isRequired || form.isChecked(name) ? form.number(name, in: least...most) ?? 0 : 0
            }
            var row = EnteredTable.Row(team: team.id)
            row.deduction = number("deduction")
            guard figureFields.contains(where: { form.isChecked("\($0)-\(team.id)") }) else {
                return row.deduction == 0 ? nil : row
            }
            var figures = EnteredTable.Figures()
            figures.played = number("played", isRequired: true)
            figures.goalsFor = number("for")
            figures.goalsAgainst = number("against")
            figures.points = number("points", from: -most, isRequired: true)
            row.figures = figures
            return row
        }
    }
}

extension WebForm {
    func tableDateInput() -> HTML {
        input("date", words.countsMatchesUpTo, type: "date", hint: words.laterResultsAreAdded, "required")
    }

    /// The end of the day that was typed, or now if that is sooner.
    mutating func tableDate(at now: Date, in calendar: VenueCalendar) -> Date? {
        required("date", words.notADate) { Day(text: $0) }.map { min(now, calendar.span(of: $0).upperBound - 1) }
    }
}
