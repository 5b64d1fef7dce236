import Club
import Core
import FoundationEssentials
import Settings
import Sport

/// Marking the matches that the venue will show.
enum PosterPages {
    static let routes: [Route] = [.get(path, .staff, page), .post("\(path)/*", .staff, mark)]

    private static let path = "/wall/showing"
    private static let mostListed = 40

    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let form = context.form(["q": context.request.query["q"]])
        let posters = context.settings[.posterMatches].map(SavedReference.init(text:))
        let coming = try context.comingMatches()
        let marked = coming.filter { seasonMatch in
            posters.contains { seasonMatch.match.isNamed(by: $0, at: context.provider) }
        }
        let others = context.search(coming, for: form["q"]).filter { !marked.contains($0) }
        func list(_ seasonMatches: some Collection<SeasonMatch>, _ label: String, style: String, marks: Bool) -> HTML {
            .list(
                seasonMatches.map {
                    context.line(
                        for: $0,
                        action: context.postForm(
                            to: "\(path)/\($0.id)", style: "", .hidden("showing", marks ? "yes" : "no"),
                            .button(label, style: style)))
                })
        }
        return context.page(
            words.posters, in: .wall,
            """
            \(list(marked, words.remove, style: "", marks: false))\(if: marked.isEmpty, .note(words.showingNote))
            \(form.searchBox(words.teamOrCompetition, at: path))
            \(list(others.prefix(mostListed), words.add, style: "primary", marks: true))\(if: others.isEmpty, .note(context.wording.noFixtures))
            """)
    }

    /// The button names the state that it wants, so two phones agree. A form that does not say changes it over.
    private static func mark(_ context: RequestContext) throws -> Response {
        var form = context.form
        let match = try context.find { try $0.seasonMatch($1) }.match
        let old = context.settings[.posterMatches]
        let isMarked = old.contains { match.isNamed(by: SavedReference(text: $0), at: context.provider) }
        if form["showing"] == (isMarked ? "yes" : "no") { return .done(.saved, at: path) }
        let posters = old.togglingPoster(of: match, at: context.provider, on: context.now)
        guard let outcome = context.save([Setting.posterMatches.name: posters.joined(separator: ", ")], from: &form)
        else {
            return context.errorPage(status: form.status, form.alert ?? "")
        }
        return .done(outcome, at: path)
    }
}
