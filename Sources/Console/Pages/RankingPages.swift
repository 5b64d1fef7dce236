import Club
import Storage
import Wording

/// The ranking, and the tutors' ways of changing it one person at a time.
enum RankingPages {
    static let routes: [Route] = Route.inClub(
        .get("/ranking", .approved, show),
        .get("/ranking/touchline", .tutor, touchline),
        .post("/ranking/*/award", .tutor, award),
        .get("/ranking/new", .tutor) { try editor($0, $0.form(["goals": "0", "points": "0"]), for: nil) },
        .post("/ranking/new", .tutor) { try save($0, over: nil) },
        .get("/ranking/*/edit", .tutor, edit),
        .post("/ranking/*/edit", .tutor) { try save($0, over: contender($0)) },
        .post("/ranking/*/remove", .tutor) { visit in
            let id = try contender(visit).id
            try visit.store.erase { try $0.remove(id) }
            return .done(.removed, at: "/ranking")
        })

    /// The archived season that the query names; nil for the one under way.
    static func archivedSeason(_ visit: Visit) throws -> Season? {
        guard let number = visit.request.query["season"] else { return nil }
        guard let season = try visit.store.read({ try $0.seasons() }).first(where: { $0.id.description == number })
        else {
            throw Rejection.notFound
        }
        return season.name == nil ? nil : season
    }

    private static func contender(_ visit: Visit) throws -> Contender {
        try visit.find { (records, id: Contender.ID) in try records.contenders().first { $0.id == id } }
    }

    private static func show(_ visit: Visit) throws -> Response {
        let (words, me, archived) = (visit.words, try visit.me(), try archivedSeason(visit))
        let (contenders, seasons) = try visit.store.read { try ($0.contenders(in: archived?.id), $0.seasons()) }
        let mayChange = visit.standing >= .tutor && archived == nil
        let rows = Ranking(contenders).rows.map { row -> HTML in
            let (contender, isMine) = (row.contender, row.contender.account == me.id)
            let name: HTML =
                mayChange ? #"<a href="/ranking/\#(contender.id)/edit">\#(contender.name)</a>"# : "\(contender.name)"
            return """
                <tr\(if: isMine, #" class="mine""#)><td><b class="rank rank-\(row.rank)">\(row.rank)</b></td>
                <th scope="row">\(name)\(if: isMine, #" <span class="tag">\#(words.you)</span>"#)</th>
                <td>\(contender.goals)</td><td>\(contender.points)</td></tr>
                """
        }
        let table: HTML = """
            <table class="ranking"><thead><tr><th>#</th><th>\(words.name)</th><th>\(words.goals)</th><th>\(words.points)</th></tr></thead>
            <tbody>\(rows)</tbody></table>
            """
        let files: HTML = """
            <div class="pair">\(if: mayChange, .link(words.importCSV, to: "/ranking/import"))
            \(HTML.link(words.exportCSV, to: "/ranking/export" + (archived.map { "?season=\($0.id)" } ?? "")))</div>
            """
        let others = seasons.filter { $0.id != archived?.id ?? seasons.first?.id }.map { season in
            HTML.row(season.name ?? words.thisSeason, detail: "", to: "/ranking?season=\(season.id)")
        }
        return visit.page(
            archived?.name ?? words.ranking, in: .ranking,
            action: mayChange ? .link(words.add, to: "/ranking/new", style: "primary") : nil,
            """
            \(if: mayChange && !rows.isEmpty, .list([.row(words.touchline, detail: words.touchlineNote, to: "/ranking/touchline")]))
            \(rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : table)\(if: visit.standing >= .tutor, files)
            \(if: !others.isEmpty, "<h2>\(words.otherSeasons)</h2>\(HTML.list(others))")
            """)
    }

    /// By name, so that no row moves from under a finger.
    private static func touchline(_ visit: Visit) throws -> Response {
        let words = visit.words
        let contenders = try visit.store.read { try $0.contenders() }
        let rows = contenders.sorted { Contender.key(of: $0.name) < Contender.key(of: $1.name) }.map {
            contender -> HTML in
            let buttons = visit.posting(
                to: "/ranking/\(contender.id)/award", style: "award",
                #"<button name="one" value="goal" aria-label="+1 \#(words.goal): \#(contender.name)">+1<small>\#(words.goal)</small></button>"#,
                #"<button name="one" value="point" aria-label="+1 \#(words.point): \#(contender.name)">+1<small>\#(words.point)</small></button>"#
            )
            return """
                <li id="row-\(contender.id)"><a href="/ranking/\(contender.id)/edit"><span><b>\(contender.name)</b>
                <small aria-live="polite">\(words.tally(contender))</small></span></a>\(buttons)</li>
                """
        }
        return visit.page(
            words.touchline, in: .ranking, rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : .list(rows))
    }

    private static func award(_ visit: Visit) throws -> Response {
        let (id, one) = (try contender(visit).id, visit.form["one"])
        guard ["goal", "point"].contains(one) else { throw Rejection.staleForm }
        try visit.store.write { try $0.award(goals: one == "goal" ? 1 : 0, points: one == "point" ? 1 : 0, to: id) }
        return .redirect(to: "/ranking/touchline", fragment: "row-\(id)")
    }

    private static func edit(_ visit: Visit) throws -> Response {
        let old = try contender(visit)
        let form = visit.form([
            "revision": String(old.revision), "name": old.name, "goals": String(old.goals),
            "points": String(old.points),
            "account": old.account?.description,
        ])
        return try editor(visit, form, for: old)
    }

    /// The people on the tutor's levels, and whoever the row already belongs to.
    private static func accounts(_ visit: Visit, for old: Contender?) throws -> [Account] {
        let me = try visit.me()
        return try visit.store.read { try $0.accounts() }.filter {
            $0.isApproved && (me.isAdministrator || !$0.levels.isDisjoint(with: me.levels) || $0.id == old?.account)
        }
    }

    private static func editor(_ visit: Visit, _ form: Form, for old: Contender?) throws -> Response {
        let words = visit.words
        let people =
            [("", words.noAccount)]
            + (try accounts(visit, for: old).map { ($0.id.description, "\($0.name) (\($0.username))") })
        let figure: HTML = #"required inputmode="numeric""#
        let fields = visit.posting(
            to: visit.request.path, form.carry("revision"), form.input("name", words.name, hint: words.nameHint),
            form.menu("account", words.account, people, hint: words.linkedAccountHint),
            #"<div class="pair">\#(form.input("goals", words.goals, figure))\#(form.input("points", words.points, figure))</div>"#,
            .button(words.save))
        let removal = old.map {
            visit.posting(
                to: "/ranking/\($0.id)/remove", style: "", .button(words.removeFromRanking, style: "danger wide"))
        }
        return visit.page(old?.name ?? words.addToRanking, in: .ranking, form: form, "\(fields)\(removal)")
    }

    private static func save(_ visit: Visit, over old: Contender?) throws -> Response {
        var form = visit.form
        let people = try accounts(visit, for: old)
        let account = form.optional("account", visit.words.notInTheList) { id in
            people.first { $0.id.description == id }
        }
        if form["name"].asOneLine.isEmpty, let account { form["name"] = account.name }
        var contender = old ?? Contender(name: "")
        (contender.name, contender.account) = (form.personName(), account?.id)
        contender.goals = form.number("goals", in: Contender.scores) ?? 0
        contender.points = form.number("points", in: Contender.scores) ?? 0
        if let old, form.revision != old.revision {
            form.refuseAsStale(currentRevision: old.revision, now: "\(old.name): \(visit.words.tally(old))")
        }
        guard form.isAccepted else { return try editor(visit, form, for: old) }
        do {
            try visit.store.write { try $0.save([contender]) }
            return .done(.saved, at: "/ranking")
        } catch let refusal as Refusal {
            form.refuse(refusal == .accountInRanking ? "account" : "name", visit.words.describe(refusal))
            return try editor(visit, form, for: old)
        }
    }
}
