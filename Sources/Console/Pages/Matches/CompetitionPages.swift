import Club
import Sport

/// The club's competitions, each with its table, its scorers and all its matches.
enum CompetitionPages {
    static let path: String = "/competitions"

    static let routes: [Route] = Route.inClub(.get(path, .inClub, list), .get("\(path)/*", .inClub, show))

    static func competition(_ context: RequestContext) throws -> Competition {
        try context.find { (records, id: Competition.ID) in try records.competitions().first { $0.id == id } }
    }

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let season = try context.clubSeason()
        let rows = season.competitions.map { competition in
            let own = season.teams(in: competition).filter(\.isOwn).map(\.name)
            return HTML.row(competition.name, detail: own.joined(separator: ", "), to: "\(path)/\(competition.id)")
        }
        return context.clubPage(
            words.tables,
            action: context.accessLevel == .administrator ? .link(words.add, to: "\(path)/new", style: "primary") : nil,
            rows.isEmpty ? .empty(words.noCompetitions, icon: "ranking") : .list(rows))
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let competition = try competition(context)
        let archived = try RankingPages.archivedSeason(context)
        let (season, seasons) = try context.store.read { try ($0.clubSeason(archived?.id), $0.seasons()) }
        let here = "\(path)/\(competition.id)"
        let mayManage = try context.me().mayManage(anyOf: Set(season.teams(in: competition).compactMap(\.ageGroup)))
        let isEditable = context.accessLevel == .administrator && archived == nil

        let scorers = season.topScorers(in: competition).rows.map { row in
            HTML.item("\(row.rank). \(row.player.name)", #"<span class="score">\#(row.player.goals)</span>"#)
        }
        let tools = HTML.pair(
            .link(words.addAMatch, to: "\(MatchPages.path)/new?competition=\(competition.id)"),
            isEditable ? .link(words.editTheTable, to: "\(here)/table") : nil)
        let others = seasons.filter { $0.id != season.id }.map {
            HTML.row($0.name ?? words.thisSeason, detail: "", to: "\(here)?season=\($0.id)")
        }
        return context.page(
            [competition.name, archived?.name].compactMap { $0 }.joined(separator: " · "), in: .activities,
            action: isEditable ? .link(words.edit, to: "\(here)/edit") : nil,
            """
            \(if: !competition.showsTable, .note(words.name(competition.visibility)))
            \(if: competition.showsTable || mayManage, table(season.table(of: competition), context))\(if: mayManage && archived == nil, tools)
            \(if: competition.showsScores || mayManage, .section(context.wording.topScorers, scorers))
            \(try MatchPages.sections(of: season.matches(in: competition), in: season, isArchived: archived != nil, context))
            \(HTML.section(words.otherSeasons, others))
            """)
    }

    private static func table(_ table: LeagueTable, _ context: RequestContext) -> HTML {
        let wording = context.wording
        let rows = table.groups.flatMap(\.rows).map { row -> HTML in
            """
            <tr\(if: row.team.isOwn == true, #" class="mine""#)><td><b class="rank">\(row.rank)</b></td>
            <th scope="row">\(row.team.name)\(row.deduction.map { points -> HTML in "<small>\(wording.deducted(points: points))</small>" })</th>
            <td>\(row.played)</td><td>\(wording.signed(row.goalDifference))</td><td>\(row.points)</td></tr>
            """
        }
        let headings = (["#", context.words.name] + wording.tableHeadings).map { heading -> HTML in
            "<th>\(heading)</th>"
        }
        return
            "\(if: !rows.isEmpty, #"<table class="ranking"><thead><tr>\#(headings)</tr></thead><tbody>\#(rows)</tbody></table>"#)"
    }
}
