import Club
import Core
import FoundationEssentials
import Settings
import Sport

/// Marking the matches that the venue will show.
enum PosterPages {
    static let routes: [Route] = [.get(path, .staff, page), .post("\(path)/*", .staff, toggle)]

    private static let path = "/wall/showing"
    private static let mostListed = 40

    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let form = context.form(["q": context.request.query["q"]])
        let posters = context.settings[.posterMatches].map(SavedReference.init(text:))
        let query = form["q"].searchKey
        let coming = try context.store.read {
            try $0.seasonMatches(within: context.now - 3 * .hour..<context.now + 45 * .day, at: context.provider)
        }
        .filter { !$0.match.status.isFinished }
        let marked = coming.filter { seasonMatch in
            posters.contains { seasonMatch.match.isNamed(by: $0, at: context.provider) }
        }
        let others = coming.filter { seasonMatch in
            let match = seasonMatch.match
            return !marked.contains(seasonMatch)
                && (query.isEmpty
                    || "\(match.teams.home.name) \(match.teams.away.name) \(match.league.name)".searchKey.contains(
                        query))
        }
        func list(_ seasonMatches: some Collection<SeasonMatch>, _ label: String, style: String) -> HTML {
            .list(
                seasonMatches.map {
                    context.line(
                        for: $0,
                        action: context.postForm(to: "\(path)/\($0.id)", style: "", .button(label, style: style)))
                })
        }
        return context.page(
            context.wording.showingHere, in: .wall,
            """
            \(list(marked, words.remove, style: ""))\(if: marked.isEmpty, .note(words.showingNote))
            <form class="card inline" role="search" action="\(path)">\(form.input("q", words.teamOrCompetition, type: "search"))\(HTML.button(words.search, style: ""))</form>
            \(list(others.prefix(mostListed), words.add, style: "primary"))\(if: others.isEmpty, .note(context.wording.noFixtures))
            """)
    }

    private static func toggle(_ context: RequestContext) throws -> Response {
        var form = context.form
        let match = try context.find { try $0.seasonMatch($1) }.match
        let posters = context.settings[.posterMatches].togglingPoster(of: match, at: context.provider, on: context.now)
        guard let outcome = context.save([Setting.posterMatches.name: posters.joined(separator: ", ")], from: &form)
        else {
            return context.errorPage(status: form.status, form.alert ?? "")
        }
        return .done(outcome, at: path)
    }
}
