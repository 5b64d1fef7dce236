import Betting
import Core
import Sport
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

        let words = Wording()
        let lines = matches.compactMap { match -> [String]? in
            let priced = fetch.data.quotes(on: match.id).filter { $0.priceCount > 0 }
            guard let quote = priced.first(where: { $0.market.isListed(with: .result) }) else { return nil }
            return [match.id.rawValue, words.time(of: match, in: app.settings.calendar), words.plainFixture(of: match)]
                + Market.result.picks.map { cell(for: $0, in: quote, on: match, format: app.settings[.oddsFormat]) }
                + [quote.bookmaker]
        }
        let heading = lines.isEmpty ? [] : [["Id", "Time", "Match", "1", "X", "2", "Bookmaker"]]
        try arguments.output(json: quotes.map(JSON.init), orText: TextTable(heading + lines))
    }

    /// With the visitors named first, a column's 1 and 2 do not say whose price it is.
    private static func cell(for pick: Pick, in quote: Quote, on match: Match, format: OddsFormat) -> String {
        guard let price = quote[pick]?.text(in: format) else { return "–" }
        return match.sport.putsVisitorsFirst ? "\(Wording().label(quote.selection(pick), on: match)) \(price)" : price
    }
}
