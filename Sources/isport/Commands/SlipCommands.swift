import Betting
import Core
import Sport
import Updates
import Wording

enum SlipShowCommand: Subcommand {
    private static let code = Option(name: "--code", value: "DIGITS", help: "A saved slip, in place of the kiosk's")

    static let name = "slip show"
    static let summary = "Show the slip that is on the kiosk, settled up to now"
    static let options = [code, .json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies()
        let words = Wording()
        let code = try arguments.value(
            code, expected: "a saved slip's code of 4 to 6 digits", read: SlipCode.init(text:))
        guard let stored = try app.configuration.storeLocation.slip(code: code) else {
            throw Failure(words.noSuchSlip)
        }
        let slip = try settled(stored, app)
        let payout = slip.payout(under: HouseRules(app.settings))
        for note in words.notes(on: slip, under: HouseRules(app.settings)) { Log.write(note) }
        let legs = slip.legs.map { leg in
            [
                words.fixture(leg.teams, in: leg.league.sport, versus: "v"), words.pick(of: leg), leg.price.description,
                leg.bookmaker,
                leg.state == .unknown ? words.whyOpen(leg) : words.name(leg.state),
                leg.score.map { words.score($0, in: leg.league.sport) } ?? "",
            ]
        }
        let asItStands = slip.returnsAsItStands(under: HouseRules(app.settings))
        let json = JSON(
            legs: slip.legs.map { JSON(PricedLeg(price: $0.price, state: $0.state), leg: $0) }, stake: slip.stake,
            bonus: slip.bonus, system: slip.playedSystem, payout: payout)
        let figures = totals(payout, asItStands: slip.legs.contains(where: \.isInPlay) ? asItStands : nil)
        try arguments.output(
            json: json + ["as_it_stands": asItStands.description],
            orText: legs.isEmpty ? "The slip is empty." : "\(TextTable(legs))\n\n\(figures)")
    }

    /// Asks only about legs that have kicked off or were called off. If that fails, they stay as they were stored.
    private static func settled(_ slip: Slip, _ app: Dependencies) throws -> Slip {
        var demand = Demand()
        let now = app.clock.now().date
        demand.legs = slip.legsToFollow(at: now).filter { $0.kickoff <= now || $0.state.isSettled }
        guard !demand.legs.isEmpty, let fetch = try? app.fetch([.leagues, .fixtures, .details], for: demand)
        else { return slip }
        try fetch.check(foundAnything: true)
        guard !fetch.data.season.isEmpty else { return slip }
        // A leg is printed under the id that it was picked with, whichever provider has settled it.
        var stored = slip.legs[...]
        return fetch.data.settle(slip, isDemo: app.configuration.isDemo, at: app.clock.now()).mappingLegs { leg in
            stored.popFirst().map { leg.renumbered($0.match, in: $0.league) } ?? leg
        }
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
        let rules = HouseRules(try arguments.dependencies().settings)
        guard let stakeText = arguments[stake], arguments.has(leg) else {
            throw UsageError("give a --stake and at least one --leg, such as --stake 10 --leg 1.85 --leg 2.10")
        }
        guard arguments.all(leg).count <= Slip.mostLegs else { throw BettingError.tooManyLegs }
        let stake = try Stake(text: stakeText)
        let legs = try arguments.all(leg).map(pricedLeg)
        let system = try arguments[system].map(BetSystem.init(text:))
        let lines = try system?.lines(of: legs) ?? [legs]
        let bonus = try arguments[bonus].map(Bonus.init(percent:))
        let payout = Payout(stake: stake, lines: lines, bonus: bonus, rules: rules)

        if payout.hasBonusLapsed { Log.write("the bonus lapsed where a leg is priced under betting.bonus_min_odds") }
        try arguments.output(
            json: JSON(
                legs: legs.map { JSON($0, leg: nil) }, stake: stake, bonus: bonus, system: system, payout: payout),
            orText: totals(payout))
    }

    private static func pricedLeg(_ text: String) throws -> PricedLeg {
        let parts = text.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let state = parts.count == 1 ? .waiting : LegState(rawValue: parts[1].lowercased()),
            state == .waiting || state.isSettled
        else {
            throw UsageError("a leg's state must be won, lost or void, not \(parts[1].debugDescription)")
        }
        return PricedLeg(price: try Price(text: parts[0]), state: state)
    }
}

private func totals(_ payout: Payout, asItStands: Money? = nil) -> TextTable {
    TextTable(
        [
            payout.totalOdds.map { ["Total odds", $0] } ?? ["Lines", "\(payout.lines)"],
            ["Cost", payout.cost.description],
            ["Returns", payout.returns.description, payout.isCapped ? "(capped at betting.max_win)" : ""],
            ["Profit", payout.profit.description],
        ] + (asItStands.map { [["As it stands", $0.description]] } ?? []))
}
