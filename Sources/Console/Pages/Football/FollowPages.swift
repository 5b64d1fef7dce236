import Club
import Core
import Sport

/// One search for both teams and competitions, above the list of what is already followed.
enum FollowPages {
    static let routes: [Route] = [
        .get("/football/follow", .approved, workQueue: .providers, show),
        .post("/football/follow", .approved, workQueue: .providers, change),
    ]

    /// Something to follow and, for a team that shares its name, its league.
    private typealias Result = (follow: Follow, league: String?)

    private static let path = "/football/follow"
    private static let mostResults = 15

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me().id
        var form = context.form(["q": context.request.query["q"]])
        let follows = try context.store.read { try $0.follows(of: me) }
        let found = try search(String(form["q"].asOneLine.prefix(60)), context, form: &form).filter { result in
            !follows.contains { $0.kind == result.follow.kind && $0.reference == result.follow.reference }
        }
        let results = found.map { result in
            line(
                for: result.follow, in: result.league, context,
                button: context.postForm(
                    to: path, style: "", form.hiddenField("q"), .hidden("add", result.follow.reference.description),
                    .button(context.wording.follow)))
        }
        let index = TeamIndex(try context.store.read { try $0.teams(at: context.provider) })
        let followed = follows.map { follow in
            let team = follow.kind == .team ? index.teams(for: follow.reference, at: context.provider).first : nil
            return line(
                for: follow, in: team.flatMap(index.distinguishingLeague), context,
                button: context.postForm(
                    to: path, style: "", .hidden("remove", follow.id.description), .button(words.remove, style: "")))
        }
        return try context.footballPage(
            words.whatIFollow, in: .following, form: form,
            """
            \(form.searchBox(words.teamOrCompetition, at: path))
            \(HTML.list(results))\(if: found.isEmpty && form.isChecked("q"), .note(words.nothingToFollow))
            \(if: !follows.isEmpty, "<h2>\(words.chosen)</h2>\(HTML.list(followed))")
            """)
    }

    static func line(for follow: Follow, in league: String? = nil, _ context: RequestContext, button: HTML? = nil)
        -> HTML
    {
        let facts = [context.words.name(follow.kind), follow.country.map(context.wording.country), league]
        let detail = facts.compactMap { $0 }.joined(separator: " · ")
        let label: HTML = "<span><b>\(context.name(of: follow))</b><small>\(detail)</small></span>"
        let page: String? =
            switch follow.kind {
            case .team:
                context.path(to: Team(id: follow.reference.id(at: context.provider), name: follow.reference.name))
            case .competition: follow.id == .unsaved ? nil : "/football/watch/\(follow.id)"
            }
        return "<li>\(page.map { #"<a href="\#($0)">\#(label)</a>"# } ?? label)\(button)</li>"
    }

    /// The stored teams are used when the provider cannot be reached, and cover the competitions that people follow.
    private static func search(_ query: String, _ context: RequestContext, form: inout WebForm) throws -> [Result] {
        guard !query.searchKey.isEmpty else { return [] }
        var teams = try context.store.read { try $0.teams(at: context.provider) }
        var leagues: [League] = []
        do {
            leagues = try context.console.catalogue.leagues(false)
            teams += try context.console.catalogue.teams()
        } catch {
            if teams.isEmpty { form.refuse("\(error)", status: 502) }
        }
        let index = TeamIndex(teams).searchable(by: context.wording.name)
        let competitions = context.search(LeagueCatalogue(leagues: leagues), for: query)
        let fitting = index.search(query)
        let found = fitting.isEmpty && competitions.isEmpty ? index.closest(to: query) : fitting
        let teamResults: [Result] = found.prefix(mostResults).map {
            (Follow(.team, $0.reference(at: context.provider)), index.distinguishingLeague(of: $0))
        }
        let competitionResults: [Result] = competitions.prefix(mostResults).map { league in
            let reference = SavedReference(name: league.name, id: league.id, provider: context.provider)
            return (Follow(.competition, reference, country: league.country), nil)
        }
        return teamResults + competitionResults
    }

    /// Only what the search offers can be followed, so nobody chooses what the kiosk asks its provider for.
    private static func change(_ context: RequestContext) throws -> Response {
        var form = context.form
        let me = try context.me().id
        if let id = Follow.ID(form["remove"]) {
            try context.store.write { try $0.remove(id, from: me) }
            return .done(.removed, at: path)
        }
        let results = try search(String(form["q"].asOneLine.prefix(60)), context, form: &form)
        guard let follow = results.map(\.follow).first(where: { $0.reference.description == form["add"] }) else {
            return context.errorPage(status: 422, context.words.nothingToFollow)
        }
        try context.store.write { try $0.add(follow, to: me) }
        return .done(.saved, at: path)
    }
}
