import Club

/// The ranking, of the whole club or of one age group.
enum RankingPages {
    static let routes: [Route] = Route.inClub(.get("/ranking", .inClub, show))

    /// The archived season that the query names; nil for the one under way.
    static func archivedSeason(_ context: RequestContext) throws -> Season? {
        guard let number = context.request.query["season"] else { return nil }
        guard let season = try context.store.read({ try $0.seasons() }).first(where: { $0.id.description == number })
        else { throw Rejection.notFound }
        return season.name == nil ? nil : season
    }

    /// Some players or, where the query names an age group, those in it; and links to each age group that has any.
    static func byAgeGroup(_ players: [RankedPlayer], _ context: RequestContext) throws -> (
        shown: [RankedPlayer], links: HTML
    ) {
        let ageGroups = try context.store.read { try $0.ageGroups() }
        let chosen = ageGroups.first { $0.id.description == context.request.query["level"] }
        func link(to group: AgeGroup?) -> HTML {
            let query = ["season": context.request.query["season"], "level": group?.id.description].compactMapValues {
                $0
            }
            return """
                <a href="\(Response.address(of: context.request.path, query: query))"\(if: group == chosen, #" aria-current="page""#)>\
                \(group?.name ?? context.words.wholeClub)</a>
                """
        }
        let used = ageGroups.filter { group in players.contains { $0.ageGroup == group.id } }
        return (
            players.filter { chosen == nil || $0.ageGroup == chosen?.id },
            "\(if: !used.isEmpty, #"<div class="filters">\#(link(to: nil))\#(used.map(link))</div>"#)"
        )
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let archived = try archivedSeason(context)
        let (rankedPlayers, seasons) = try context.store.read { try ($0.rankedPlayers(in: archived?.id), $0.seasons()) }
        let mayChange = context.accessLevel.includes(.tutor) && archived == nil
        let (players, links) = try byAgeGroup(rankedPlayers, context)
        let children = Set(me.children.map { PersonName($0).key })

        let rows = Ranking(players).rows.map { row -> HTML in
            let player = row.player
            let isMine = row.player.account == me.id
            let name: HTML =
                mayChange && me.mayManage(player.ageGroup)
                ? #"<a href="/ranking/\#(player.id)/edit">\#(player.name)</a>"# : "\(player.name)"
            return """
                <tr\(if: isMine || children.contains(player.personName.key), #" class="mine""#)><td><b class="rank rank-\(row.rank)">\(row.rank)</b></td>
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
            \(links)\(rows.isEmpty ? .empty(words.emptyRanking, icon: "ranking") : table)\(if: context.accessLevel.includes(.tutor), files)
            \(if: !others.isEmpty, "<h2>\(words.otherSeasons)</h2>\(HTML.list(others))")
            """)
    }
}
