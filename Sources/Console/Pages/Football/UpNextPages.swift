import Club
import Football
import FoundationEssentials
import Storage
import Wording

/// What somebody's teams and competitions play next, as a page and as a calendar.
enum UpNextPages {
    static let routes: [Route] = [.get("/football", .approved, page), .get("/football/calendar/*", .visitor, calendar)]

    private static func page(_ visit: Visit) throws -> Response {
        let (wording, viewings) = (visit.wording, try visit.viewings())
        guard !viewings.isEmpty else {
            return try visit.footballPage(wording.upNext, in: .upNext, visit.invitationToFollow)
        }
        let fixtures = viewings.flatMap(\.current)
        let byMatch = Dictionary(fixtures.map { ($0.match.id, $0) }) { first, _ in first }
        let upNext = UpNext(fixtures.uniqued(by: \.id).map(\.match), at: visit.now, in: visit.calendar)

        let countdown = upNext.first.flatMap { byMatch[$0.id] }.map { fixture -> HTML in
            let match = fixture.match
            return """
                <a class="card countdown" href="/football/match/\(fixture.id)"><b>\(wording.countdown(match.kickoff.timeIntervalSince(visit.now)))</b>
                <span>\(match.teams.home.name) – \(match.teams.away.name)<small>\(visit.kickoff(of: match))</small></span></a>
                """
        }
        let periods = UpNext.Period.allCases.map { period -> HTML in
            let lines = upNext[period].compactMap { byMatch[$0.id] }.map { visit.line(for: $0) }
            return "\(if: !lines.isEmpty, "<h2>\(wording.name(period))</h2>\(HTML.list(lines))")"
        }
        return try visit.footballPage(
            wording.upNext, in: .upNext,
            "\(countdown)\(periods)\(if: upNext.isEmpty, .empty(wording.noFixtures, icon: "clock"))")
    }

    private static func calendar(_ visit: Visit) throws -> Response {
        var visit = visit
        let owner = try visit.calendarOwner()
        visit.account = owner
        var file = CalendarFile(
            name: "\(visit.words.football) · \(visit.settings[.venueName])", owner: owner, now: visit.now)
        file.add(try visit.viewings().flatMap(\.current).uniqued(by: \.id), words: visit.wording)
        return file.response
    }
}
