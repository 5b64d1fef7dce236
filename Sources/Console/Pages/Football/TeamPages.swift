import Club
import FoundationEssentials
import Sport

/// A team's page, a match's page, and their crests.
enum TeamPages {
    static let routes: [Route] = [
        .get("/football/team", .approved, workQueue: .seasons, teamPage),
        .get("/football/match/*", .approved, matchPage),
        .get("/football/crest", .approved, workQueue: .providers, crest),
    ]

    private static func team(_ context: RequestContext) throws -> Team? {
        let index = TeamIndex(try context.store.read { try $0.teams(at: context.provider) })
        let name = context.request.query["name"] ?? ""
        let reference = context.request.query["id"].map {
            SavedReference(name: name, id: $0, provider: context.provider)
        }
        return index.teams(for: reference ?? SavedReference(text: name), at: context.provider).first
    }

    private static func teamPage(_ context: RequestContext) throws -> Response {
        let wording = context.wording
        guard let team = try team(context) else {
            return try context.footballPage(wording.teams, .empty(wording.noFixtures, icon: "football"))
        }
        let (all, tables) = try context.store.read {
            try ($0.seasonMatches(of: team, at: context.provider), $0.tables(at: context.provider))
        }
        let season = WatchProgress(
            Follow(.team, team.reference(at: context.provider)), seasonMatches: all.filter(\.isListed), seen: [],
            at: context.now
        ).current
        let record = TeamRecord(team, matches: season.map(\.match), tables: tables, at: context.now)

        // Hide the scores of matches that are still under To watch.
        let hidden =
            context.request.query["score"] == nil
            ? Set(try context.watchProgresses().flatMap(\.unseen).map(\.id)).intersection(season.map(\.id)) : []

        func section(_ title: String, _ matches: [Match]) -> HTML {
            let lines = matches.compactMap { match in season.first { $0.match.id == match.id } }.map {
                context.line(for: $0, showsScore: !hidden.contains($0.id))
            }
            return "\(if: !lines.isEmpty, "<h2>\(title)</h2>\(HTML.list(lines))")"
        }
        let places = record.places.map { place -> HTML in "<b>\(wording.place(place))</b>" }
        let form = (record.form?.results ?? []).map { result -> HTML in
            #"<i class="\#(result.rawValue)">\#(wording.letter(result))</i>"#
        }
        let letters: HTML = #"<span class="form" aria-label="\#(wording.form)">\#(form)</span>"#
        let reveal = HTML.link(context.words.showTheScores, to: context.path(to: team) + "&score=yes")
        return try context.footballPage(
            wording.name(team),
            """
            <div class="card team">\(context.crest(of: team))<div>\(places)\(hidden.isEmpty ? letters : "<details><summary>\(wording.form)</summary>\(letters)</details>")</div></div>\(if: !hidden.isEmpty, reveal)
            \(section(wording.nextFixtures, Array(record.fixtures.prefix(3))))\(section(wording.results, record.results))
            \(section(wording.later, Array(record.fixtures.dropFirst(3))))
            """)
    }

    private static func matchPage(_ context: RequestContext) throws -> Response {
        let wording = context.wording
        let me = try context.me().id
        let seasonMatch = try context.find { try $0.seasonMatch($1) }
        let match = seasonMatch.match
        let here = "/football/match/\(seasonMatch.id)"
        let isSeen = try context.store.read { try $0.seen(by: me) }.contains(seasonMatch.id)
        let showsScore = match.status.isFinished && (isSeen || context.request.query["score"] != nil)

        let sides = match.sport.sides.map { side -> HTML in
            let scorers = showsScore ? wording.scorers(match.goals.filter { $0.side == side }) : ""
            return
                #"<a href="\#(context.path(to: match.teams[side]))">\#(context.crest(of: match.teams[side]))<b>\#(wording.name(match.teams[side]))</b><small>\#(scorers)</small></a>"#
        }
        let isOff = [.postponed, .cancelled, .suspended].contains(match.status) || match.detail == .awarded
        let facts = [
            context.kickoff(of: match), wording.round(of: match), isOff ? wording.status(of: match) : nil,
            match.movedFrom.map {
                context.words.movedFrom(
                    "\(wording.date(context.calendar.date(at: $0))), \(context.calendar.time(at: $0))")
            },
            showsScore ? match.shootout.map(wording.shootout) : nil, showsScore ? wording.tie(of: match) : nil,
            match.stadium,
        ]
        let actions: HTML = """
            <div class="marks">\(WatchPages.button(for: seasonMatch, isSeen: isSeen, back: here, context))\
            \(if: !showsScore, .link(context.words.showTheScore, to: "\(here)?score=yes"))</div>
            """
        return try context.footballPage(
            context.wording.translated(match.league.name),
            """
            <div class="card"><div class="tie">\(sides[0])<span class="score">\(showsScore ? wording.score(of: match) ?? "–" : "–")</span>\(sides[1])</div>
            <p class="when">\(facts.compactMap { $0 }.joined(separator: " · "))</p>\(if: match.status.isFinished, actions)</div>
            """)
    }

    /// Fetched once by the kiosk, since a page loads nothing from elsewhere.
    private static func crest(_ context: RequestContext) throws -> Response {
        guard let team = try team(context), let url = team.crest else { throw Rejection.notFound }
        let (stored, isLocal) = try context.store.read {
            try ($0.crest(of: team, at: context.provider), $0.isLocal(team, at: context.provider))
        }
        guard let jpeg = stored ?? context.console.catalogue.crest(url, isLocal) else { throw Rejection.notFound }
        if stored == nil { try context.store.write { try $0.save(crest: jpeg, of: team, at: context.provider) } }
        return Response(type: "image/jpeg", body: jpeg).with("Cache-Control", "private, max-age=604800")
    }
}
