import Core
import Kiosk
import Sport
import Wording

enum UpNextCommand: Subcommand {
    static let name = "upnext"
    static let summary = "List the followed teams' fixtures: this week, next week and the rest of the month"
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies().withHubSettings()
        let calendar = app.settings.calendar
        let now = app.clock.now().date
        let words = Wording()
        let fetch = try app.fetchFixtures()
        let data = fetch.data
        let upNext = fetch.data.upNext(at: now)
        try fetch.check(.fixtures, .leagues, foundAnything: !data.season.isEmpty)
        for case .old(let seconds) in data.leagues.map({
            data.freshness(of: .only(.fixtures(league: $0)), at: app.clock.now())
        }).filter(\.isOld).prefix(1) {
            Log.write("these are the stored fixtures" + (seconds.map { ", from \(words.age($0))" } ?? ""))
        }
        if !data.favourites.unmatched.isEmpty { Log.write(words.unmatchedFavourites(data.favourites.unmatched)) }
        if upNext.isEmpty { Log.write("no fixtures are listed") }

        let lists = UpNext.Period.allCases.map { period in
            let matches = upNext[period].map {
                JSON($0, in: data) + [
                    "moved_from": $0.movedFrom?.iso8601, "showing": data.posterMatches.contains($0.id),
                ]
            }
            return (period.rawValue, matches)
        }
        let countdown = upNext.first.map {
            "\(words.upNext): \(words.plainFixture(of: $0)), \(words.countdown(to: $0, at: now, in: calendar))"
        }
        let lines = upNext.matches.map { match in
            let isFirstOfPeriod = upNext[upNext.period(of: match)].first == match
            let marks = [
                match.status != .scheduled ? words.status(of: match) : match.movedFrom.map { _ in words.moved },
                data.posterMatches.contains(match.id) ? words.showingHere : nil,
                match.isTimeKnown ? nil : words.timeToBeAnnounced, match.leg == nil ? nil : words.round(of: match),
                words.tie(of: match),
            ]
            return [
                isFirstOfPeriod ? words.name(upNext.period(of: match)) : "",
                words.date(calendar.date(of: match)),
                words.time(of: match, in: calendar), words.plainFixture(of: match),
                match.league.name, match.id.rawValue, marks.compactMap { $0 }.joined(separator: ", "),
            ]
        }
        let parts = [countdown, lines.isEmpty ? nil : TextTable(lines).description].compactMap { $0 }
        try arguments.output(json: Dictionary(uniqueKeysWithValues: lists), orText: parts.joined(separator: "\n"))
    }
}
