import Betting
import Core
import FoundationEssentials
import Sport

/// A file of `Fixtures/demo/sports`.
struct DemoSportScript: Decodable, Sendable {
    let league: String
    let teams: [Team]
    /// For each team, its figures in the order of the sport's columns.
    let table: [String]
    let players: [String]
    /// The number of periods without overtime, and their minutes where there is a clock.
    let regulation: Int
    let minutes: Int?
    let countsUp: Bool?
    /// Each period's steps, evenly spaced: `h3` is three points to the home side, `a2:home_run` names the way, `-` is none.
    let periods: [String]
    /// They take turns.
    let situations: [Situation]
    /// At the end, by the English of the sport's terms.
    let statistics: [String: [Int]]
    let leaders: [String: [Int]]
    /// The home side's chance, its handicap and the total.
    let chance: Double
    let handicap: MarketLine
    let total: MarketLine
}

/// One match of a script at one instant. Like the football, it is a function of the clock alone.
struct DemoContest {
    static let secondsBetweenStarts: TimeInterval = 30 * .minute
    private static let secondsOfPlay: TimeInterval = 28 * .minute
    /// The picture changes no more often than this.
    private static let secondsPerStep: TimeInterval = 12

    let start: Date
    private let id: MatchID
    private let slot: Int
    private let script: DemoSportScript
    private let league: League
    /// From 0 to 1 in play.
    private let share: Double

    init(id: MatchID, slot: Int, of script: DemoSportScript, in league: League, at now: Date) {
        start = Date(timeIntervalSince1970: TimeInterval(slot) * Self.secondsBetweenStarts)
        share =
            (now.timeIntervalSince(start) / Self.secondsPerStep).rounded(.down) * Self.secondsPerStep
            / Self.secondsOfPlay
        self.id = id
        self.slot = slot
        self.script = script
        self.league = league
    }

    var match: Match {
        let teams = Sides { script.teams[wrapping: 2 * slot + ($0 == .home ? 0 : 1)] }
        var match = Match(id: id, league: league, kickoff: start, teams: teams, status: .scheduled)
        var card = Scorecard(regulation: script.regulation)
        if share < 1 {
            card.chances = Prediction(percents: Sides(home: 100 * script.chance, away: 100 - 100 * script.chance))
        }
        match.scorecard = card
        if share >= 0 { play(&match, on: card) }
        return match
    }

    var quotes: [Quote] {
        guard share < 0 else { return [] }
        func quote(_ market: Market, _ line: MarketLine?, _ chances: [Double]) -> Quote {
            let prices = chances.compactMap { try? Price(text: Money(cents: Int(95 / $0)).description) }
            return Quote(
                match: id, bookmaker: "Demo Book", market: market, line: line,
                prices: Dictionary(uniqueKeysWithValues: zip(market.picks, prices)))
        }
        let main =
            league.sport.hasDraws
            ? quote(.result, nil, [script.chance - 0.02, 0.04, 0.98 - script.chance])
            : quote(.winner, nil, [script.chance, 1 - script.chance])
        return [main, quote(.handicap, script.handicap, [0.5, 0.5]), quote(.total, script.total, [0.51, 0.49])]
    }

    private func play(_ match: inout Match, on blank: Scorecard) {
        let sport = league.sport
        let position = min(1, share) * Double(script.periods.count)
        var card = blank
        card.period = min(script.periods.count, Int(position) + 1)
        for period in 1...card.period { addPeriod(period, upTo: position - Double(period - 1), to: &card) }
        let done = zip(card.periods.home, card.periods.away).dropLast(share < 1 ? 1 : 0).map {
            Score(home: $0, away: $1).leader
        }
        match.score = sport.countsPeriodsWon ? Score { side in done.count { $0 == side } } : card.total
        if sport.countsPeriodsWon { card.plays = [] }
        card.plays = card.plays.suffix(Scorecard.mostPlays)
        card.lastPlay = card.plays.last
        addFigures(to: &match, and: &card)

        match.status = share < 1 ? .live(minute: nil) : .finished(afterExtraTime: false)
        if share < 1 {
            let within = position - Double(card.period - 1)
            card.situation = script.situations.isEmpty ? nil : script.situations[wrapping: Int(position * 12)]
            card.half = card.situation?.outs == nil ? nil : within < 0.5 ? .top : .bottom
            if let half = card.half { card.situation?.possession = half == .top ? .away : .home }
            let lead = Double((match.score?.home ?? 0) - (match.score?.away ?? 0)) / Double(sport.closeMargin + 1)
            let percent = min(97, max(3, 100 * script.chance + 30 * lead * share))
            card.chances = Prediction(percents: Sides(home: percent, away: 100 - percent))
            if let minutes = script.minutes, countsUp {
                match.status = .live(minute: Minute(Int(position * Double(minutes)) + 1))
            } else {
                card.secondsLeft = script.minutes.map { ((1 - within) * Double(60 * $0)).rounded() }
            }
        }
        match.scorecard = card
    }

    private var countsUp: Bool { script.countsUp == true }

    private func addPeriod(_ period: Int, upTo played: Double, to card: inout Scorecard) {
        let steps = script.periods[period - 1].split(separator: " ")
        for side in Side.allCases { card.periods[side].append(0) }
        for (index, step) in steps.enumerated() {
            let at = Double(index + 1) / Double(steps.count + 1)
            let parts = step.dropFirst().split(separator: ":")
            guard at <= played, let points = parts.first.flatMap({ Int($0) }) else { continue }
            let side: Side = step.first == "h" ? .home : .away
            card.periods[side][period - 1] += points
            var play = ScoringPlay(
                parts.dropFirst().first.map(String.init) ?? league.sport.scoringKind(worth: points)?.id ?? "", for: side
            )
            play.period = period
            play.player = player(index + period, of: side)
            play.score = card.total
            play.clock = script.minutes.map { minutes in
                let left = Int((1 - at) * Double(60 * minutes))
                return countsUp
                    ? "\(Int((Double(period - 1) + at) * Double(minutes)) + 1)'"
                    : "\(left / 60):\((left % 60).twoDigits)"
            }
            card.plays.append(play)
        }
    }

    /// Each grows with the share of the match that has been played, except a percentage.
    private func addFigures(to match: inout Match, and card: inout Scorecard) {
        for (place, name) in league.sport.terms.map(\.english).enumerated() {
            func values(_ totals: [Int]) -> Sides<String> {
                Sides {
                    "\(Int((Double(totals[wrapping: $0 == .home ? 0 : 1]) * (name.hasSuffix("%") ? 1 : min(1, share))).rounded()))"
                }
            }
            if let totals = script.statistics[name] {
                match.statistics.append(Statistic(name: name, kind: nil, values: values(totals)))
            }
            guard let best = script.leaders[name].map(values) else { continue }
            card.leaders += Side.allCases.filter { best[$0] != "0" }.map {
                Scorecard.Leader(side: $0, category: name, player: player(place, of: $0), figure: best[$0])
            }
        }
    }

    private func player(_ number: Int, of side: Side) -> String {
        script.players[wrapping: 2 * number + (side == .home ? 0 : 1)]
    }
}
