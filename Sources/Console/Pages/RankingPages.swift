import Club

/// The ranking, and the tutors' ways of changing it one person at a time.
enum RankingPages {
    static let routes: [Route] = Route.inClub(
        .get("/ranking", .inClub, show),
        .get("/ranking/touchline", .tutor, touchline),
        .post("/ranking/*/award", .tutor, award),
        .get("/ranking/new", .tutor) { try editor($0, $0.form(["goals": "0", "points": "0"]), for: nil) },
        .post("/ranking/new", .tutor) { try save($0, over: nil) },
        .get("/ranking/*/edit", .tutor, edit),
        .post("/ranking/*/edit", .tutor) { try save($0, over: player($0)) },
        .post("/ranking/*/remove", .tutor) { context in
            let id = try player(context).id
            try context.store.erase { try $0.remove(id) }
            return .done(.removed, at: "/ranking")
        })

    /// The archived season that the query names; nil for the one under way.
    static func archivedSeason(_ context: RequestContext) throws -> Season? {
        guard let number = context.request.query["season"] else { return nil }
        guard let season = try context.store.read({ try $0.seasons() }).first(where: { $0.id.description == number })
        else {
            throw Rejection.notFound
        }
        return season.name == nil ? nil : season
    }

    private static func player(_ context: RequestContext) throws -> RankedPlayer {
        try context.find { (records, id: RankedPlayer.ID) in try records.rankedPlayers().first { $0.id == id } }
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let archived = try archivedSeason(context)
        let (rankedPlayers, seasons) = try context.store.read { try ($0.rankedPlayers(in: archived?.id), $0.seasons()) }
        let mayChange = context.accessLevel.includes(.tutor) && archived == nil
        let rows = Ranking(rankedPlayers).rows.map { row -> HTML in
            let player = row.player
            let isMine = row.player.account == me.id
            let name: HTML =
                mayChange ? #"<a href="/ranking/\#(player.id)/edit">\#(player.name)</a>"# : "\(player.name)"
            return """
                <tr\(if: isMine, #" class="mine""#)><td><b class="rank rank-\(row.rank)">\(row.rank)</b></td>
                <th scope="row">\(name)\(if: isMine, #" <span class="tag">\#(words.you)</span>"#)</th>
                <td>\(player.goals)</td><td>\(player.points)</td></tr>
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
        let shown = archived ?? seasons.first
        let others = seasons.filter { $0.id != shown?.id }.map { season in
            HTML.row(season.name ?? words.thisSeason, detail: "", to: "/ranking?season=\(season.id)")
        }
        return context.page(
            archived?.name ?? words.ranking, in: .ranking,
            action: mayChange ? .link(words.add, to: "/ranking/new", style: "primary") : nil,
            """
            \(if: mayChange && !rows.isEmpty, .list([.row(words.touchline, detail: words.touchlineNote, to: "/ranking/touchline")]))
            \(rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : table)\(if: context.accessLevel.includes(.tutor), files)
            \(if: !others.isEmpty, "<h2>\(words.otherSeasons)</h2>\(HTML.list(others))")
            """)
    }

    /// Sorted by name, so that rows do not move when a point is added.
    private static func touchline(_ context: RequestContext) throws -> Response {
        let words = context.words
        let rankedPlayers = try context.store.read { try $0.rankedPlayers() }
        let rows = rankedPlayers.sorted { RankedPlayer.key(of: $0.name) < RankedPlayer.key(of: $1.name) }.map {
            player -> HTML in
            let buttons = context.postForm(
                to: "/ranking/\(player.id)/award", style: "award",
                #"<button name="one" value="goal" aria-label="+1 \#(words.goal): \#(player.name)">+1<small>\#(words.goal)</small></button>"#,
                #"<button name="one" value="point" aria-label="+1 \#(words.point): \#(player.name)">+1<small>\#(words.point)</small></button>"#
            )
            return """
                <li id="row-\(player.id)"><a href="/ranking/\(player.id)/edit"><span><b>\(player.name)</b>
                <small aria-live="polite">\(words.tally(player))</small></span></a>\(buttons)</li>
                """
        }
        return context.page(
            words.touchline, in: .ranking, rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : .list(rows))
    }

    private static func award(_ context: RequestContext) throws -> Response {
        let id = try player(context).id
        let one = context.form["one"]
        guard ["goal", "point"].contains(one) else { throw Rejection.staleForm }
        try context.store.write { try $0.award(goals: one == "goal" ? 1 : 0, points: one == "point" ? 1 : 0, to: id) }
        return .redirect(to: "/ranking/touchline", fragment: "row-\(id)")
    }

    private static func edit(_ context: RequestContext) throws -> Response {
        let old = try player(context)
        let form = context.form([
            "revision": String(old.revision), "name": old.name, "goals": String(old.goals),
            "points": String(old.points),
            "account": old.account?.description,
        ])
        return try editor(context, form, for: old)
    }

    /// The people in the tutor's age groups, and whoever the row already belongs to.
    private static func accounts(_ context: RequestContext, for old: RankedPlayer?) throws -> [Account] {
        let me = try context.me()
        return try context.store.read { try $0.accounts() }.filter {
            $0.isApproved
                && (me.isAdministrator || !$0.ageGroups.isDisjoint(with: me.ageGroups) || $0.id == old?.account)
        }
    }

    private static func editor(_ context: RequestContext, _ form: WebForm, for old: RankedPlayer?) throws -> Response {
        let words = context.words
        let people =
            [("", words.noAccount)]
            + (try accounts(context, for: old).map { ($0.id.description, "\($0.name) (\($0.username))") })
        let figure: HTML = #"required inputmode="numeric""#
        let fields = context.postForm(
            to: context.request.path, form.hiddenField("revision"),
            form.input("name", words.name, hint: words.nameHint),
            form.menu("account", words.account, people, hint: words.linkedAccountHint),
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
        let people = try accounts(context, for: old)
        let account = form.optional("account", context.words.notInTheList) { id in
            people.first { $0.id.description == id }
        }
        if form["name"].asOneLine.isEmpty, let account { form["name"] = account.name }
        var player = old ?? RankedPlayer(name: "")
        player.name = form.personName()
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
