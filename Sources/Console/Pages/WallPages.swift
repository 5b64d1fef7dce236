import Core
import FoundationEssentials
import RemoteControl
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
        .post("/wall/next", .staff, workQueue: .wall) { press(ScreenCommand(.next), $0) },
        .post("/wall/pin", .staff, workQueue: .wall, pin),
        .post("/wall/delay", .staff, workQueue: .wall, setDelay),
    ]

    static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let hasWall = context.console.kiosk.hasWall
        let remote = context.console.kiosk.report().map { controls(context, form, report: $0) }
        let isAdministrator = context.accessLevel == .administrator
        let health =
            context.console.kiosk.health().map { row($0, context) } + (isAdministrator ? try outbox(context) : [])
        let warnings: HTML = isAdministrator ? "\(context.overspendingWarning)\(try context.ntfyWarning())" : ""
        let links: [HTML?] = [
            hasWall ? .row(words.screens, detail: words.screensNote, to: ScreensPages.path) : nil,
            .row(words.guide, detail: words.guideNote, to: GuidePages.path),
            .row(words.promotions, detail: words.promotionsNote, to: PromotionPages.path),
            hasWall ? .row(words.posters, detail: words.showingNote, to: "/wall/showing") : nil,
            isAdministrator ? .row(words.sources, detail: words.sourcesNote, to: SourcePages.path) : nil,
        ]
        return context.page(
            hasWall ? words.wall : words.screens, in: .wall, form: form,
            """
            \(warnings)\(hasWall ? remote ?? .empty(words.noWall, icon: "wall") : try ScreensPages.content(context))
            \(HTML.list(links.compactMap { $0 }))
            \(try NoticePages.content(context, form))
            \(if: !health.isEmpty, "<h2>\(words.sources)</h2>\(HTML.list(health))")
            """)
    }

    private static func controls(_ context: RequestContext, _ typed: WebForm, report: ScreenReport) -> HTML {
        let words = context.words
        var form = typed
        form["match"] = report[.pin] ?? ""
        if form.values["seconds"] == nil { form["seconds"] = report[.delay] ?? "" }
        let pin = context.postForm(
            to: "/wall/pin", style: "inline",
            form.menu("match", words.pinAMatch, context.pinChoices(keeping: form["match"])),
            .button(words.apply, style: ""))
        let delay = context.postForm(
            to: "/wall/delay", style: "inline", form.input("seconds", words.tvDelay, #"required inputmode="numeric""#),
            .button(words.apply, style: ""))
        return """
            <img class="screen" src="/wall/picture" alt="\(words.whatTheWallShows)" data-live>
            <div id="remote" data-refresh="2" data-from="/wall">\(if: report.isWaiting, .warning(words.describe(.waitingForCustomer)))\
            \(if: report.isChangeLost, .warning(words.describe(.notKept)))</div>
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

    private static func press(_ command: ScreenCommand, _ context: RequestContext) -> Response {
        context.console.kiosk.command(command)
        return .redirect(to: "/wall")
    }

    private static func pin(_ context: RequestContext) throws -> Response {
        var form = context.form
        let matches = context.todaysMatches()
        let match = form.optional("match", context.words.notInTheList) { id in matches.first { $0.id.rawValue == id } }
        return form.isAccepted ? press(ScreenCommand(.pin, match?.id.rawValue ?? ""), context) : try page(context, form)
    }

    private static func setDelay(_ context: RequestContext) throws -> Response {
        var form = context.form
        guard let seconds = form.number("seconds", in: 0...Settings.longestDelay) else {
            return try page(context, form)
        }
        return press(ScreenCommand(.delay, String(seconds)), context)
    }
}
