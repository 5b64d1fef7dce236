import Betting
import Sport
import Wording

enum ChancesCommand: Subcommand {
    private static let odds = Option(
        name: "--odds", value: "ODDS", help: "A price from before kick-off; give three: home, draw and away")
    private static let over = Option(name: "--over", value: "ODDS", help: "The price of over 2.5 goals")
    private static let under = Option(name: "--under", value: "ODDS", help: "The price of under 2.5 goals")
    private static let goal = Option(name: "--goal", value: "SIDE:MINUTE", help: "A goal, such as home:12; repeats")
    private static let red = Option(name: "--red", value: "SIDE:MINUTE", help: "A red card, such as away:45+2; repeats")

    static let name = "chances"
    static let summary = "Estimate who wins in 90 minutes, minute by minute"
    static let options = [odds, over, under, goal, red, .json]

    static func run(_ arguments: Arguments) throws {
        _ = try arguments.dependencies()
        let chances = try WinModel(closingOdds(in: arguments)).byMinute(
            goals: events(goal, in: arguments), redCards: events(red, in: arguments))
        try arguments.output(
            json: chances.enumerated().map {
                ["minute": $0, "home": $1.home, "draw": $1.draw, "away": $1.away] as JSON
            },
            orText: TextTable(
                [["Minute", "Home", "Draw", "Away"]] + chances.enumerated().map { ["\($0)"] + Wording().percents($1) }))
    }

    private static func closingOdds(in arguments: Arguments) throws -> ClosingOdds {
        guard arguments.has(over) == arguments.has(under) else {
            throw UsageError("give both --over and --under, or neither")
        }
        let result = try arguments.all(odds).map(Price.init(text:))
        let total = try [Pick.over: over, .under: under].compactMapValues { try arguments[$0].map(Price.init(text:)) }
        let prices = Dictionary(uniqueKeysWithValues: zip(Market.result.picks, result))
        guard result.count == 3, let odds = ClosingOdds(result: prices, total: total, line: .usual) else {
            throw UsageError(
                "give --odds three times, for home, draw and away, such as --odds 1.90 --odds 3.50 --odds 4.20")
        }
        return odds
    }

    private static func events(_ option: Option, in arguments: Arguments) throws -> [WinModel.Event] {
        try arguments.all(option).map { text in
            let parts = text.lowercased().split(separator: ":").map(String.init)
            guard parts.count == 2, let side = Side(rawValue: parts[0]), let minute = Minute(text: parts[1]) else {
                throw UsageError(
                    "\(option.name) must be a side and a minute, such as home:12 or away:45+2, not \(text.debugDescription)"
                )
            }
            return (side, minute)
        }
    }
}
