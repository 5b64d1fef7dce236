import Core
import Sport
import Wording

enum MatchesCommand: Subcommand {
    static let name = "matches"
    static let summary = "List the day's matches"
    static let options = [Option.day, .json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies().withHubSettings()
        let (fetch, matches) = try app.fetchDay(arguments, kinds: [.matches])
        if !matches.isEmpty { try fetch.check(foundAnything: true) }
        try arguments.output(
            json: matches.map { JSON($0, in: fetch.data) },
            orText: TextTable(matches.map { line(for: $0, in: app.settings.calendar) }))
    }

    static func line(for match: Match, in calendar: VenueCalendar) -> [String] {
        let words = Wording()
        let teams = match.sport.inOrder(match.teams)
        let notes = [
            match.scorecard == nil ? nil : words.periods(of: match), words.situation(in: match),
            match.shootout.map(words.shootout), match.leg == nil ? nil : words.round(of: match), words.tie(of: match),
            match.isTimeKnown || match.status.isFinished ? nil : words.timeToBeAnnounced,
            match.isDelayed ? words.delayedScores : nil,
        ]
        return [
            match.id.rawValue, match.league.name, words.time(of: match, in: calendar),
            words.status(of: match),
            teams.first.name, words.score(of: match) ?? (match.sport.putsVisitorsFirst ? "  @" : "  v"),
            teams.second.name,
            notes.compactMap { $0 }.joined(separator: " · "),
        ]
    }
}
