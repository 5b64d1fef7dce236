import Club
import FoundationEssentials

/// Catching up: the first match not yet seen of each thing followed, and marking matches. Scores are shown only on request.
enum WatchPages {
    static let routes: [Route] = [
        .get("/football/watch", .approved, workQueue: .seasons, overview),
        .get("/football/watch/*", .approved, workQueue: .seasons, season),
        .post("/football/seen/*", .approved, workQueue: .seasons, mark),
    ]

    private static func overview(_ context: RequestContext) throws -> Response {
        let words = context.words
        let watchProgresses = try context.watchProgresses()
        let sections = watchProgresses.map { progress -> HTML in
            let unseen = progress.unseen
            let all = "/football/watch/\(progress.follow.id)"
            let first = unseen.prefix(1).map {
                context.line(for: $0, action: button(for: $0, isSeen: false, back: "/football/watch", context))
            }
            let rest = HTML.row(words.allMatches, detail: words.leftToWatch(unseen.count), to: all)
            return "<h2>\(context.name(of: progress.follow))</h2>\(HTML.list(first + [rest]))"
        }
        return try context.footballPage(
            words.toWatch, in: .toWatch, watchProgresses.isEmpty ? context.invitationToFollow : "\(sections)")
    }

    private static func season(_ context: RequestContext) throws -> Response {
        guard
            let progress = try context.watchProgresses().first(where: { $0.follow.id.description == context.parameter })
        else {
            throw Rejection.notFound
        }
        let words = context.words
        let here = "/football/watch/\(progress.follow.id)"
        let lines = progress.current.filter(\.match.status.isFinished).map { seasonMatch -> HTML in
            let isSeen = progress.hasSeen(seasonMatch)
            let upToHere = context.postForm(
                to: "/football/seen/\(seasonMatch.id)", style: "", .hidden("back", here),
                .hidden("up_to", progress.follow.id.description),
                .hidden("seen", isSeen ? "" : "yes"),
                .button(isSeen ? words.unseenUpToHere : words.seenUpToHere, style: "quiet"))
            return context.line(
                for: seasonMatch, showsScore: isSeen,
                action:
                    #"<div class="marks">\#(button(for: seasonMatch, isSeen: isSeen, back: here, context))\#(upToHere)</div>"#
            )
        }
        return try context.footballPage(
            context.name(of: progress.follow), in: .toWatch,
            lines.isEmpty ? .empty(words.nothingPlayed, icon: "clock") : #"<ul class="list season">\#(lines)</ul>"#)
    }

    static func button(for seasonMatch: SeasonMatch, isSeen: Bool, back path: String, _ context: RequestContext) -> HTML
    {
        context.postForm(
            to: "/football/seen/\(seasonMatch.id)", style: "", .hidden("back", path),
            .hidden("seen", isSeen ? "" : "yes"),
            .button(isSeen ? context.words.markUnseen : context.words.markSeen, style: isSeen ? "" : "primary"))
    }

    private static func mark(_ context: RequestContext) throws -> Response {
        let form = context.form
        let me = try context.me().id
        let seasonMatch = try context.find { try $0.seasonMatch($1) }
        var marked = [seasonMatch].filter { $0.match.status.isFinished || !form.isChecked("seen") }
        if form.isChecked("up_to") {
            marked =
                try context.watchProgresses().first { $0.follow.id.description == form["up_to"] }?.played(
                    upTo: seasonMatch.id) ?? []
        }
        guard !marked.isEmpty else { return context.errorPage(status: 409, context.words.cannotBeMarked) }
        try context.store.write { try $0.mark(marked.map(\.id), asSeen: form.isChecked("seen"), by: me) }
        return .redirect(
            to: form["back"].hasPrefix("/football/") ? form["back"] : "/football/watch",
            fragment: "match-\(seasonMatch.id)"
        )
    }
}
