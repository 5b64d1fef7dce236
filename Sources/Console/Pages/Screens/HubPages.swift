import Glibc
import Settings
import Wording

/// Making this kiosk the hub, and joining another or leaving it.
enum HubPages {
    static let routes: [Route] = [
        .post(path, .administrator, workQueue: .commands, setRole),
        .post("\(path)/join", .administrator) { context in
            context.console.kiosk.lookForHub()
            return .done(.lookingForHub, at: ScreensPages.path)
        },
    ]

    private static let path = "\(ScreensPages.path)/hub"
    private static let longestStart: Duration = .seconds(5)

    /// What an administrator can do about the kiosk's place in the venue.
    static func cards(for fleet: Console.FleetReport?, _ context: RequestContext) -> HTML {
        let words = context.words
        let add: HTML =
            "\(if: fleet?.ownBroker != nil, .link(words.addAScreen, to: JoinPages.path, style: "primary wide"))"
        func card(_ note: String, _ label: String, role: String, style: String) -> HTML {
            context.postForm(to: path, .hidden("role", role), "<p>\(note)</p>", .button(label, style: style))
        }
        guard context.console.kiosk.hasWall else { return add }
        if context.settings[.isHub] {
            let stop = card(words.stopBeingTheHubNote, words.stopBeingTheHub, role: "alone", style: "danger")
            return "\(add)\(HTML.details(words.advanced, isOpen: false, stop))"
        }
        if context.settings.namesAHub {
            return
                "\(card(words.leaveTheHubNote, words.leaveTheHub, role: "alone", style: "danger"))\(joinCard(context))"
        }
        return
            "\(card(words.makeThisTheHubNote, words.makeThisTheHub, role: "hub", style: "primary"))\(joinCard(context))"
    }

    static func joinCard(_ context: RequestContext) -> HTML? {
        guard context.console.kiosk.canJoinHub, !context.settings[.isHub] else { return nil }
        return context.postForm(
            to: "\(path)/join", "<p>\(context.words.joinAHubNote)</p>", .button(context.words.joinAHub, style: ""))
    }

    /// Nil while all is well. Only an administrator is told of a cause that may name files.
    static func problem(of fleet: Console.FleetReport, _ context: RequestContext) -> HTML? {
        let words = context.words
        let text: String? =
            switch context.accessLevel == .administrator ? fleet.ownBroker?.problem : nil {
            case .notInstalled: words.mosquittoIsMissing
            case .failed(let cause): words.failure(cause)
            case .consoleIsLocal: words.consoleIsLocal
            case .notAnnounced(let cause): words.hubCannotBeFound(cause)
            case nil: fleet.fault.map { context.wording.describe($0, from: "") }
            }
        return text.map { #"<p class="banner bad" role="alert">\#($0)</p>"# }
    }

    private static func setRole(_ context: RequestContext) throws -> Response {
        var form = context.form
        guard ["hub", "alone"].contains(form["role"]), context.console.kiosk.hasWall else { throw Rejection.staleForm }
        let isHub = form["role"] == "hub"
        var changes = [Setting.isHub.name: isHub ? "yes" : ""]
        // A kiosk that stopped publishing to an outside broker would otherwise listen to it.
        if !isHub || context.settings.namesAHub {
            let rows: [any SettingRow] = [
                Setting.broker, Setting.brokerUsername, Setting.brokerPassword, Setting.brokerAuthorities,
                Setting.joinedHub,
            ]
            for row in rows where !row.givenText(in: context.settings).isEmpty { changes[row.name] = "" }
        }
        // The default would put odds on a wall whose hub kept them off.
        if context.settings.namesAHub, context.settings[.bettingMode] != .wall {
            changes[Setting.bettingMode.name] = context.settings[.bettingMode].rawValue
        }
        guard let outcome = context.save(changes, from: &form) else {
            return context.errorPage(status: form.status, form.alert ?? "")
        }
        // The kiosk reads its settings again within a second or so, and the next page should show the outcome.
        let deadline = ContinuousClock.now + longestStart
        while outcome == .saved, (context.console.kiosk.fleet.report() != nil) != isHub, .now < deadline {
            usleep(50_000)
        }
        return .done(outcome, at: ScreensPages.path)
    }
}
