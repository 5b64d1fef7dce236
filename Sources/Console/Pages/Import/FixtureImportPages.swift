import Club
import ClubChanges
import Core
import FoundationEssentials
import Sheets
import Sport

/// Fixtures and results from a spreadsheet or a league's calendar, and the calendars that are read again daily.
struct FixtureImportPages: SheetImport {
    static let path: String = "\(MatchPages.path)/import"

    static let routes: [Route] = Route.inClub(
        .get(path, .administrator) { try FixtureImportPages(context: $0).start($0.form([:])) },
        .postSheet(path, .administrator) { context in
            let pages = FixtureImportPages(context: context)
            return try pages.receive(startAgain: pages.start)
        },
        .post("\(MatchPages.path)/calendars/*/remove", .administrator) { context in
            try context.store.write { try $0.remove(LeagueCalendar.ID(context.parameter) ?? .unsaved) }
            return .done(.removed, at: path)
        })

    let context: RequestContext
    let tab: Tab = .activities
    let donePath: String = MatchPages.path
    var title: String { context.words.importFixtures }
    var note: String { context.words.importFixturesNote }

    private func start(_ form: WebForm) throws -> Response {
        let words = context.words
        let rows = try context.store.read { try $0.leagueCalendars() }.map { calendar in
            let removal = context.postForm(
                to: "\(MatchPages.path)/calendars/\(calendar.id)/remove", style: "", .button(words.remove, style: ""))
            let age = context.wording.updated(secondsAgo: max(0, context.now.timeIntervalSince(calendar.lastRead)))
            return HTML.item(calendar.address, detail: calendar.failure ?? age, removal)
        }
        return firstPage(
            form,
            more: form.input(
                "address", words.calendarAddress, hint: words.calendarAddressHint,
                #"inputmode="url" autocapitalize="none""#),
            after: .section(words.readDaily, rows))
    }

    func name(of column: FixtureColumn) -> String {
        let words = context.words
        return switch column {
        case .date: words.date
        case .time: context.wording.kickoff
        case .home: words.homeTeam
        case .away: words.awayTeam
        case .match: words.bothTeams
        case .competition: context.wording.competition
        case .homeGoals: "\(words.goals) · \(words.homeTeam)"
        case .awayGoals: "\(words.goals) · \(words.awayTeam)"
        case .score: words.result
        case .place: words.place
        case .status: words.status
        case .id: "UID"
        }
    }

    /// An address is fetched once, and its text then travels in the form as any sheet's does.
    func read(_ file: Data, form: inout WebForm) throws -> Sheet<FixtureColumn> {
        guard file.isEmpty, form.isChecked("address") else {
            if !form.isChecked("state") { form["address"] = "" }
            return try Sheet(fixtures: file, in: context.calendar)
        }
        guard let address = LeagueCalendar.address(from: form["address"]) else { throw SheetProblem.notACalendar }
        return try Sheet(fixtures: context.console.catalogue.calendar(address), in: context.calendar)
    }

    func preview(of sheet: Sheet<FixtureColumn>, form: inout WebForm) throws -> ImportPreview {
        let words = context.words
        var preview = ImportPreview()
        preview.questions = [form.hiddenField("address")]
        let order = DateOrder(rawValue: form["dates"])
        do { _ = try sheet.fixtures(today: context.today) } catch {
            preview.ask(
                "dates", words.describe(error),
                [(DateOrder.dayFirst.rawValue, words.dayFirst), (DateOrder.monthFirst.rawValue, words.monthFirst)],
                in: form)
            guard order != nil else { return preview }
        }
        let contents = try sheet.fixtures(order: order, today: context.today)
        preview.note(contents)

        let (season, archived, ageGroups) = try context.store.read {
            try ($0.clubSeason(), $0.archivedMatches(), $0.ageGroups())
        }
        var options = FixtureImport.Options(unnamedCompetition: context.inVenueLanguage.words.friendlies)
        options.competition = form.line("competition", limit: ClubTeam.longestName)
        options.ownTeams = form.values["own"]?.filter { !$0.isEmpty }
        options.ageGroup = form.choice("level", among: ageGroups)?.id
        options.answers = form.teamAnswers
        let plan = try FixtureImport(
            contents.values, into: season, archived: archived, options: options, in: context.calendar, at: context.now)

        form["own"] = plan.ownTeams.first ?? ""
        preview.questions += [
            form.input("competition", context.wording.competition, hint: words.competitionHint),
            .pair(
                form.menu("own", words.newOwnTeam, [("", "–")] + plan.teamNames.map { ($0, $0) }),
                form.ageGroupMenu(ageGroups)),
        ]
        preview.ask(plan.questions, in: form)
        preview.sections = sections(of: plan, over: season)
        preview.revisions = plan.changes.compactMap { $0.old.map { "\($0.id):\($0.revision)" } }

        let calendar = LeagueCalendar.address(from: form["address"]).map {
            LeagueCalendar(address: $0, competition: options.competition, lastRead: context.now)
        }
        guard
            calendar != nil || plan.season.teams != season.teams
                || plan.changes.contains(where: { $0.kind != .unchanged })
        else { return preview }
        preview.save = { records in
            try MatchWriter(records, settings: context.settings, now: context.now).apply(plan)
            if let calendar { try records.save(calendar) }
        }
        return preview
    }

    private func sections(of plan: FixtureImport, over season: ClubSeason) -> [ImportPreview.Section] {
        let words = context.words
        func lines(_ kind: FixtureImport.Change.Kind) -> [(title: String, detail: String)] {
            plan.changes.filter { $0.kind == kind }.map { change in
                let new = plan.season.match(change.new, for: .scorer(nil), at: context.now)
                let old = change.old.map { plan.season.match($0, for: .scorer(nil), at: context.now) }
                return (context.wording.title(of: new), words.imported(new, over: old, in: context.calendar))
            }
        }
        let teams = plan.season.sortedTeams.filter { season.teams[$0.id]?.isOwn != $0.isOwn }
        let competitions = plan.season.competitions.filter { season.competition($0.id) == nil }
        return [
            .init(title: words.movedRows, lines: lines(.moved)),
            .init(title: words.changedRows, lines: lines(.changed)),
            .init(title: words.newRows, lines: lines(.new)),
            .init(title: words.newTeams, lines: teams.map { ($0.name, $0.isOwn ? words.ownTeam : words.opponent) }),
            .init(title: words.newCompetitions, lines: competitions.map { ($0.name, "") }),
            .init(title: words.unchangedRows, lines: lines(.unchanged), isFolded: true),
        ]
    }
}
