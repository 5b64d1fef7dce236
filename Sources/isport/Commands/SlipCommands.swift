import Betting
import Runtime
import Wording

enum SlipShowCommand: Subcommand {
    static let name = "slip show"
    static let summary = "Show the slip that is on the kiosk"
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let (setup, words) = (try arguments.setup(), Wording())
        let slip = try Keeper.storedSlip(at: setup.databasePath)
        let payout = slip.payout(under: setup.options.rules)
        let legs = slip.legs.map {
            ["\($0.teams.home) v \($0.teams.away)", words.pick(of: $0), $0.price.description, $0.bookmaker]
        }
        try arguments.output(
            json: JSON(
                legs: slip.legs.map { JSON(PricedLeg(price: $0.price), leg: $0) }, stake: slip.stake, payout: payout),
            orText: legs.isEmpty ? "The slip is empty." : "\(TextTable(legs))\n\n\(totals(payout))")
    }
}

enum SlipPriceCommand: Subcommand {
    private static let stake = Option(name: "--stake", value: "AMOUNT", help: "Such as 10 or 10,50")
    private static let leg = Option(
        name: "--leg", value: "ODDS", help: "1.85, 5/2 or -110, optionally with :won, :lost or :void; repeats")
    private static let system = Option(
        name: "--system", value: "K|NAME",
        help: "Any K of the legs, or trixie, patent, yankee, lucky15; the stake is per line")
    private static let bonus = Option(name: "--bonus", value: "PERCENT", help: "Added to the return, from 0 to 200")

    static let name = "slip price"
    static let summary = "Work out what an accumulator or a system returns"
    static let options = [stake, leg, bonus, system, .json]

    static func run(_ arguments: Arguments) throws {
        let rules = try arguments.setup().options.rules
        guard let stakeText = arguments[stake], arguments.has(leg) else {
            throw UsageError("give a --stake and at least one --leg, such as --stake 10 --leg 1.85 --leg 2.10")
        }
        guard arguments.all(leg).count <= Slip.mostLegs else { throw BettingError.tooManyLegs }
        let (stake, legs) = (try Stake(text: stakeText), try arguments.all(leg).map(pricedLeg))
        let lines = try arguments[system].map { try BetSystem(text: $0).lines(of: legs) } ?? [legs]
        let payout = Payout(
            stake: stake, lines: lines, bonus: try arguments[bonus].map(Bonus.init(percent:)), rules: rules)

        if payout.hasBonusLapsed { Log.write("the bonus lapsed where a leg is priced under betting.bonus_min_odds") }
        try arguments.output(
            json: JSON(legs: legs.map { JSON($0, leg: nil) }, stake: stake, payout: payout), orText: totals(payout))
    }

    private static func pricedLeg(_ text: String) throws -> PricedLeg {
        let parts = text.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let state = parts.count == 1 ? .waiting : PricedLeg.State(rawValue: parts[1].lowercased()) else {
            throw UsageError("a leg's state must be won, lost or void, not \(parts[1].debugDescription)")
        }
        return PricedLeg(price: try Price(text: parts[0]), state: state)
    }
}

private func totals(_ payout: Payout) -> TextTable {
    TextTable([
        payout.totalOdds.map { ["Total odds", $0] } ?? ["Lines", "\(payout.lines)"], ["Cost", payout.cost.description],
        ["Returns", payout.returns.description, payout.isCapped ? "(capped at betting.max_win)" : ""],
        ["Profit", payout.profit.description],
    ])
}
