import Club
import Core

/// Adding one player to the ranking, and changing or removing one.
enum RankingEditor {
    static let routes: [Route] = Route.inClub(
        .get("/ranking/new", .tutor) { context in
            let own = try context.ownAgeGroups()
            let form = context.form([
                "goals": "0", "points": "0", "level": own.count == 1 ? own[0].id.description : nil,
            ])
            return try editor(context, form, for: nil)
        },
        .post("/ranking/new", .tutor) { try save($0, over: nil) },
        .get("/ranking/*/edit", .tutor, edit),
        .post("/ranking/*/edit", .tutor) { try save($0, over: ownPlayer($0)) },
        .post("/ranking/*/remove", .tutor) { context in
            let id = try ownPlayer(context).id
            try context.store.erase { try $0.remove(id) }
            return .done(.removed, at: "/ranking")
        })

    /// The one that the path names, unless another is named.
    static func ownPlayer(_ context: RequestContext, id: String? = nil) throws -> RankedPlayer {
        let players = try context.store.read { try $0.rankedPlayers() }
        guard let player = players.first(where: { $0.id.description == id ?? context.parameter }) else {
            throw Rejection.notFound
        }
        guard try context.me().mayManage(player.ageGroup) else { throw Rejection.forbidden }
        return player
    }

    private static func edit(_ context: RequestContext) throws -> Response {
        let old = try ownPlayer(context)
        let form = context.form([
            "revision": String(old.revision), "name": old.surname == nil ? old.name : old.personName.first,
            "surname": old.surname, "level": old.ageGroup?.description,
            "goals": String(old.goals),
            "points": String(old.points),
            "account": old.account?.description,
        ])
        return try editor(context, form, for: old)
    }

    private static func editor(_ context: RequestContext, _ form: WebForm, for old: RankedPlayer?) throws -> Response {
        let words = context.words
        let figure: HTML = #"required inputmode="numeric""#
        let fields = context.postForm(
            to: context.request.path, form.hiddenField("revision"),
            .pair(form.input("name", words.name), form.input("surname", words.surname)),
            "\(try old.map { HTML.note(words.onTheWall(as: try context.publicNames(in: context.clubSeason())[$0.personName])) })",
            form.ageGroupMenu(try context.ownAgeGroups()),
            form.accountMenu(try context.linkableAccounts(keeping: old?.account), hint: words.linkedAccountHint),
            #"<div class="pair">\#(form.input("goals", words.goals, figure))\#(form.input("points", words.points, figure))</div>"#,
            .button(words.save))
        let removal = old.map {
            context.postForm(
                to: "/ranking/\($0.id)/remove", style: "", .button(words.removeFromRanking, style: "danger wide"))
        }
        return context.page(old?.name ?? words.addToRanking, in: .ranking, form: form, "\(fields)\(removal)")
    }

    private static func save(_ context: RequestContext, over old: RankedPlayer?) throws -> Response {
        var form = context.form
        let people = try context.linkableAccounts(keeping: old?.account)
        let account = form.choice("account", among: people)
        if form["name"].asOneLine.isEmpty, let account { form["name"] = account.name }
        var player = old ?? RankedPlayer(name: "")
        player.name = form.personName()
        player.surname = nil
        if let surname = form.line("surname", limit: RankedPlayer.longestName - player.name.unicodeScalars.count - 1) {
            player.personName = PersonName(first: player.name, surname: surname)
        }
        if form.values["level"] != nil { player.ageGroup = form.choice("level", among: try context.ownAgeGroups())?.id }
        player.account = account?.id
        player.goals = form.number("goals", in: RankedPlayer.scores) ?? 0
        player.points = form.number("points", in: RankedPlayer.scores) ?? 0
        if let old, form.revision != old.revision {
            form.refuseAsStale(currentRevision: old.revision, now: "\(old.name): \(context.words.tally(old))")
        }
        guard form.isAccepted else { return try editor(context, form, for: old) }
        do {
            try context.store.write { try $0.save([player]) }
            return .done(.saved, at: "/ranking")
        } catch let error as ClubError {
            form.refuse(error == .accountInRanking ? "account" : "name", context.words.describe(error))
            return try editor(context, form, for: old)
        }
    }
}
