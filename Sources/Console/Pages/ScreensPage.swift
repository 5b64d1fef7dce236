import FoundationEssentials
import Updates

extension Console {
    /// A hub's screens, in the order in which to list them.
    package struct FleetReport: Sendable {
        let screens: [FleetScreen]
        /// Why the hub cannot reach its broker, which leaves their status unknown.
        let fault: FleetFault?

        package init(screens: [FleetScreen], fault: FleetFault?) {
            self.screens = screens
            self.fault = fault
        }
    }

    package struct FleetScreen: Sendable {
        let name: String
        let version: String
        let isOnline: Bool
        /// Seconds since it was last seen.
        let age: TimeInterval

        package init(name: String, version: String, isOnline: Bool, age: TimeInterval) {
            self.name = name
            self.version = version
            self.isOnline = isOnline
            self.age = age
        }
    }
}

/// The page that a hub shows instead of the wall's, because it has no wall.
enum ScreensPage {
    private static let mostListed = 1000

    static func page(
        _ context: RequestContext, _ fleet: Console.FleetReport, warnings: HTML, links: [HTML], health: [HTML]
    )
        -> Response
    {
        let words = context.words
        let screens = fleet.screens
        // With no broker, nothing is reaching any screen, whatever each last said.
        let isReached = fleet.fault == nil
        let summary: HTML =
            if let fault = fleet.fault {
                #"<p class="banner bad" role="alert">\#(context.wording.describe(fault, from: ""))</p>"#
            } else if screens.isEmpty {
                .empty(words.noScreens, icon: "wall")
            } else {
                .note(words.screensOnline(screens.count(where: \.isOnline), of: screens.count))
            }
        let rows = screens.prefix(mostListed).map { row($0, isOnline: $0.isOnline && isReached, context) }
        return context.page(
            words.screens, in: .wall,
            """
            \(warnings)\(HTML.list(links))\(summary)\(HTML.list(rows))
            \(if: screens.count > mostListed, HTML.note(words.moreScreens(screens.count - mostListed)))
            \(if: !health.isEmpty, "<h2>\(words.sources)</h2>\(HTML.list(health))")
            """)
    }

    private static func row(_ screen: Console.FleetScreen, isOnline: Bool, _ context: RequestContext) -> HTML {
        let words = context.words
        let detail = "\(words.version(screen.version)) · \(words.lastSeen(context.wording.age(screen.age)))"
        return """
            <li><span><b>\(screen.name)</b><small>\(detail)</small></span>\
            <span class="tag \(isOnline ? "fresh" : "missing")">\(isOnline ? words.online : words.offline)</span></li>
            """
    }
}
