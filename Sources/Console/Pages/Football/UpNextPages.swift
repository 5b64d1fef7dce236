import Core
import FoundationEssentials
import Sport

/// What somebody's teams and competitions play next, as a page and as a calendar.
enum UpNextPages {
    static let routes: [Route] = [
        .get("/football", .approved, workQueue: .seasons, page),
        .get("/football/calendar/*", .visitor, workQueue: .seasons, calendar),
    ]

    private static func page(_ context: RequestContext) throws -> Response {
        let wording = context.wording
        let me = try context.me().id
        let follows = try context.store.read { try $0.follows(of: me) }
        guard !follows.isEmpty else {
            return try context.footballPage(wording.upNext, in: .upNext, context.invitationToFollow)
        }
        let seasonMatches = try context.store.readSeparately {
            try $0.comingMatches(of: follows, at: context.provider, on: context.now)
        }
        let byMatch = Dictionary(seasonMatches.map { ($0.match.id, $0) }) { first, _ in first }
        let upNext = UpNext(seasonMatches.map(\.match), at: context.now, in: context.calendar)

        let countdown = upNext.first.flatMap { byMatch[$0.id] }.map { seasonMatch -> HTML in
            let match = seasonMatch.match
            return """
                <a class="card countdown" href="/football/match/\(seasonMatch.id)"><b>\(wording.countdown(to: match, at: context.now, in: context.calendar))</b>
                <span>\(wording.title(of: match))<small>\(context.kickoff(of: match))</small></span></a>
                """
        }
        let periods = UpNext.Period.allCases.map { period -> HTML in
            let lines = upNext[period].compactMap { byMatch[$0.id] }.map { context.line(for: $0) }
            return "\(if: !lines.isEmpty, "<h2>\(wording.name(period))</h2>\(HTML.list(lines))")"
        }
        return try context.footballPage(
            wording.upNext, in: .upNext,
            "\(countdown)\(periods)\(if: upNext.isEmpty, .empty(wording.noFixtures, icon: "clock"))")
    }

    private static func calendar(_ context: RequestContext) throws -> Response {
        var context = context
        let owner = try context.calendarOwner()
        context.account = owner
        var file = CalendarFile(
            name: "\(context.sportsTitle) · \(context.settings[.venueName])", source: owner.calendarToken,
            now: context.now)
        file.add(try context.watchProgresses().flatMap(\.current).uniqued(by: \.id), words: context.wording)
        return file.response
    }
}
