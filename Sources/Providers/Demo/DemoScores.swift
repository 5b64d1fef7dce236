import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// The demo's leagues. It adds what apifootball's format has no place for: kits, shots, meetings and closing prices.
struct DemoScores: Provider {
    let scores: APIFootball
    let script: DemoScript

    func queries(in context: PollContext) -> [Query] {
        // What is of another sport is not this provider's to answer.
        var context = context
        context.demand.leagues.removeAll { Sports.otherSport(ofLeague: $0) != nil }
        context.demand.teams.removeAll { Sports.otherSport(ofLeague: $0) != nil }
        context.demand.legs.removeAll { !$0.league.isFootball }
        context.known = context.known.filter { $0.key.otherSport == nil }
        let isOtherSport: (MatchID) -> Bool = { Int($0.rawValue) ?? 0 >= DemoSport.firstID }
        context.demand.moreMatches.removeAll(where: isOtherSport)
        if context.demand.match.map(isOtherSport) == true { context.demand.match = nil }
        return scores.queries(in: context).map { query in
            query.map { [now = context.now] in completed($0, at: now) }
        }
    }

    private func completed(_ content: Update.Content, at now: Date) -> Update.Content {
        switch content {
        case .matches(let matches, let odds):
            return .matches(
                matches.map { match in
                    let scripted = Int(match.id.rawValue).flatMap { DemoMatch(slot: $0, of: script, at: now) }
                    return script.completed(match, from: scripted)
                }, odds: odds)
        case .table(var table):
            for (group, members) in table.groups.enumerated() {
                for (row, member) in members.rows.enumerated() {
                    table.groups[group].rows[row].team = script.withKit(member.team)
                }
            }
            return .table(table)
        default:
            return content
        }
    }
}

extension DemoScript {
    func withKit(_ team: Team) -> Team {
        let colours = kits[team.name]?.colours.compactMap { UInt32($0, radix: 16) } ?? []
        var team = team
        team.givenShortName = kits[team.name]?.shortName
        team.abbreviation = team.givenShortName?.prefix(3).uppercased()
        team.colour = colours.first
        team.secondColour = colours.last
        return team
    }

    func completed(_ plain: Sport.Match, from scripted: DemoMatch?) -> Sport.Match {
        var match = plain
        match.teams = Sides { withKit(plain.teams[$0]) }
        guard let scripted, match.isBrief != true, scripted.script.prices.count == 3 else { return match }
        let prices = scripted.script.prices
        match.closingOdds = ClosingOdds(home: prices[0], draw: prices[1], away: prices[2])
        match.meetings = (1...5).map {
            Score(home: (scripted.slot + 2 * $0) % 3, away: (scripted.slot / 2 + $0 * $0) % 3)
        }
        match.shots = Side.allCases.flatMap { match.inventedShots(of: $0, seed: scripted.slot) }
        return match
    }
}

extension Match {
    /// As many as its statistics say, each in a place that depends only on the seed and its number.
    fileprivate func inventedShots(of side: Side, seed: Int) -> [Shot] {
        func total(_ kind: Statistic.Kind) -> Int { Int(statistics.first { $0.kind == kind }?.numbers[side] ?? 0) }
        func shot(_ outcome: Shot.Outcome, number: Int, at minute: Minute?, reach: Double) -> Shot {
            let mixed = (seed + 7 * number + (side == .home ? 0 : 3)) * 37 + Int(reach * 100)
            return Shot(
                side: side, minute: minute ?? Minute(1), outcome: outcome,
                along: 0.95 - reach * Double(mixed % 23) / 23,
                across: 0.5 + 2 * reach * (Double(mixed % 31) / 31 - 0.5))
        }
        let scored = goals.filter { $0.side == side && $0.kind != .ownGoal }
        let saved = max(0, total(.shotsOnTarget) - scored.count)
        let missed = max(0, total(.shots) - saved - scored.count)
        return scored.enumerated().map { shot(.goal, number: $0, at: $1.minute, reach: 0.12) }
            + (0..<saved).map { shot(.saved, number: $0, at: nil, reach: 0.2) }
            + (0..<missed).map { shot(.missed, number: $0, at: nil, reach: 0.28) }
    }
}
