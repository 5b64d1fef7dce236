import Club
import Football
import FoundationEssentials
import Settings
import Storage
import Wording

/// Marking the matches that the venue will show.
enum PosterPages {
    static let routes: [Route] = [.get(path, .administrator, page), .post("\(path)/*", .administrator, toggle)]

    private static let path = "/wall/showing"
    private static let mostListed = 40

    private static func page(_ visit: Visit) throws -> Response {
        let (words, form) = (visit.words, visit.form(["q": visit.request.query["q"]]))
        let (posters, query) = (visit.settings[.showing].map(Bookmark.init(text:)), form["q"].searchKey)
        let coming = try visit.store.read {
            try $0.fixtures(within: visit.now - 3 * .hour..<visit.now + 45 * .day, at: visit.provider)
        }
        .filter { !$0.match.status.isFinished }
        let marked = coming.filter { fixture in posters.contains { fixture.match.isNamed(by: $0, at: visit.provider) } }
        let others = coming.filter { fixture in
            let match = fixture.match
            return !marked.contains(fixture)
                && (query.isEmpty
                    || "\(match.teams.home.name) \(match.teams.away.name) \(match.league.name)".searchKey.contains(
                        query))
        }
        func list(_ fixtures: some Collection<Fixture>, _ label: String, style: String) -> HTML {
            .list(
                fixtures.map {
                    visit.line(
                        for: $0, action: visit.posting(to: "\(path)/\($0.id)", style: "", .button(label, style: style)))
                })
        }
        return visit.page(
            visit.wording.showingHere, in: .wall,
            """
            \(list(marked, words.remove, style: ""))\(if: marked.isEmpty, .note(words.showingNote))
            <form class="card inline" role="search" action="\(path)">\(form.input("q", words.teamOrCompetition, type: "search"))\(HTML.button(words.search, style: ""))</form>
            \(list(others.prefix(mostListed), words.add, style: "primary"))\(if: others.isEmpty, .note(visit.wording.noFixtures))
            """)
    }

    private static func toggle(_ visit: Visit) throws -> Response {
        var form = visit.form
        let match = try visit.find { try $0.fixture($1) }.match
        let posters = visit.settings[.showing].togglingPoster(of: match, at: visit.provider, on: visit.now)
        guard let outcome = visit.save([Setting.showing.name: posters.joined(separator: ", ")], from: &form) else {
            return visit.errorPage(status: form.status, form.alert ?? "")
        }
        return .done(outcome, at: path)
    }
}
