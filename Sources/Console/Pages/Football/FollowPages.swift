import Club
import Football
import Storage
import Wording

/// One search for both teams and competitions, over what is followed already.
enum FollowPages {
    static let routes: [Route] = [
        .get("/football/follow", .approved, lane: .providers, show),
        .post("/football/follow", .approved, lane: .providers, change),
    ]

    private static let path = "/football/follow"
    private static let mostResults = 15

    private static func show(_ visit: Visit) throws -> Response {
        let (words, me) = (visit.words, try visit.me().id)
        var form = visit.form(["q": visit.request.query["q"]])
        let follows = try visit.store.read { try $0.follows(of: me) }
        let found = try search(String(form["q"].asOneLine.prefix(60)), visit, form: &form).filter { offer in
            !follows.contains { $0.kind == offer.kind && $0.bookmark == offer.bookmark }
        }
        let offers = found.map { offer in
            line(
                for: offer, visit,
                button: visit.posting(
                    to: path, style: "", form.carry("q"), .hidden("add", offer.bookmark.description),
                    .button(visit.wording.follow)))
        }
        let followed = follows.map { follow in
            line(
                for: follow, visit,
                button: visit.posting(
                    to: path, style: "", .hidden("remove", follow.id.description), .button(words.remove, style: "")))
        }
        return try visit.footballPage(
            words.whatIFollow, in: .following, form: form,
            """
            <form class="card inline" role="search" action="\(path)">\(form.input("q", words.teamOrCompetition, type: "search"))\(HTML.button(words.search, style: ""))</form>
            \(HTML.list(offers))\(if: found.isEmpty && form.isTicked("q"), .note(words.nothingToFollow))
            \(if: !follows.isEmpty, "<h2>\(words.chosen)</h2>\(HTML.list(followed))")
            """)
    }

    static func line(for follow: Follow, _ visit: Visit, button: HTML? = nil) -> HTML {
        let detail = [visit.words.name(follow.kind), follow.country.map(visit.wording.country)].compactMap { $0 }
            .joined(separator: " · ")
        let label: HTML = "<span><b>\(follow.bookmark.name)</b><small>\(detail)</small></span>"
        let page =
            follow.kind == .team
            ? visit.path(to: Team(name: follow.bookmark.name))
            : follow.id == .unsaved ? nil : "/football/watch/\(follow.id)"
        return "<li>\(page.map { #"<a href="\#($0)">\#(label)</a>"# } ?? label)\(button)</li>"
    }

    /// The stored teams serve when the provider cannot be reached, and cover the competitions that people follow.
    private static func search(_ query: String, _ visit: Visit, form: inout Form) throws -> [Follow] {
        guard !query.searchKey.isEmpty else { return [] }
        var (teams, leagues) = (try visit.store.read { try $0.teams(at: visit.provider) }, [League]())
        do {
            leagues = try visit.console.desk.leagues(false)
            teams += try visit.console.desk.teams()
        } catch {
            if teams.isEmpty { form.refuse("\(error)", status: 502) }
        }
        let (index, competitions) = (TeamIndex(teams), Catalogue(leagues: leagues).search(query))
        let fitting = index.search(query)
        return (fitting.isEmpty && competitions.isEmpty ? index.closest(to: query) : fitting).prefix(mostResults).map {
            Follow(.team, $0.bookmark(at: visit.provider))
        }
            + competitions.prefix(mostResults).map {
                Follow(.competition, Bookmark(name: $0.name, id: $0.id, provider: visit.provider), country: $0.country)
            }
    }

    /// Only what the search offers can be followed, so nobody chooses what the kiosk asks its provider for.
    private static func change(_ visit: Visit) throws -> Response {
        var form = visit.form
        let me = try visit.me().id
        if let id = Follow.ID(form["remove"]) {
            try visit.store.write { try $0.remove(id, from: me) }
            return .done(.removed, at: path)
        }
        let offers = try search(String(form["q"].asOneLine.prefix(60)), visit, form: &form)
        guard let follow = offers.first(where: { $0.bookmark.description == form["add"] }) else {
            return visit.errorPage(status: 422, visit.words.nothingToFollow)
        }
        try visit.store.write { try $0.add(follow, to: me) }
        return .done(.saved, at: path)
    }
}
