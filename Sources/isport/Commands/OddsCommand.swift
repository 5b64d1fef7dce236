import Core
import Wording

enum OddsCommand: Subcommand {
    static let name = "odds"
    static let summary = "List the day's prices: those on the kiosk, or with --json every bookmaker's and market's"
    static let options = [Option.day, .json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies().withHubSettings()
        let (fetch, matches) = try app.fetchDay(arguments, kinds: [.matches, .odds])
        let ids = Set(matches.map(\.id))
        let quotes = fetch.data.allQuotes.filter { ids.contains($0.match) }
        if !matches.isEmpty {
            try fetch.check(.odds, foundAnything: !quotes.isEmpty)
            if quotes.isEmpty { Log.write("the provider has no odds for these matches") }
        }

        let lines = matches.compactMap { match in
            fetch.data.quotes(on: match.id).first { $0.market == .result && !$0.prices.isEmpty }.map { quote in
                [
                    match.id.rawValue, Wording().time(of: match, in: app.settings.calendar),
                    "\(match.teams.home.name) v \(match.teams.away.name)",
                ]
                    + quote.market.picks.map { quote.prices[$0]?.text(in: app.settings[.oddsFormat]) ?? "–" } + [
                        quote.bookmaker
                    ]
            }
        }
        let heading = lines.isEmpty ? [] : [["Id", "Time", "Match", "1", "X", "2", "Bookmaker"]]
        try arguments.output(json: quotes.map(JSON.init), orText: TextTable(heading + lines))
    }
}
