import Club
import Core
import Wording

/// Somebody's season in numbers, what they follow, their calendar, and their language and theme.
enum ProfilePages {
    static let routes: [Route] = [
        .get(path, .approved, workQueue: .seasons, page),
        .post(path, .approved) { context in
            try AccountPages.change(context, at: path) {
                $0.language = Language(rawValue: context.form["language"])?.rawValue
                $0.appearance = Appearance(rawValue: context.form["theme"])
            }
        },
        .post("\(path)/renew", .approved) {
            try AccountPages.change($0, at: path) { $0.calendarToken = Secret.token() }
        },
    ]

    private static let path = "/football/profile"

    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let watchProgresses = try context.watchProgresses()
        let seen = try context.store.read { try $0.seen(by: me.id) }.count
        let totals = [
            (seen, words.matchesSeen), (watchProgresses.flatMap(\.unseen).uniqued(by: \.id).count, words.toWatch),
            (watchProgresses.count, words.whatIFollow),
        ]
        .map { number, label -> HTML in "<p><b>\(number)</b><small>\(label)</small></p>" }
        let seasons = watchProgresses.map { progress -> HTML in
            #"<ul class="list">\#(FollowPages.line(for: progress.follow, context))\#(progress.tallies.map { line(for: $0, context) })</ul>"#
        }
        let form = context.form(["language": me.language ?? "", "theme": me.appearance?.rawValue ?? ""])
        let choices = context.postForm(
            to: path,
            form.pills("language", words.language, [("", words.asTheVenue)] + WebForm.languageChoices),
            form.pills("theme", words.theme, [("", words.asThePhone), ("light", words.light), ("dark", words.dark)]),
            .button(words.save))
        return try context.footballPage(
            me.name, in: .profile,
            """
            <div class="card totals">\(totals)</div>\(seasons)\(choices)
            <h2>\(words.calendar)</h2><div class="card"><p>\(words.calendarSteps)</p>
            \(context.copyable("\(context.origin)/football/calendar/\(me.calendarToken).ics", id: "calendar"))
            \(context.postForm(to: "\(path)/renew", style: "", .button(words.renewCalendars, style: "wide")))</div>
            """)
    }

    private static func line(for tally: WatchProgress.Tally, _ context: RequestContext) -> HTML {
        """
        <li class="tally"><span><b>\(tally.competition) \(tally.season)</b><small>\(context.words.seen(tally.seen, ofPlayed: tally.played, total: tally.total))</small>
        <progress max="\(max(1, tally.played))" value="\(tally.seen)"></progress></span><span class="score">\(100 * tally.seen / max(1, tally.seen, tally.played))%</span></li>
        """
    }
}
