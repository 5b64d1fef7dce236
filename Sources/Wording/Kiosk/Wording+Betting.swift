import Betting
import Sport

extension Wording {
    /// Declared here because a method of the same name hides it from dynamic member lookup.
    package var totalOdds: String { phrases.totalOdds }

    package func winnings(isCapped: Bool) -> String { templates.winnings(isCapped: isCapped) }
    package func picks(_ count: Int) -> String { templates.picks(count) }

    /// `4–6 of 9`
    package func shown(_ rows: Range<Int>, of count: Int) -> String {
        templates.shown("\(rows.lowerBound + 1)–\(rows.upperBound)", of: count)
    }

    /// The multiplier, or `> 999,999` when it is too long to be useful.
    package func totalOdds(of payout: Payout) -> String {
        guard let odds = payout.totalOdds else { return "–" }
        return odds.count > "999999.99".count ? "> " + number("999999") : number(odds)
    }

    package func describe(_ change: Slip.Change) -> String {
        switch change {
        case .added(let leg): templates.added("\(pick(of: leg)) \(markedPrice(leg.price))")
        case .removed(let leg): templates.removed(pick(of: leg))
        case .replaced(let old, let new) where old.selection == new.selection:
            "\(pick(of: new)): \(markedPrice(new.price)), \(new.bookmaker)"
        case .replaced(let old, let new): templates.replaced(pick(of: old), with: pick(of: new))
        }
    }

    package func describe(_ error: BettingError) -> String {
        switch error {
        case .notAnAmount(let text): templates.notAnAmount(text)
        case .ambiguousAmount(let text):
            templates.ambiguousAmount(
                text, asThousands: text.filter(\.isNumber),
                asUnits: String(text.filter { $0.isNumber || ".,".contains($0) }.dropLast()))
        case .fractionOfACent: templates.fractionOfACent
        case .stakeOutOfRange:
            templates.stakeOutOfRange(least: money(Stake.range.lowerBound), most: money(Stake.range.upperBound))
        case .notAPrice(let text): templates.notAPrice(text)
        case .priceOutOfRange(let text): templates.priceOutOfRange(text, most: number(String(Price.highest)))
        case .americanPriceTooSmall(let text): templates.americanPriceTooSmall(text)
        case .badBonus(let text): templates.badBonus(text)
        case .notASystem(let text):
            templates.notASystem(text, choices: "1–\(BetSystem.mostLegs), trixie, patent, yankee, lucky15")
        case .legsDoNotFitSystem(let needs):
            templates.systemNeeds(
                legs: needs.count == 1 ? "\(needs.lowerBound)" : "\(needs.lowerBound)–\(needs.upperBound)")
        case .tooManyOutcomes: templates.tooManyOutcomes
        case .returnOutOfRange: templates.returnOutOfRange(most: money(Cover.largestReturn))
        case .priceNotOffered: templates.priceNotOffered
        case .tooManyLegs: templates.tooManyLegs
        }
    }

    package func margin(_ share: Double) -> String { templates.margin(percent(share)) }
    package func bookmakers(_ count: Int) -> String { templates.bookmakers(count) }
    package func name(_ market: Market) -> String { templates.name(market) }
    package func shortName(_ market: Market) -> String { templates.shortName(market) }
    package func line(_ line: MarketLine) -> String { number(line.description) }

    /// What a price's button says: `X`, `1X`, `Over 2.5`. A winner or a handicap names its side: `BOS −3.5`.
    package func label(_ selection: Selection, between teams: Sides<String>) -> String {
        if let side = selection.side { return teams[side] + (selection.handicap.map { " " + signed($0) } ?? "") }
        return switch selection.pick {
        case .over: templates.over(line(selection.line ?? .usual))
        case .under: templates.under(line(selection.line ?? .usual))
        case .yes: templates.yes
        case .no: templates.no
        default: selection.pick.rawValue.map { $0 == "X" ? templates.drawSign : String($0) }.joined()
        }
    }

    package func label(_ selection: Selection, on match: Match) -> String {
        // Initials are slow to work out, and a label has at most one team's.
        let name = selection.side.map { match.teams[$0].abbreviation ?? localized(match.teams[$0]).initials } ?? ""
        return label(selection, between: Sides(home: name, away: name))
    }

    private func signed(_ handicap: MarketLine) -> String {
        handicap.halves < 0 ? "−" + line(handicap.negated) : "+" + line(handicap)
    }

    /// Why a leg is still open although its match should be over.
    package func whyOpen(_ leg: Leg) -> String {
        leg.houseRule.map(templates.explain)
            ?? (leg.league.sport.hasScorecard ? phrases.resultUnknown : phrases.scoreUnknown)
    }

    /// A leg's match, with the score that its state is based on.
    package func fixture(of leg: Leg, names: Sides<String>) -> String {
        fixture(names, in: leg.league.sport, around: leg.score.map { score($0, in: leg.league.sport) })
    }

    package func teamNames(of leg: Leg) -> Sides<String> { Sides { teamName(leg.teams[$0]) } }
    package func pick(of leg: Leg) -> String { name(leg.selection, between: teamNames(of: leg), in: leg.league.sport) }

    package func name(_ selection: Selection, between teams: Sides<String>, in sport: any SportRules) -> String {
        let label = label(selection, between: teams)
        if selection.side != nil { return label }
        return switch selection.pick {
        case .home: teams.home
        case .draw: phrases.draw
        case .away: teams.away
        case .homeOrDraw: templates.winOrDraw(teams.home)
        case .drawOrAway: templates.winOrDraw(teams.away)
        case .homeOrAway: templates.eitherTeamWins
        case .over, .under: sport.hasScorecard ? text(sport.unit.with(label)) : templates.totalGoals(label)
        case .yes: templates.bothTeamsScore
        case .no: templates.notBothTeamsScore
        }
    }

    package func span(_ least: Money, _ greatest: Money, isBrief: Bool = false) -> String {
        "\(money(least, isBrief: isBrief)) … \(money(greatest, isBrief: isBrief))"
    }

    package func supposing(otherLegs count: Int) -> String { templates.supposing(otherLegs: count) }

    package func bothVoid(at line: MarketLine, in sport: any SportRules, leaving profit: Money) -> String {
        sport.hasScorecard
            ? templates.bothVoidOnTheLine(leaving: money(profit)) : templates.bothVoid(at: line, leaving: money(profit))
    }

    package func describe(_ obstacle: SlipCover.Obstacle) -> String {
        switch obstacle {
        case .noOpenLeg: templates.everyLegIsSettled
        case .slipHasLost: phrases.slipLost
        case .noPrice(let leg): templates.noPrice(against: pick(of: leg))
        }
    }
}
