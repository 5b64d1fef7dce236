import Core
import RemoteControl
import Settings
import Wording

/// Every screen of the venue, with its health and what it shows.
enum ScreensPages {
    static let path: String = "/wall/screens"
    static let routes: [Route] = [
        .get(path, .staff, workQueue: .wall) { $0.page($0.words.screens, in: .wall, try content($0)) }
    ]

    private static let mostListed = 1000

    /// A hub with no wall has this as its first page.
    static func content(_ context: RequestContext) throws -> HTML {
        let words = context.words
        context.console.kiosk.fleet.watch()
        let fleet = context.console.kiosk.fleet.report()
        let screens = try context.screens()
        let summary: HTML? =
            if let fleet, let problem = HubPages.problem(of: fleet, context) {
                problem
            } else if screens.isEmpty {
                .empty(fleet?.ownBroker == nil ? words.noScreens : words.howToAddAScreen, icon: "wall")
            } else {
                fleet.map { _ in .note(words.screensOnline(screens.count(where: \.isOnline), of: screens.count)) }
            }
        let groups = screens.compactMap(\.record.group).uniqued().sorted()
        let targets =
            [HTML.link(words.allScreens, to: ControlPages.path(for: .all))]
            + groups.map { .link($0, to: ControlPages.path(for: .group($0))) }
        return """
            \(live(context, from: path, "\(summary)\(list(screens, context))"))
            \(if: screens.count > 1, #"<h2>\#(words.severalAtOnce)</h2><div class="pills">\#(targets)</div>"#)
            \(if: context.accessLevel == .administrator, HubPages.cards(for: fleet, context))
            """
    }

    /// A part that keeps itself up to date, and says when it cannot. It names its page, as a refused form has another address.
    static func live(_ context: RequestContext, from page: String, _ content: HTML) -> HTML {
        """
        \(context.outOfReachBanner)
        <div id="screens" data-refresh="1" data-from="\(page)">\(content)</div>
        """
    }

    static func list(_ screens: [ListedScreen], _ context: RequestContext) -> HTML {
        """
        \(HTML.list(screens.prefix(mostListed).map { row($0, context) }))\
        \(if: screens.count > mostListed, .note(context.words.moreScreens(screens.count - mostListed)))
        """
    }

    private static func row(_ screen: ListedScreen, _ context: RequestContext) -> HTML {
        let words = context.words
        let facts: [String?] =
            [screen.record.address == .here ? words.thisKiosk : nil, screen.record.group]
            + (screen.presence.map {
                [words.version($0.version), screen.isOnline ? nil : words.lastSeen(context.wording.age($0.age))]
            } ?? [])
        let report = screen.isOnline ? screen.report : nil
        let problems = (report?.problems ?? []).compactMap(ScreenReport.Problem.init).map(words.describe)
        let warnings = problems + (screen.delivery == .done ? [] : [words.describe(screen.delivery)])
        let lines = [
            report.map { state(of: $0, context) } ?? [], facts.compactMap { $0 }, ownSettings(screen, context),
        ]
        .filter { !$0.isEmpty }.map { line -> HTML in "<small>\(line.joined(separator: " · "))</small>" }
        return """
            <li><a href="\(ControlPages.path(for: .screen(screen.record.address)))"><span><b>\(screen.record.name)</b>\(lines)\
            \(warnings.map { #"<small class="attention">\#($0)</small>"# })</span>\
            <span class="tag \(!screen.isOnline ? "missing" : problems.isEmpty ? "fresh" : "old")">\(screen.isOnline ? words.online : words.offline)</span></a></li>
            """
    }

    /// `Match: Navigli – Trastevere · Pinned · TV delay 30 s`
    private static func state(of report: ScreenReport, _ context: RequestContext) -> [String] {
        let words = context.words
        let labels = words.text(ofSetting: Setting.screens.name)?.choices ?? [:]
        let teams = report.teams.map(context.wording.teamName).joined(separator: " – ")
        let showing = report.showing.map { labels[$0].map { teams.isEmpty ? $0 : "\($0): \(teams)" } } ?? words.isDark
        let delay = report[.delay].flatMap(UInt16.init).flatMap { $0 > 0 ? context.wording.delay(Double($0)) : nil }
        return [
            showing, report.isInUse ? words.inUse : nil, report[.pin]?.isEmpty == false ? words.pinned : nil, delay,
        ]
        .compactMap { $0 }
    }

    /// So that nobody waits for a notice to reach a screen that has its own.
    private static func ownSettings(_ screen: ListedScreen, _ context: RequestContext) -> [String] {
        guard context.accessLevel == .administrator, screen.record.address != .here else { return [] }
        let labels = (screen.report?.ownSettings ?? []).compactMap { context.words.text(ofSetting: $0)?.label }
        return labels.isEmpty ? [] : [context.words.keepsItsOwn(labels.joined(separator: ", "))]
    }
}
