import Club
import Football
import FoundationEssentials
import Settings
import Storage
import Updates
import Wording

/// What the wall shows, its remote, and the health of its sources.
enum WallPages {
    static let routes: [Route] = [
        .get("/wall", .administrator, lane: .wall) { try page($0, $0.form([:])) },
        .get("/wall/picture", .administrator, lane: .wall) { visit in
            guard let jpeg = visit.console.wall.picture() else { throw Rejection.notFound }
            return Response(type: "image/jpeg", body: jpeg)
        },
        .post("/wall/next", .administrator, lane: .wall) { press(.next, $0) },
        .post("/wall/pin", .administrator, lane: .wall, pin),
        .post("/wall/delay", .administrator, lane: .wall, setDelay),
        .post("/wall/notices", .administrator, changeNotices),
        .get("/backup", .administrator, lane: .heavy, backup),
    ]

    private static func page(_ visit: Visit, _ form: Form) throws -> Response {
        let words = visit.words
        let remote = visit.console.wall.programme().map { controls(visit, form, programme: $0) }
        let notices = visit.settings[.notices].map { notice -> HTML in
            let removal = visit.posting(
                to: "/wall/notices", style: "", .hidden("remove", notice), .button(words.remove, style: ""))
            return "<li><span>\(notice)</span>\(removal)</li>"
        }
        let health = visit.console.wall.health().map { row($0, visit) } + (try outbox(visit))
        if let fleet = visit.console.wall.fleet() { return ScreensPage.page(visit, fleet, health: health) }
        return visit.page(
            words.wall, in: .wall, form: form,
            """
            \(remote ?? .empty(words.noWall, icon: "wall"))
            \(HTML.list([.row(visit.wording.showingHere, detail: words.showingNote, to: "/wall/showing")]))
            <h2>\(words.notices)</h2>\(HTML.list(notices))
            \(visit.posting(to: "/wall/notices", form.input("notice", words.newNotice, "required"), .button(words.post)))
            \(if: !health.isEmpty, "<h2>\(words.sources)</h2>\(HTML.list(health))")
            """)
    }

    private static func controls(_ visit: Visit, _ typed: Form, programme: Console.Programme) -> HTML {
        let words = visit.words
        var form = typed
        form["match"] = programme.pinned?.rawValue ?? ""
        if form.values["seconds"] == nil { form["seconds"] = String(Int(programme.delay)) }
        let matches = programme.matches.map {
            ($0.id.rawValue, "\(visit.calendar.time(at: $0.kickoff)) \($0.teams.home.name) – \($0.teams.away.name)")
        }
        let pin = visit.posting(
            to: "/wall/pin", style: "inline",
            form.menu("match", words.stayOnAMatch, [("", words.noMatchPinned)] + matches),
            .button(words.apply, style: ""))
        let delay = visit.posting(
            to: "/wall/delay", style: "inline", form.input("seconds", words.tvDelay, #"required inputmode="numeric""#),
            .button(words.apply, style: ""))
        return """
            <img class="screen" src="/wall/picture" alt="\(words.whatTheWallShows)" data-live>
            <div class="card">\(visit.posting(to: "/wall/next", style: "", .button(words.nextScreen, style: "primary wide")))\(pin)\(delay)</div>
            """
    }

    private static func row(_ source: Console.SourceHealth, _ visit: Visit) -> HTML {
        let wording = visit.wording
        let details = [
            source.name, source.age.map(wording.age), source.fault.map { wording.describe($0, from: source.name) },
        ]
        return row(visit.words.name(source.topic), details: details, state: source.state, wording)
    }

    private static func row(_ title: String, details: [String?], state: Console.SourceHealth.State, _ wording: Wording)
        -> HTML
    {
        let label =
            switch state {
            case .loading: wording.loading
            case .fresh: wording.upToDate
            case .old: wording.outOfDate
            case .missing: wording.noData
            }
        let detail = details.compactMap { $0 }.joined(separator: " · ")
        return
            #"<li><span><b>\#(title)</b><small>\#(detail)</small></span><span class="tag \#(state.rawValue)">\#(label)</span></li>"#
    }

    private static func outbox(_ visit: Visit) throws -> [HTML] {
        let messages = try visit.store.read { try $0.outbox() }
        return visit.settings.notificationRoutes.map { route in
            let waiting = messages.filter { $0.route == route }
            let fault = waiting.lazy.compactMap(\.failure).first.map {
                visit.words.undelivered(waiting.count, because: $0)
            }
            return row(
                visit.words.notifications, details: [route.rawValue, fault], state: fault == nil ? .fresh : .old,
                visit.wording)
        }
    }

    private static func press(_ button: Remote, _ visit: Visit) -> Response {
        visit.console.wall.remote(button)
        return .redirect(to: "/wall")
    }

    private static func pin(_ visit: Visit) throws -> Response {
        var form = visit.form
        let matches = visit.console.wall.programme()?.matches ?? []
        let match = form.optional("match", visit.words.notInTheList) { id in matches.first { $0.id.rawValue == id } }
        return form.isAccepted ? press(match.map { .pin($0.id) } ?? .unpin, visit) : try page(visit, form)
    }

    private static func setDelay(_ visit: Visit) throws -> Response {
        var form = visit.form
        guard let seconds = form.number("seconds", in: 0...Settings.longestDelay) else { return try page(visit, form) }
        return press(.delay(TimeInterval(seconds)), visit)
    }

    private static func changeNotices(_ visit: Visit) throws -> Response {
        var form = visit.form
        var notices = visit.settings[.notices].filter { $0 != form["remove"] }
        if form.values["remove"] == nil { notices.append(form.requiredLine("notice", limit: 200)) }
        if form["notice"].utf8.contains(UInt8(ascii: "|")) { form.refuse("notice", visit.words.noBar) }
        guard let outcome = visit.save([Setting.notices.name: notices.uniqued().joined(separator: " | ")], from: &form)
        else {
            return try page(visit, form)
        }
        return .done(outcome, at: "/wall")
    }

    private static func backup(_ visit: Visit) throws -> Response {
        .download(
            try visit.console.desk.backup(), type: "application/octet-stream", named: "isport-\(visit.today).backup")
    }
}
