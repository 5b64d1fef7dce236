import Club
import Football
import Storage
import Wording

/// Somebody's season in numbers, what they follow, their calendar, and their language and theme.
enum ProfilePages {
    static let routes: [Route] = [
        .get(path, .approved, page),
        .post(path, .approved) { visit in
            try AccountPages.change(visit, at: path) {
                $0.language = Language(rawValue: visit.form["language"])?.rawValue
                $0.appearance = Appearance(rawValue: visit.form["theme"])
            }
        },
        .post("\(path)/renew", .approved) {
            try AccountPages.change($0, at: path) { $0.calendarToken = Secret.token() }
        },
    ]

    private static let path = "/football/profile"

    private static func page(_ visit: Visit) throws -> Response {
        let (words, me, viewings) = (visit.words, try visit.me(), try visit.viewings())
        let seen = try visit.store.read { try $0.seen(by: me.id) }.count
        let totals = [
            (seen, words.matchesSeen), (viewings.flatMap(\.unseen).uniqued(by: \.id).count, words.toWatch),
            (viewings.count, words.whatIFollow),
        ]
        .map { number, label -> HTML in "<p><b>\(number)</b><small>\(label)</small></p>" }
        let seasons = viewings.map { viewing -> HTML in
            #"<ul class="list">\#(FollowPages.line(for: viewing.follow, visit))\#(viewing.tallies.map { line(for: $0, visit) })</ul>"#
        }
        let form = visit.form(["language": me.language ?? "", "theme": me.appearance?.rawValue ?? ""])
        let choices = visit.posting(
            to: path,
            form.pills("language", words.language, [("", words.asTheVenue), ("en", "English"), ("it", "Italiano")]),
            form.pills("theme", words.theme, [("", words.asThePhone), ("light", words.light), ("dark", words.dark)]),
            .button(words.save))
        return try visit.footballPage(
            me.name, in: .profile,
            """
            <div class="card totals">\(totals)</div>\(seasons)\(choices)
            <h2>\(words.calendar)</h2><div class="card"><p>\(words.calendarSteps)</p>
            \(visit.copyable("\(visit.origin)/football/calendar/\(me.calendarToken).ics", id: "calendar"))
            \(visit.posting(to: "\(path)/renew", style: "", .button(words.renewCalendars, style: "wide")))</div>
            """)
    }

    private static func line(for tally: Viewing.Tally, _ visit: Visit) -> HTML {
        """
        <li class="tally"><span><b>\(tally.competition) \(tally.season)</b><small>\(visit.words.seen(tally.seen, ofPlayed: tally.played, total: tally.total))</small>
        <progress max="\(max(1, tally.played))" value="\(tally.seen)"></progress></span><span class="score">\(100 * tally.seen / max(1, tally.seen, tally.played))%</span></li>
        """
    }
}
