import Sport

struct ESPNIceHockey: ESPNSport {
    var sportID: String { "ice_hockey" }
    var leaders: [String: String] { ["goals": "Goals", "assists": "Assists", "points": "Points"] }

    var statistics: [String: String] {
        [
            "shotsTotal": "Shots", "saves": "Saves", "powerPlayGoals": "Power-play goals",
            "faceoffsWon": "Face-offs won",
            "hits": "Hits", "blockedShots": "Blocked shots", "penaltyMinutes": "Penalty minutes",
        ]
    }

    func usualPeriods(in league: String) -> Int { 3 }

    /// The fifth period is a shoot-out or, in the play-offs, a second overtime. Only the words tell.
    func complete(_ match: inout Match, from contest: ESPNContest) {
        let words = contest.shortDetail.uppercased().split { !$0.isLetter }
        guard match.status == .shootout || words.contains("SO") || words.contains("SHOOTOUT") else { return }
        match.detail = .penalties
        match.shootout = nil
        match.scorecard?.secondsLeft = nil
        if match.status.isInPlay { match.status = .shootout }
    }

    /// A shoot-out's attempts are flagged as scoring plays too.
    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String? {
        let isShootout = ["SO", "Shootout"].contains(play.object("period")?["displayValue"])
        return play.integer("scoreValue") == 1 && !isShootout ? "goal" : nil
    }
}
