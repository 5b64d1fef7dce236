import Core
import FoundationEssentials
import Kiosk
import Layout
import Sport

enum SnapshotCommand: Subcommand {
    private static let screen = Option(name: "--screen", value: "NAME", help: "The screen to draw; live by default")
    private static let all = Option(name: "--all", help: "Draw every screen, into the folder that --out names")
    private static let size = Option(name: "--size", value: "WxH", help: "1920x1080 by default")
    private static let match = Option(name: "--match", value: "ID", help: "The match for the match screens")
    private static let league = Option(
        name: "--league", value: "ID", help: "The league for the table, bracket, fixtures and results")
    private static let page = Option(name: "--page", value: "N", help: "The page of a screen that has several")
    private static let out = Option(name: "--out", value: "PATH", help: "Where to write; NAME.png by default")

    static let name = "snapshot"
    static let summary = "Fetch once and draw a screen to a PNG file, with no display"
    static let options = [
        screen, all, size, match, league, page, out,
        Option(name: "--json", help: "Print the scene; no file unless --out is given"),
    ]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies().withHubSettings()
        let chosen = try arguments.screen(screen, under: app.settings) ?? .live
        let size = try arguments.size(size) ?? PixelSize(width: 1920, height: 1080)
        let page =
            try arguments.value(page, expected: "a page number from 1") {
                UInt16($0).flatMap { $0 > 0 ? Int($0) : nil }
            } ?? 1
        if arguments.has(all), arguments.has(screen) { throw UsageError("give either --screen or --all") }
        if arguments.has(all), !arguments.has(out), !arguments.has(.json) { throw UsageError("--all needs --out DIR") }
        let pins = HeadlessKiosk.Pins(
            screen: arguments.has(all) ? nil : chosen, league: arguments[league],
            match: arguments[match].map(MatchID.init(rawValue:)))

        let snapshot = try HeadlessKiosk.start(app, pins: pins, size: size)
        if let id = arguments[match], snapshot.kiosk.featuredMatch == nil {
            throw Failure("found no match with the id \(id.debugDescription)")
        }
        if arguments.has(all), let folder = arguments[out] {
            guard (try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)) != nil
            else {
                throw Failure("cannot create the folder \(folder)")
            }
        }
        let earlier = try justBefore(arguments, if: app.settings[.moves], pins: pins, size: size)
        for screen in arguments.has(all) ? Screen.allCases.filter(snapshot.kiosk.options.allows) : [chosen] {
            if let (kiosk, seconds) = earlier {
                _ = kiosk.show(screen, page: page - 1)
                snapshot.movement = (kiosk.scene, seconds)
            }
            let report = snapshot.show(screen, page: page - 1)
            if !arguments.has(all), snapshot.kiosk.place.page != page - 1 {
                throw Failure("the \(screen.rawValue) screen has no page \(page)")
            }
            if arguments.has(.json) { print(try report.jsonLine()) }
            guard arguments.has(out) || !arguments.has(.json) else { continue }
            let file = "\(screen.rawValue).png"
            let path = arguments[out].map { arguments.has(all) ? "\($0)/\(file)" : $0 } ?? file
            try snapshot.writePNG(to: path)
            if !arguments.has(.json) { print(path) }
        }
    }

    /// For a `--now` with a fraction of a second: the demo just before it, and that fraction.
    ///
    /// Only the demo can be asked about the past. Whatever changes in it does so on a whole second.
    private static func justBefore(_ arguments: Arguments, if moves: Bool, pins: HeadlessKiosk.Pins, size: PixelSize)
        throws -> (kiosk: HeadlessKiosk, seconds: Double)?
    {
        let fraction = arguments[.now].flatMap {
            Double("0" + $0.drop { $0 != "." }.prefix { $0 == "." || $0.isNumber })
        }
        guard moves, arguments.has(.demo), let fraction, fraction > 0, let start = try arguments.startTime() else {
            return nil
        }
        let earlier = try arguments.setting(.now, to: (start - 2).iso8601).dependencies()
        return (try HeadlessKiosk.start(earlier, pins: pins, size: size), fraction)
    }
}
