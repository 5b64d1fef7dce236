import Betting
import Core
import Sport

extension Wording {
    package func slipArchived(as code: SlipCode) -> String { templates.slipArchived(as: code) }
    package func opened(_ code: SlipCode) -> String { templates.opened(code) }
    package func percent(_ bonus: Bonus?) -> String { templates.percent(number(bonus?.description ?? "0")) }
    package func lines(_ count: Int) -> String { templates.lines(count) }
    package func name(_ system: BetSystem?, legs: Int) -> String { templates.name(system, legs: legs) }
    package func name(_ state: LegState) -> String { templates.name(state) }

    /// `Sat 14 Mar 20:45`, with no date if that is `today`.
    package func dateAndTime(of leg: Leg, in calendar: VenueCalendar, today: Day? = nil) -> String {
        guard leg.isTimeKnown else { return "\(date(Day(utc: leg.kickoff))) \(phrases.noTimeYet)" }
        let day = calendar.day(at: leg.kickoff) == today ? "" : date(calendar.date(at: leg.kickoff)) + " "
        return day + calendar.time(at: leg.kickoff).description
    }

    /// What a slip's returns are: lost, final, or still to be won.
    package func title(of payout: Payout?, on slip: Slip) -> String {
        if payout?.returns == .zero { return phrases.slipLost }
        return slip.openLegs.isEmpty && payout?.isCapped == false
            ? phrases.returns : winnings(isCapped: payout?.isCapped == true)
    }

    /// What a customer should know about the slip's figures, most important first.
    package func notes(on slip: Slip, under rules: HouseRules) -> [String] {
        var notes: [String] = []
        if let system = slip.system, slip.playedSystem == nil, !slip.legs.isEmpty {
            notes.append(templates.pricedAsAccumulator(because: describe(.legsDoNotFitSystem(needs: system.legCounts))))
        }
        if let leg = slip.legTooShortForBonus(under: rules), let least = rules.bonusMinimum {
            notes.append(
                templates.noBonus(
                    onSomeLines: slip.playedSystem != nil, price: exactPrice(leg.price), least: exactPrice(least)))
        }
        if slip.bookmakers.count > 1 { notes.append(templates.pricesFrom(bookmakers: slip.bookmakers.count)) }
        return notes
    }

    /// The slip as plain text, short enough for a QR code.
    package func plainText(of slip: Slip, under rules: HouseRules, in calendar: VenueCalendar) -> String {
        let payout = slip.payout(under: rules)
        func amount(_ money: Money) -> String { "\(number(money.description)) \(currency)" }
        let bytesPerLeg = 1800 / max(1, slip.legs.count)
        let legs = slip.legs.map { leg in
            let when = dateAndTime(of: leg, in: calendar)
            let state = leg.state == .waiting ? "" : " [\(name(leg.state))]"
            let teams = teamNames(of: leg)
            let market =
                leg.selection.market == .bothScore
                ? pick(of: leg) : label(leg.selection, between: Sides { String(teams[$0].prefix(bytes: 20)) })
            let bet = ": \(market) @ \(markedPrice(leg.price))\(state)"
            let bytesPerTeam = max(8, (bytesPerLeg - bet.utf8.count) / 2)
            let brief =
                fixture(Sides { String(teams[$0].prefix(bytes: bytesPerTeam)) }, in: leg.league.sport, versus: "-")
                + bet
            let full = "\(when) \(brief) (\(leg.bookmaker))"
            return full.utf8.count <= bytesPerLeg ? full : brief
        }
        let totals = [
            "\(name(slip.playedSystem, legs: slip.legs.count)), "
                + (payout.lines == 1 ? templates.totalOdds(totalOdds(of: payout)) : lines(payout.lines)),
            "\(phrases.cost) \(amount(payout.cost))" + (slip.bonus.map { ", " + templates.bonus(percent($0)) } ?? ""),
            "\(winnings(isCapped: payout.isCapped)) \(amount(payout.returns))",
            phrases.calculatorOnly.replacing("·", with: "-"),
        ]
        return (legs + totals).joined(separator: "\n")
    }
}

extension String {
    fileprivate func prefix(bytes limit: Int) -> Substring {
        var used = 0
        return prefix {
            used += $0.utf8.count
            return used <= limit
        }
    }
}
