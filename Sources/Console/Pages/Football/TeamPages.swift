import Club
import Football
import FoundationEssentials
import Storage
import Wording

/// A team's page, a match's page, and their crests.
enum TeamPages {
    static let routes: [Route] = [
        .get("/football/team", .approved, teamPage), .get("/football/match/*", .approved, matchPage),
        .get("/football/crest", .approved, lane: .providers, crest),
    ]

    private static func team(_ visit: Visit) throws -> Team? {
        let index = TeamIndex(try visit.store.read { try $0.teams(at: visit.provider) })
        return index.teams(for: Bookmark(text: visit.request.query["name"] ?? ""), at: visit.provider).first
    }

    private static func teamPage(_ visit: Visit) throws -> Response {
        let wording = visit.wording
        guard let team = try team(visit) else {
            return try visit.footballPage(wording.teams, .empty(wording.noFixtures, icon: "football"))
        }
        let (all, tables) = try visit.store.read {
            try ($0.fixtures(of: team, at: visit.provider), $0.tables(at: visit.provider))
        }
        let season = Viewing(
            Follow(.team, team.bookmark(at: visit.provider)), fixtures: all.filter(\.isListed), seen: [], at: visit.now
        ).current
        let record = TeamRecord(team, matches: season.map(\.match), tables: tables, at: visit.now)

        // What is waiting under To watch is not given away here either.
        let hidden =
            visit.request.query["score"] == nil
            ? Set(try visit.viewings().flatMap(\.unseen).map(\.id)).intersection(season.map(\.id)) : []

        func section(_ title: String, _ matches: [Match]) -> HTML {
            let lines = matches.compactMap { match in season.first { $0.match.id == match.id } }.map {
                visit.line(for: $0, showsScore: !hidden.contains($0.id))
            }
            return "\(if: !lines.isEmpty, "<h2>\(title)</h2>\(HTML.list(lines))")"
        }
        let places = record.places.map { place -> HTML in "<b>\(wording.place(place))</b>" }
        let form = (record.form?.results ?? []).map { result -> HTML in
            #"<i class="\#(result.rawValue)">\#(wording.letter(result))</i>"#
        }
        let letters: HTML = #"<span class="form" aria-label="\#(wording.form)">\#(form)</span>"#
        let reveal = HTML.link(visit.words.showTheScores, to: visit.path(to: team) + "&score=yes")
        return try visit.footballPage(
            team.name,
            """
            <div class="card team">\(visit.crest(of: team))<div>\(places)\(hidden.isEmpty ? letters : "<details><summary>\(wording.form)</summary>\(letters)</details>")</div></div>\(if: !hidden.isEmpty, reveal)
            \(section(wording.nextFixtures, Array(record.fixtures.prefix(3))))\(section(wording.results, record.results))
            \(section(wording.later, Array(record.fixtures.dropFirst(3))))
            """)
    }

    private static func matchPage(_ visit: Visit) throws -> Response {
        let (wording, me) = (visit.wording, try visit.me().id)
        let fixture = try visit.find { try $0.fixture($1) }
        let (match, here) = (fixture.match, "/football/match/\(fixture.id)")
        let isSeen = try visit.store.read { try $0.seen(by: me) }.contains(fixture.id)
        let isTold = match.status.isFinished && (isSeen || visit.request.query["score"] != nil)

        let sides = Side.allCases.map { side -> HTML in
            let scorers = isTold ? wording.scorers(match.goals.filter { $0.side == side }) : ""
            return
                #"<a href="\#(visit.path(to: match.teams[side]))">\#(visit.crest(of: match.teams[side]))<b>\#(match.teams[side].name)</b><small>\#(scorers)</small></a>"#
        }
        let isOff = [.postponed, .cancelled, .suspended].contains(match.status)
        let facts = [
            visit.kickoff(of: match), isOff ? wording.status(match.status) : nil,
            match.movedFrom.map {
                visit.words.movedFrom("\(wording.date(visit.calendar.date(at: $0))), \(visit.calendar.time(at: $0))")
            },
            isTold ? match.shootout.map(wording.shootout) : nil, match.stadium,
        ]
        let actions: HTML = """
            <div class="marks">\(WatchPages.button(for: fixture, isSeen: isSeen, back: here, visit))\
            \(if: !isTold, .link(visit.words.showTheScore, to: "\(here)?score=yes"))</div>
            """
        return try visit.footballPage(
            match.league.name,
            """
            <div class="card"><div class="tie">\(sides[0])<span class="score">\(isTold ? match.score.map(wording.score) ?? "–" : "–")</span>\(sides[1])</div>
            <p class="when">\(facts.compactMap { $0 }.joined(separator: " · "))</p>\(if: match.status.isFinished, actions)</div>
            """)
    }

    /// Fetched once by the kiosk, since a page loads nothing from elsewhere.
    private static func crest(_ visit: Visit) throws -> Response {
        guard let team = try team(visit), let url = team.crest else { throw Rejection.notFound }
        let (stored, isLocal) = try visit.store.read {
            try ($0.crest(of: team, at: visit.provider), $0.isLocal(team, at: visit.provider))
        }
        guard let jpeg = stored ?? visit.console.desk.crest(url, isLocal) else { throw Rejection.notFound }
        if stored == nil { try visit.store.write { try $0.keep(crest: jpeg, of: team, at: visit.provider) } }
        return Response(type: "image/jpeg", body: jpeg).with("Cache-Control", "private, max-age=604800")
    }
}
