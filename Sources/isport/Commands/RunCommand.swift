import Display
import KioskApp
import Networking

enum RunCommand: Subcommand {
    private static let windowed = Option(name: "--windowed", value: "WxH", help: "Open a window of this size")
    private static let screen = Option(name: "--screen", value: "NAME", help: "Stay on one screen")
    private static let trace = Option(name: "--trace", value: "FILE", help: "Append each new scene as a line of JSON")

    static let name = "run"
    static let summary = "Show the kiosk, full screen; ? lists the keys and Ctrl+Q quits"
    static let options = [windowed, screen, trace]

    static func run(_ arguments: Arguments) throws {
        Displays.preventBusLaunch()
        let app = try arguments.dependencies()
        if app.configuration.asksProviders, app.settings.asksForScores { Transport.prepareNetwork() }
        let pinned = try arguments.screen(screen, under: app.settings)
        try app.configuration.checkLeagues()
        app.logOverspending()
        let kiosk = try app.kiosk(pinnedTo: pinned, isTraced: arguments.has(trace))
        let loop = try KioskLoop(kiosk, windowSize: arguments.size(windowed), tracePath: arguments[trace])
        Maintenance.start(app)
        try loop.run()
    }
}
