import Core
import Sport

struct ESPNRugby: ESPNSport {
    private static let kindsByType: [String: String] = ["1": "try", "2": "conversion", "3": "penalty_goal"]
    private static let cardsByType: [String: Card.Colour] = ["5": .yellow, "6": .red]

    var sportID: String { "rugby" }
    var countsDown: Bool { false }
    var hasOvertimePeriods: Bool { false }
    var numbersTeamsByLeague: Bool { false }
    var fixtureList: FixtureList { .byMonth }

    var statistics: [String: String] {
        [
            "tries": "Tries", "possession": "Possession", "territory": "Territory", "metres": "Metres made",
            "cleanBreaks": "Line breaks", "tackles": "Tackles", "penaltiesConceded": "Penalties conceded",
            "turnoversConceded": "Turnovers",
        ]
    }

    func usualPeriods(in league: String) -> Int { 2 }

    /// Possession and territory come as shares of 1.
    func figure(_ text: String, named name: String) -> String {
        guard ["possession", "territory"].contains(name), let share = Double(text), (0...1).contains(share) else {
            return text
        }
        return "\(Int((share * 100).rounded()))%"
    }

    /// The list of plays lags or is missing, so it is never added up.
    func complete(_ match: inout Match, from contest: ESPNContest) {
        match.format = MatchFormat(
            periods: 2, periodLength: 40, halfTimeBreak: 15, extraPeriods: 2, extraPeriodLength: 10)
        guard let score = match.score else { return }
        let reported = contest.status?.count("period") ?? 0
        let period = match.status.isFinished ? max(2, reported) : max(1, reported)
        // The status is FINAL after extra time too.
        if match.status.isFinished, match.detail == nil, reported > 2 { match.status = .finished(afterExtraTime: true) }
        let halves = halves(in: contest, upTo: period, making: score, isPastRegulation: match.detail != nil)
        match.scorecard?.regulation = 2
        match.scorecard?.period = period
        match.scorecard?.periods = halves
        if [.extraTime, .penalties].contains(match.detail), let total = match.scorecard?.total,
            halves.home.count == 2, total.leader == nil
        {
            match.normalTimeScore = total
        }
        let details = contest.fields.list("details")
        match.scorecard?.plays = details.compactMap { contest.play(from: $0) }.suffix(Scorecard.mostPlays)
        match.cards = details.compactMap { detail in
            guard let colour = Self.cardsByType[detail.object("type")?["id"] ?? ""],
                let side = contest.side(ofTeam: detail.object("team")?["id"])
            else { return nil }
            return Card(
                side: side, minute: detail.object("clock")?["displayValue"].flatMap(Minute.init(text:)),
                player: detail.list("athletesInvolved").first?.prose("displayName"), colour: colour)
        }
    }

    /// The four linescores are the two halves, and then the score at 20 and at 60 minutes. Empty where they cannot be.
    private func halves(in contest: ESPNContest, upTo period: Int, making score: Score, isPastRegulation: Bool)
        -> Sides<[Int]>
    {
        func points(_ side: Side, label: Int, place: Int) -> Int {
            let entries = contest.linescores(of: side)
            let entry =
                entries.contains { $0.count("period") != nil }
                ? entries.first { $0.count("period") == label } : entries.dropFirst(place).first
            return entry?.count("value") ?? 0
        }
        let halves = Sides { side in (1...min(2, period)).map { points(side, label: $0, place: $0 - 1) } }
        let total = Score { halves[$0].reduce(0, +) }
        // A match that nobody followed has all its points in the second half.
        let earlier = Side.allCases.map { halves[$0][0] + points($0, label: 60, place: 3) }
        let isUnfollowed = contest.linescores(of: .home).count > 2 && earlier == [0, 0] && score != .goalless
        let addsUp = isPastRegulation ? score.less(total) != nil : total == score
        return addsUp && !isUnfollowed ? halves : Sides(home: [], away: [])
    }

    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String? {
        let type = play.object("type")
        let byWords = ["drop goal": "drop_goal", "penalty try": "try"][type?["text"]?.lowercased() ?? ""]
        return byWords ?? Self.kindsByType[type?["id"] ?? ""]
    }

    /// A season is named for the year in which it ends. A cup that is not played each year is left to ESPN.
    func season(ofTable league: String, on day: Day) -> Int? {
        switch league {
        case "rugby/270557", "rugby/267979", "rugby/270559", "rugby/271937":
            Month(of: day).advanced(by: 4).firstDay.year
        case "rugby/180659", "rugby/242041": day.year
        default: nil
        }
    }
}
