import Club
import Football
import FoundationEssentials
import Storage
import Wording

/// Catching up: the first match not yet seen of each thing followed, and marking matches. No page here tells a score unasked.
enum WatchPages {
    static let routes: [Route] = [
        .get("/football/watch", .approved, overview), .get("/football/watch/*", .approved, season),
        .post("/football/seen/*", .approved, mark),
    ]

    private static func overview(_ visit: Visit) throws -> Response {
        let (words, viewings) = (visit.words, try visit.viewings())
        let sections = viewings.map { viewing -> HTML in
            let (unseen, all) = (viewing.unseen, "/football/watch/\(viewing.follow.id)")
            let first = unseen.prefix(1).map {
                visit.line(for: $0, action: button(for: $0, isSeen: false, back: "/football/watch", visit))
            }
            let rest = HTML.row(words.allMatches, detail: words.leftToWatch(unseen.count), to: all)
            return "<h2>\(viewing.follow.bookmark.name)</h2>\(HTML.list(first + [rest]))"
        }
        return try visit.footballPage(
            words.toWatch, in: .toWatch, viewings.isEmpty ? visit.invitationToFollow : "\(sections)")
    }

    private static func season(_ visit: Visit) throws -> Response {
        guard let viewing = try visit.viewings().first(where: { $0.follow.id.description == visit.parameter }) else {
            throw Rejection.notFound
        }
        let (words, here) = (visit.words, "/football/watch/\(viewing.follow.id)")
        let lines = viewing.current.filter(\.match.status.isFinished).map { fixture -> HTML in
            let isSeen = viewing.hasSeen(fixture)
            let upToHere = visit.posting(
                to: "/football/seen/\(fixture.id)", style: "", .hidden("back", here),
                .hidden("up_to", viewing.follow.id.description),
                .hidden("seen", isSeen ? "" : "yes"),
                .button(isSeen ? words.unseenUpToHere : words.seenUpToHere, style: "quiet"))
            return visit.line(
                for: fixture, showsScore: isSeen,
                action:
                    #"<div class="marks">\#(button(for: fixture, isSeen: isSeen, back: here, visit))\#(upToHere)</div>"#
            )
        }
        return try visit.footballPage(
            viewing.follow.bookmark.name, in: .toWatch,
            lines.isEmpty ? .empty(words.nothingPlayed, icon: "clock") : #"<ul class="list season">\#(lines)</ul>"#)
    }

    static func button(for fixture: Fixture, isSeen: Bool, back path: String, _ visit: Visit) -> HTML {
        visit.posting(
            to: "/football/seen/\(fixture.id)", style: "", .hidden("back", path), .hidden("seen", isSeen ? "" : "yes"),
            .button(isSeen ? visit.words.markUnseen : visit.words.markSeen, style: isSeen ? "" : "primary"))
    }

    private static func mark(_ visit: Visit) throws -> Response {
        let (form, me) = (visit.form, try visit.me().id)
        let fixture = try visit.find { try $0.fixture($1) }
        var marked = [fixture].filter { $0.match.status.isFinished || !form.isTicked("seen") }
        if form.isTicked("up_to") {
            marked =
                try visit.viewings().first { $0.follow.id.description == form["up_to"] }?.played(upTo: fixture.id) ?? []
        }
        guard !marked.isEmpty else { return visit.errorPage(status: 409, visit.words.cannotBeMarked) }
        try visit.store.write { try $0.mark(marked.map(\.id), asSeen: form.isTicked("seen"), by: me) }
        return .redirect(
            to: form["back"].hasPrefix("/football/") ? form["back"] : "/football/watch", fragment: "match-\(fixture.id)"
        )
    }
}
