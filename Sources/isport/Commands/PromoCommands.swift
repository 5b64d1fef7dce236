import Club
import Console
import Core
import FoundationEssentials
import Pictures
import Promotions
import Storage
import Wording

enum PromoAddCommand: Subcommand {
    private static let title = Option(
        name: "--title", value: "TEXT", help: "At most \(Promotion.longestTitle) characters")
    private static let text = Option(name: "--text", value: "TEXT", help: "At most \(Promotion.longestText) characters")
    private static let picture = Option(name: "--picture", value: "FILE", help: "A JPEG, PNG, WebP or GIF")
    private static let link = Option(name: "--link", value: "URL", help: "Shown as a QR code")
    private static let from = Option(name: "--from", value: "DATE", help: "Its first day, such as 2026-03-14")
    private static let until = Option(name: "--until", value: "DATE", help: "Its last day")
    private static let days = Option(name: "--days", value: "DAYS", help: "Such as fri,sat or mon-thu")
    private static let hours = Option(name: "--hours", value: "FROM-TO", help: "Such as 17:00-19:00 or 22:00-02:00")
    private static let screen = Option(
        name: "--screen", value: "NAME", help: "Only the screen with this fleet.name; repeats")

    static let name = "promo add"
    static let summary = "Add a promotion to the wall"
    static let options = [title, text, picture, link, from, until, days, hours, screen, .json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(fileIsOptional: true)
        guard let title = try line(title, in: arguments, limit: Promotion.longestTitle) else {
            throw UsageError("give a --title, such as --title 'Happy hour'")
        }
        var promotion = Promotion(title: title)
        promotion.text = try line(text, in: arguments, limit: Promotion.longestText)
        promotion.link = try arguments.value(
            link, expected: "a web address of at most \(Promotion.longestLink) characters", read: Promotion.link(from:))
        promotion.schedule = try schedule(in: arguments)
        promotion.screens = arguments.all(screen).map(\.asOneLine).uniqued()
        if promotion.screens.contains("") { throw UsageError("--screen needs a name; leave it out for every screen") }
        let jpeg = try arguments[picture].map(jpeg(at:))
        promotion.picture = jpeg.map { _ in PictureID.random() }
        do { promotion.id = try app.club.write { try $0.save(promotion, jpeg: jpeg) } } catch let error as ClubError {
            throw Failure(ConsoleWording(Wording()).describe(error))
        }

        let state = promotion.state(at: app.clock.now().date, in: app.settings.calendar)
        if state == .over { Log.write("warning: its last day has passed, so it will not be shown") }
        try arguments.output(json: JSON(promotion, state: state), orText: "Added promotion \(promotion.id): \(title)")
    }

    private static func line(_ option: Option, in arguments: Arguments, limit: Int) throws(UsageError) -> String? {
        guard let line = arguments[option]?.asOneLine, !line.isEmpty else { return nil }
        guard line.unicodeScalars.count <= limit else {
            throw UsageError("\(option.name) must be at most \(limit) characters, not \(line.unicodeScalars.count)")
        }
        return line
    }

    private static func schedule(in arguments: Arguments) throws(UsageError) -> Schedule {
        let schedule = Schedule(
            firstDay: try arguments.value(from, expected: "a date such as 2026-03-14") { Day(text: $0) },
            lastDay: try arguments.value(until, expected: "a date such as 2026-03-14") { Day(text: $0) },
            days: try arguments.value(days, expected: "days such as fri,sat or mon-thu", read: Weekdays.init(text:))
                ?? .all,
            hours: try arguments.value(hours, expected: "two times such as 17:00-19:00", read: TimeRange.init(text:))
                ?? .allDay)
        switch schedule.problem {
        case nil: return schedule
        case .endsBeforeItStarts: throw UsageError("--until is before --from")
        case .noSuchWeekday: throw UsageError("none of --days falls between --from and --until")
        }
    }

    private static func jpeg(at path: String) throws -> Data {
        guard let size = try? OpenFile(path: path).size else { throw Failure("--picture: cannot read \(path)") }
        guard size <= Photograph.largestFile else {
            throw Failure("--picture: \(path) is over \(Photograph.largestFile >> 20) MB")
        }
        do { return try Photograph.reencoded(Data(contentsOf: URL(filePath: path))) } catch {
            throw Failure("--picture: \(path): \(error)")
        }
    }
}

enum PromoListCommand: Subcommand {
    static let name = "promo list"
    static let summary = "List the promotions, and say which are running"
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(fileIsOptional: true)
        let words = ConsoleWording(Wording())
        let rows = try app.club.promotions().map { ($0, $0.state(at: app.clock.now().date, in: app.settings.calendar)) }
        if rows.isEmpty { Log.write("there is no promotion; try 'isport promo add --title TEXT'") }
        try arguments.output(
            json: rows.map(JSON.init(_:state:)),
            orText: TextTable(
                rows.map { [$0.id.description, $1.rawValue, $0.title, words.describe($0.schedule)] + $0.screens }))
    }
}

enum PromoRemoveCommand: Subcommand {
    static let name = "promo remove"
    static let summary = "Remove a promotion"
    static let operands = ["ID"]
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(fileIsOptional: true)
        let id = arguments.operands[0]
        guard let promotion = try app.club.promotions().first(where: { $0.id.description == id }) else {
            throw Failure("there is no promotion \(id.debugDescription); 'isport promo list' gives the ids")
        }
        try app.club.write { try $0.remove(promotion) }
        try arguments.output(json: JSON(promotion, state: .over), orText: "Removed promotion \(id): \(promotion.title)")
    }
}

extension JSON {
    fileprivate init(_ promotion: Promotion, state: Promotion.State) {
        let schedule = promotion.schedule
        self = [
            "id": promotion.id, "title": promotion.title, "text": promotion.text, "link": promotion.link,
            "has_picture": promotion.picture != nil, "from": schedule.firstDay, "until": schedule.lastDay,
            "days": schedule.days.description.split(separator: ",").map(String.init),
            "hours": schedule.hours == .allDay ? nil : schedule.hours, "screens": promotion.screens,
            "state": state.rawValue,
        ]
    }
}
