import Club
import Core
import FoundationEssentials
import Sheets
import Storage

/// The ranking to and from a spreadsheet. An import adds names, replaces the figures of known ones, and removes nobody.
struct RankingImport: SheetImport {
    static let routes: [Route] = Route.inClub(
        .get("/ranking/export", .tutor, export),
        .get("/ranking/import", .tutor) { RankingImport(context: $0).firstPage($0.form([:])) },
        .postSheet("/ranking/import", .tutor) { context in
            let page = RankingImport(context: context)
            return try page.receive { page.firstPage($0) }
        })

    /// The choice that makes a level of the sheet's name.
    private static let newLevel = "new"

    let context: RequestContext
    let tab: Tab = .ranking
    let donePath: String = "/ranking"
    var title: String { context.words.importCSV }
    var note: String { context.words.importNote }

    private static func export(_ context: RequestContext) throws -> Response {
        let season = try RankingPages.archivedSeason(context)
        let (players, ageGroups) = try context.store.read { try ($0.rankedPlayers(in: season?.id), $0.ageGroups()) }
        let text = try Ranking(players).csv(separator: context.wording.language.csvSeparator, ageGroups: ageGroups)
        return .download(Data(text.utf8), type: "text/csv; charset=utf-8", named: "ranking-\(context.today).csv")
    }

    func name(of column: RankingColumn) -> String {
        let words = context.words
        return switch column {
        case .firstName: words.firstName
        case .surname: words.surname
        case .name: words.name
        case .goals: words.goals
        case .points: words.points
        case .level: words.oneLevel
        }
    }

    func preview(of sheet: Sheet<RankingColumn>, form: inout WebForm) throws -> ImportPreview {
        let words = context.words
        let me = try context.me()
        var preview = ImportPreview()
        let rows = rows(of: sheet, form: &form, preview: &preview)
        let levels = try levels(in: rows, form: &form, preview: &preview)
        let current = try context.store.read { try $0.rankedPlayers() }

        var unclaimed = Dictionary(grouping: current, by: \.personName.key)
        var changes: [(old: RankedPlayer?, new: RankedPlayer)] = []
        for row in rows {
            // The words may be in another order, unless that makes another player's name.
            let alike = unclaimed[row.name.key] ?? []
            let old =
                alike.first { $0.personName.full.nameKey == row.name.full.nameKey }
                ?? (alike.count == 1 ? alike[0] : nil)
            unclaimed[row.name.key]?.removeAll { $0.id == old?.id }
            var new = old ?? RankedPlayer(name: row.wholeName ?? "")
            let knowsBetter = !sheet.hasWholeNames && new.personName.first.nameKey != row.name.first.nameKey
            if knowsBetter || new.name.isEmpty { new.personName = row.name }
            new.goals = row.goals ?? new.goals
            new.points = row.points ?? new.points
            new.ageGroup = row.level.flatMap { levels[$0.nameKey]?.id } ?? new.ageGroup
            if new == old || me.mayManage(old?.ageGroup) && me.mayManage(new.ageGroup) {
                changes.append((old, new))
            } else {
                preview.problems.append(.otherLevel(new.name, row: row.number))
            }
        }

        let changed = changes.filter { $0.old != $0.new }
        let others = current.filter { player in !changed.contains { $0.new.id == player.id } }
        let names = try context.clubSeason().publicNames(
            with: others + changed.map(\.new), in: context.settings[.wallNames])
        func lines(_ isWanted: (_ old: RankedPlayer?, _ new: RankedPlayer) -> Bool) -> [(title: String, detail: String)]
        {
            changes.filter(isWanted).map { old, new in
                let figures = ([old].compactMap { $0 }.map(words.tally) + [words.tally(new)]).uniqued().joined(
                    separator: " → ")
                let level = levels.values.first { $0.id == new.ageGroup }?.name
                return (
                    new.name,
                    [figures, level, words.onTheWall(as: names[new.personName])].compactMap { $0 }.joined(
                        separator: " · ")
                )
            }
        }
        preview.sections = [
            .init(title: words.newRows, lines: lines { old, _ in old == nil }),
            .init(title: words.changedRows, lines: lines { $0 != nil && $0 != $1 }),
            .init(title: words.unchangedRows, lines: lines { $0 == $1 }, isFolded: true),
        ]
        preview.revisions = changed.map { "\($0.new.id):\($0.new.revision):\($0.new.personName.first)" }
        if !changed.isEmpty { preview.save = { try save(changed.map(\.new), levels: Array(levels.values), in: $0) } }
        return preview
    }

    private func rows(of sheet: Sheet<RankingColumn>, form: inout WebForm, preview: inout ImportPreview) -> [RankingRow]
    {
        let words = context.words
        if sheet.hasWholeNames {
            if !form.isChecked("order") { form["order"] = sheet.likelyOrder?.rawValue ?? "" }
            preview.ask("order", words.orderOfNames, form.nameOrders, in: form)
        }
        if let fraction = sheet.firstFraction {
            preview.ask(
                "rounding", words.isNotWhole(fraction), [("down", words.roundDown), ("up", words.roundUp)], in: form)
        }
        let contents = sheet.players(
            order: PersonName.Order(rawValue: form["order"]) ?? .firstNameFirst,
            rounding: form["rounding"] == "up" ? .up : .down)
        preview.note(contents)
        return contents.values
    }

    /// The age group for each name that the sheet has for one, by its key. One that is to be made has a negative id.
    private func levels(in rows: [RankingRow], form: inout WebForm, preview: inout ImportPreview) throws -> [String:
        AgeGroup]
    {
        let words = context.words
        let known = try context.store.read { try $0.ageGroups() }
        let own = try context.ownAgeGroups()
        let mayAdd = context.accessLevel == .administrator
        let names = rows.compactMap(\.level).uniqued(by: \.nameKey)
        guard names.count <= AgeGroup.most else { throw ClubError.tooMany(most: AgeGroup.most) }
        var levels: [String: AgeGroup] = [:]
        for (name, number) in zip(names, 1...) {
            levels[name.nameKey] = known.first { $0.name.nameKey == name.nameKey }
            guard levels[name.nameKey] == nil else { continue }
            let field = "level-\(name.nameKey.fingerprint)"
            if form.values[field] == nil, mayAdd { form[field] = Self.newLevel }
            let choices =
                (mayAdd ? [(Self.newLevel, words.newLevel)] : []) + [("", words.noLevel)]
                + own.map { ($0.id.description, $0.name) }
            preview.questions.append(form.menu(field, words.whichLevelIs(name), choices))
            let isNew = mayAdd && form[field] == Self.newLevel
            levels[name.nameKey] = isNew ? AgeGroup(id: RowID(-number), name: name) : form.choice(field, among: own)
        }
        return levels
    }

    private func save(_ changed: [RankedPlayer], levels: [AgeGroup], in records: ClubRecords) throws {
        var players = changed
        for level in levels.filter({ $0.id.number < 0 }).sorted(by: { $0.id.number > $1.id.number }) {
            let id = try records.addAgeGroup(named: level.name)
            for index in players.indices where players[index].ageGroup == level.id { players[index].ageGroup = id }
        }
        try records.save(players)
    }
}
