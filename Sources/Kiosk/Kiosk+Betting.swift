import Betting
import Sport

/// The slip and the prices, as the screens show them.
extension Kiosk {
    package var slip: Slip { slipEditor.slip }

    /// What the slip returns; nil while the figure being typed is invalid.
    package var payout: Payout? { slipEditor.input?.problem == nil ? slip.payout(under: options.rules) : nil }

    /// Whether the slip has a place in the footer. On an untouched wall it has one until its last match day is over.
    package var isSlipOnShow: Bool {
        guard options.allows(.slip), !slip.legs.isEmpty else { return false }
        let today = startOfToday
        return isInUse || options.bettingMode == .wall && slip.legs.contains { $0.kickoff >= today }
    }

    package func odds(on match: Match?) -> MatchOdds {
        guard options.allows(.odds), let match else { return .nothing }
        return places.odds(on: match, in: data, at: now)
    }

    /// Every bookmaker's quote on the featured match, in the chosen market. One that is withdrawn keeps its row.
    package var quotesToCompare: [Quote] {
        let current = odds(on: featuredMatch)
        guard !current.quotes.isEmpty else { return [] }
        return placedOdds.quotes(in: slipEditor.market, near: slipEditor.line).map(current.successor)
    }

    /// The featured match's odds as they were when its screen was opened.
    private var placedOdds: MatchOdds {
        let held = places.held.map { $0.data.odds(on: $0.data.match(featured.match, at: $0.now), at: $0.now) }
        return held.flatMap { $0.quotes.isEmpty ? nil : $0 } ?? odds(on: featuredMatch)
    }

    package func odds(for leg: Leg) -> MatchOdds { options.allows(.odds) ? data.odds(for: leg, at: now) : .nothing }

    /// The prices on a match's own screen. They rotate only where the owner allows odds on the wall.
    package var featuredOdds: MatchOdds { options.bettingMode == .wall || isInUse ? odds(on: featuredMatch) : .nothing }

    /// The markets and lines that the screen has prices in.
    package var choices: (markets: [Market], lines: [MarketLine]) {
        let odds = place.screen == .prices ? placedOdds : MatchOdds(quotes: lists.kindsOfQuote)
        return (odds.markets, odds.lines)
    }

    package var shownLine: MarketLine { slipEditor.nearestLine(among: choices.lines) }

    /// The field that a key would go to; nil on a screen that takes no typing.
    package var activeField: Field? { slipEditor.activeField(on: place.screen) }

    package var coverSheet: CoverSheet { slipEditor.cover.sheet(for: slip, in: slipContext) }

    var slipContext: SlipEditor.Context {
        SlipEditor.Context(
            data: data, now: now, isDemo: options.demo != nil, places: places, rules: options.rules, place: place,
            lines: choices.lines)
    }
}
