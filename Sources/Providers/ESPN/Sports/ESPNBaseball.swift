import Sport

struct ESPNBaseball: ESPNSport {
    private static let halves: [Substring: Scorecard.Half] = [
        "Top": .top, "Mid": .middle, "Middle": .middle, "Bot": .bottom, "Bottom": .bottom, "End": .end,
    ]

    var sportID: String { "baseball" }
    var countsDown: Bool { false }
    var leaders: [String: String] { ["MLBRating": "Best player"] }

    var statistics: [String: String] {
        [
            "hits": "Hits", "errors": "Errors", "batting.hits": "Hits", "fielding.errors": "Errors",
            "batting.homeRuns": "Home runs", "batting.walks": "Walks", "pitching.strikeouts": "Strikeouts",
            "batting.stolenBases": "Stolen bases",
        ]
    }

    func usualPeriods(in league: String) -> Int { 9 }

    /// The half is only in the words: `Top 7th`, or `Rain Delay, Top 1st`.
    func complete(_ match: inout Match, from contest: ESPNContest) {
        let half = contest.shortDetail.split(separator: " ").lazy.compactMap { Self.halves[$0] }.first
        match.scorecard?.half = half
        // A pitch is listed under the pitcher's team, but only the batting side can score.
        if let half { match.scorecard?.lastPlay?.side = half == .top || half == .middle ? .away : .home }
        guard match.status.isLive, half == .top || half == .bottom,
            let fields = contest.fields.object("situation")
        else { return }
        var situation = Situation()
        situation.possession = half == .top ? .away : .home
        situation.outs = fields.count("outs")
        situation.balls = fields.count("balls")
        situation.strikes = fields.count("strikes")
        situation.bases = ["onFirst", "onSecond", "onThird"].map(fields.flag)
        match.scorecard?.situation = situation
    }

    /// A summary flags the pitches of a scoring at-bat too, some under the pitcher's team.
    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String? {
        let types = ["type", "alternativeType"].compactMap { play.object($0) }.flatMap {
            [$0["type"], $0["text"]?.lowercased()]
        }
        guard play.object("period") == nil || types.contains("play-result") else { return nil }
        let isHomeRun =
            types.contains("home-run") || types.contains("home run") || play["text"]?.contains("homered") == true
        return isHomeRun ? "home_run" : play.integer("scoreValue") ?? 0 > 0 ? "run" : nil
    }
}
