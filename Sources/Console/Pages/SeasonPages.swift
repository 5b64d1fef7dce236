import Club
import Core

/// Ending a season, with a choice of where each person goes.
enum SeasonPages {
    static let routes: [Route] = Route.inClub(
        .get("/season", .administrator) { try page($0, blankForm($0)) },
        .post("/season", .administrator, end))

    private static let longestName = 30

    /// Suggests a name that ends in this year, because a season is usually closed between spring and autumn.
    private static func blankForm(_ context: RequestContext) throws -> WebForm {
        let year = context.today.year
        let season = try context.store.read { try $0.seasons().first }
        return context.form(["season": season?.id.description, "name": "\(year - 1)/\((year % 100).twoDigits)"])
    }

    private static func people(_ context: RequestContext) throws -> [Account] {
        try context.store.read { try $0.accounts() }.filter { $0.isApproved && !$0.ageGroups.isEmpty }
    }

    private static func field(for person: Account) -> String { "move-\(person.id)" }

    private static func page(_ context: RequestContext, _ typed: WebForm) throws -> Response {
        let words = context.words
        let ageGroups = try context.store.read { try $0.ageGroups() }
        var form = typed
        let choices = try people(context).map { person in
            if !form.isChecked(field(for: person)) { form[field(for: person)] = SeasonMove(usualFor: person).rawValue }
            let moves = SeasonMove.allCases.map { move in
                let names = ageGroups.names(of: move.applied(to: person.ageGroups, among: ageGroups))
                return (
                    move.rawValue,
                    words.describe(move, to: names.isEmpty ? words.noLevel : names.joined(separator: ", "))
                )
            }
            return form.menu(
                field(for: person), person.name, moves, hint: words.summary(of: person, ageGroups: ageGroups))
        }
        return context.page(
            words.newSeason, in: .people, form: form,
            context.postForm(
                to: "/season", "<p>\(words.newSeasonWarning)</p>", form.hiddenField("season"), "\(choices)",
                form.input("name", words.endingSeasonName, "required"), .button(words.startNewSeason, style: "danger")))
    }

    private static func end(_ context: RequestContext) throws -> Response {
        var form = context.form
        let name = form.requiredLine("name", limit: longestName)
        var moves: [Account.ID: SeasonMove] = [:]
        for person in try people(context) {
            moves[person.id] = form.optional(field(for: person), context.words.notInTheList, SeasonMove.init(rawValue:))
        }
        guard form.isAccepted else { return try page(context, form) }
        try context.store.write {
            try $0.endSeason(Season.ID(form["season"]) ?? .unsaved, as: name, moving: moves, at: context.now)
        }
        return .done(.seasonStarted, at: "/people")
    }
}
