import Betting
import Core
import Sport
import TestSupport
import Updates

/// Data chosen to break layouts: long names, double-figure scores and every status.
enum AwkwardDay {
    static let names = Sides(home: "Borussia Mönchengladbach", away: "Brighton & Hove Albion")
    static let player = "Jean-Baptiste Papastathopoulos-Featherstonehaugh"

    static func updates(matches count: Int) -> [Update] {
        let statuses: [MatchStatus] = [
            .live(minute: Minute(120, added: 12)), .scheduled, .halfTime, .finished(afterExtraTime: true), .postponed,
            .suspended, .unknown, .scheduled,
        ]
        let matches = (0..<count).map { match("\($0)", statuses[$0 % statuses.count], league: $0 / 9) }
        let headline = String(repeating: "Un’interminabile dichiarazione ⚽ dell’allenatore ", count: 6)
        return [
            .example(.matches, .matches(matches)),
            .example(
                .odds,
                .odds(
                    matches.flatMap(quotes(on:)))),
            .example(
                .leagues,
                .leagues(LeagueCatalogue(leagues: leagues, choices: leagues.prefix(2).map(\.id), isID: { _ in true }))),
            .example(.table, .table(table(rows: count)), part: leagues[0].id),
            .example(
                .fixtures,
                .matches(
                    [
                        match("old", .fullTime, league: 0, on: "2026-03-07"),
                        match("new", .scheduled, league: 0, on: "2026-03-21"),
                    ] + (count > 2 ? cup : [])), part: leagues[0].id),
            .example(
                .article,
                .article(
                    Article(
                        title: nil, paragraphs: Array(repeating: headline + String(repeating: "W", count: 90), count: 9)
                    )), part: Story.example("0 \(headline)").id),
            .example(.predictions, .predictions(["0": Prediction(home: 100, draw: 100, away: 100)])),
            .example(.news, .stories((0..<min(count, 9)).map { .example("\($0) \(headline)") })),
        ]
    }

    /// A day in which the first match has just had a goal disallowed.
    static var updatesWithABanner: [Update] {
        let day = updates(matches: 9)
        var matches = day[0].content.matches
        matches[0].score?.home += 1
        return [.example(.matches, .matches(matches))] + day + [day[0], day[0]]
    }

    /// A round of 16 that is over, a quarter-final in play, and places that are still to be decided.
    private static var cup: [Match] {
        let rounds: [(Round, Int, MatchStatus, String)] = [
            (.last(16), 8, .finished(afterExtraTime: true), "2026-03-04"), (.quarterFinal, 4, .scheduled, "2026-03-18"),
            (.semiFinal, 2, .scheduled, "2026-03-25"), (.thirdPlace, 1, .scheduled, "2026-03-28"),
            (.final, 1, .scheduled, "2026-03-29"),
        ]
        return rounds.flatMap { round, count, status, day in
            (0..<count).map { number in
                var tie = match("\(round) \(number)", status, league: 1, on: day)
                tie.round = round
                tie.teams = Sides { side in
                    let seed = 2 * number + (side == .home ? 0 : 1)
                    var team = Team(name: count < 4 ? "\(round) \(seed + 1)" : "\(names[side]) \(seed * 8 / count)")
                    team.isPlaceholder = count < 4 ? true : nil
                    return team
                }
                return tie
            }
        }
    }

    /// White against black, two in one colour, two with no second colour to part them, and some that are hard to read on.
    private static let kits: [Sides<[UInt32]>] = [
        Sides(home: [0xFFFFFF], away: [0]), Sides(home: [0xC62839], away: [0xC62839, 0xFFFF00]),
        Sides(home: [0], away: [0, 0]), Sides(home: [0x00FF00], away: [0x808080]),
        Sides(home: [0xFFFFFF, 0xFFFFFF], away: [0xFFFFFF]),
    ]

    private static func quotes(on match: Match) -> [Quote] {
        (0..<(match.id == "1" ? 20 : 2)).flatMap { number in
            Market.allCases.map { market in
                .example(
                    match.id, ["1.0001", "-110", number == 0 ? "10000" : "OFF"],
                    by: "The Long-Named Bookmaking Company \(number)",
                    market: market, line: market == .total ? "\(10 + number % 2).5" : nil,
                    isInPlay: match.status.isInPlay)
            }
        }
    }

    private static let leagues = (0..<40).map { number in
        let name = "southern counties combination premier division north \(number)"
        return League(id: name, name: name, country: "The Federated States of Somewhere \(number / 3)")
    }

    private static func table(rows count: Int) -> LeagueTable {
        let rows = (0..<max(4, count)).map { place in
            var row = LeagueTable.Row(
                rank: place + 1,
                team: Team(name: [names.home, names.away][wrapping: place] + (place < 2 ? "" : " \(place)")),
                played: 46,
                goalDifference: -120, points: 106,
                band: LeagueTable.Band(name: "Promotion - Continental Conference (Qualifying round \(place / 2))"))
            row.deduction = place == 1 ? 12 : nil
            return row
        }
        return LeagueTable(league: leagues[0], groups: [(nil, rows)])
    }

    private static func match(_ id: String, _ status: MatchStatus, league: Int, on day: String = "2026-03-14") -> Match
    {
        var match = Match.example(
            MatchID(rawValue: id), status, kickoff: "\(day)T\(status == .scheduled ? 19 : 14):30Z",
            league: leagues[league].id,
            home: names.home, away: names.away, goals: (0..<20).map { $0.isMultiple(of: 2) ? .home : .away })
        match.stadium = String(repeating: "Stadium ", count: 12)
        for side in Side.allCases {
            let colours = kits[wrapping: Int(id) ?? 1][side]
            match.teams[side].colour = colours.first
            match.teams[side].secondColour = colours.dropFirst().first
            match.teams[side].form = Form([.won, .drawn, .lost, .won, .won])
        }
        match.meetings = (0..<5).map { Score(home: $0, away: 2) }
        match.closingOdds = ClosingOdds(home: 1.01, draw: 30, away: 90)
        match.isTimeKnown = id != "7"
        match.detail = status == .suspended ? .abandoned : id == "11" ? .awarded : nil
        if ["1", "2", "3"].contains(id) {
            match.round = .last(128)
            match.leg = 2
            match.aggregate = Score(home: 22, away: 21)
        }
        if status == .suspended { match.score = Score(home: 10, away: 10) }
        guard match.score != nil else { return match }
        match.shootout = status.isFinished ? Score(home: 12, away: 11) : nil
        match.halfTimeScore = match.score
        match.shots = (0..<200).map { (number: Int) -> Shot in
            let along = Double(number % 11) / 10
            let across = Double(number % 7) / 6
            let outcome: Shot.Outcome = number.isMultiple(of: 3) ? .saved : .missed
            return Shot(
                side: number < 100 ? .home : .away, minute: Minute(1), outcome: outcome, along: along, across: across)
        }
        match.cards = (0..<9).map {
            Card(side: $0 < 4 ? .home : .away, minute: Minute(90, added: 10 + $0), player: player, colour: .red)
        }
        match.statistics = Statistic.Kind.allCases.map {
            Statistic(name: $0.rawValue, kind: $0, values: Sides(home: "1000", away: "1"))
        }
        for (side, formation) in zip(Side.allCases, ["4-1-2-1-2", "5-4-1"]) {
            match.lineups[side].formation = Formation(text: formation)
            match.lineups[side].isInFormationOrder = true
            match.lineups[side].starters = (89...99).map { Player(number: "\($0)", name: player) }
            match.lineups[side].bench = (1...15).map { Player(number: "\($0)", name: player) }
            match.lineups[side].substitutions = (1...6).map {
                Substitution(minute: Minute(90, added: $0), on: player, off: player)
            }
        }
        return match
    }
}
