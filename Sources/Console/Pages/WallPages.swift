import Core
import FoundationEssentials
import Settings
import Updates
import Wording

/// What the wall shows, its remote, and the health of its sources.
enum WallPages {
    static let routes: [Route] = [
        .get("/wall", .staff, workQueue: .wall) { try page($0, $0.form([:])) },
        .get("/wall/picture", .staff, workQueue: .wall) { context in
            guard let jpeg = context.console.kiosk.picture() else { throw Rejection.notFound }
            return Response(type: "image/jpeg", body: jpeg)
        },
        .post("/wall/next", .staff, workQueue: .wall) { press(.next, $0) },
        .post("/wall/pin", .staff, workQueue: .wall, pin),
        .post("/wall/delay", .staff, workQueue: .wall, setDelay),
        .post("/wall/notices", .staff, changeNotices),
    ]

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let remote = context.console.kiosk.remoteState().map { controls(context, form, remoteState: $0) }
        let notices = context.settings[.notices].map { notice -> HTML in
            let removal = context.postForm(
                to: "/wall/notices", style: "", .hidden("remove", notice), .button(words.remove, style: ""))
            return "<li><span>\(notice)</span>\(removal)</li>"
        }
        let isAdministrator = context.accessLevel == .administrator
        let health =
            context.console.kiosk.health().map { row($0, context) } + (isAdministrator ? try outbox(context) : [])
        let warnings: HTML = isAdministrator ? "\(context.overspendingWarning)\(try context.ntfyWarning())" : ""
        let promotions = HTML.row(words.promotions, detail: words.promotionsNote, to: PromotionPages.path)
        if let fleet = context.console.kiosk.fleet() {
            return ScreensPage.page(context, fleet, warnings: warnings, links: [promotions], health: health)
        }
        return context.page(
            words.wall, in: .wall, form: form,
            """
            \(warnings)\(remote ?? .empty(words.noWall, icon: "wall"))
            \(HTML.list([promotions, .row(context.wording.showingHere, detail: words.showingNote, to: "/wall/showing")]))
            <h2>\(words.notices)</h2>\(HTML.list(notices))
            \(context.postForm(to: "/wall/notices", form.input("notice", words.newNotice, "required"), .button(words.post)))
            \(if: !health.isEmpty, "<h2>\(words.sources)</h2>\(HTML.list(health))")
            """)
    }

    private static func controls(_ context: RequestContext, _ typed: WebForm, remoteState: Console.RemoteState) -> HTML
    {
        let words = context.words
        var form = typed
        form["match"] = remoteState.pinned?.rawValue ?? ""
        if form.values["seconds"] == nil { form["seconds"] = String(Int(remoteState.delay)) }
        let matches = remoteState.matches.map {
            (
                $0.id.rawValue,
                "\(context.wording.time(of: $0, in: context.calendar)) \($0.teams.home.name) – \($0.teams.away.name)"
            )
        }
        let pin = context.postForm(
            to: "/wall/pin", style: "inline",
            form.menu("match", words.pinAMatch, [("", words.noMatchPinned)] + matches),
            .button(words.apply, style: ""))
        let delay = context.postForm(
            to: "/wall/delay", style: "inline", form.input("seconds", words.tvDelay, #"required inputmode="numeric""#),
            .button(words.apply, style: ""))
        return """
            <img class="screen" src="/wall/picture" alt="\(words.whatTheWallShows)" data-live>
            <div class="card">\(context.postForm(to: "/wall/next", style: "", .button(words.nextScreen, style: "primary wide")))\(pin)\(delay)</div>
            """
    }

    private static func row(_ source: Console.SourceHealth, _ context: RequestContext) -> HTML {
        let wording = context.wording
        let details = [
            source.name, source.age.map(wording.age), source.fault.map { wording.describe($0, from: source.name) },
        ]
        return row(context.words.name(source.kind), details: details, state: source.state, wording)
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

    private static func outbox(_ context: RequestContext) throws -> [HTML] {
        let messages = try context.store.read { try $0.outbox() }.filter { !$0.isPast(at: context.now) }
        return context.settings.notificationChannels.map { channel in
            let waiting = messages.filter { $0.channel == channel }
            let fault = waiting.lazy.compactMap(\.failure).first.map {
                context.words.undelivered(waiting.count, because: $0)
            }
            return row(
                context.words.notifications, details: [channel.rawValue, fault], state: fault == nil ? .fresh : .old,
                context.wording)
        }
    }

    private static func press(_ button: Remote, _ context: RequestContext) -> Response {
        context.console.kiosk.remote(button)
        return .redirect(to: "/wall")
    }

    private static func pin(_ context: RequestContext) throws -> Response {
        var form = context.form
        let matches = context.console.kiosk.remoteState()?.matches ?? []
        let match = form.optional("match", context.words.notInTheList) { id in matches.first { $0.id.rawValue == id } }
        return form.isAccepted ? press(match.map { .pin($0.id) } ?? .unpin, context) : try page(context, form)
    }

    private static func setDelay(_ context: RequestContext) throws -> Response {
        var form = context.form
        guard let seconds = form.number("seconds", in: 0...Settings.longestDelay) else {
            return try page(context, form)
        }
        return press(.delay(TimeInterval(seconds)), context)
    }

    private static func changeNotices(_ context: RequestContext) throws -> Response {
        var form = context.form
        var notices = context.settings[.notices].filter { $0 != form["remove"] }
        if form.values["remove"] == nil { notices.append(form.requiredLine("notice", limit: 200)) }
        if form["notice"].utf8.contains(UInt8(ascii: "|")) { form.refuse("notice", context.words.noBar) }
        guard
            let outcome = context.save([Setting.notices.name: notices.uniqued().joined(separator: " | ")], from: &form)
        else {
            return try page(context, form)
        }
        return .done(outcome, at: "/wall")
    }
}
