import Sport

struct ESPNAmericanFootball: ESPNSport {
    var sportID: String { "american_football" }
    var fixtureList: FixtureList { .byMonth }

    var statistics: [String: String] {
        [
            "totalYards": "Total yards", "netPassingYards": "Passing", "rushingYards": "Rushing",
            "firstDowns": "First downs", "thirdDownEff": "Third downs", "turnovers": "Turnovers",
            "possessionTime": "Possession",
        ]
    }

    var leaders: [String: String] {
        [
            "passingYards": "Passing", "rushingYards": "Rushing", "receivingYards": "Receiving", "sacks": "Sacks",
            "totalTackles": "Tackles",
        ]
    }

    func usualPeriods(in league: String) -> Int { 4 }

    /// After a score the down is -1, and its text and the possession are missing.
    func complete(_ match: inout Match, from contest: ESPNContest) {
        guard match.status.isLive, let fields = contest.fields.object("situation") else { return }
        var situation = Situation()
        situation.possession = contest.side(ofTeam: fields["possession"])
        if let text = fields["downDistanceText"] ?? fields["shortDownDistanceText"] {
            situation.down = fields.count("down")
            situation.distance = text.lowercased().contains("goal") ? nil : fields.count("distance")
            situation.spot = fields.prose("possessionText").map { String($0.prefix(20)) }
        }
        match.scorecard?.situation = situation
    }

    /// A summary's scoring plays have a type and no value.
    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String? {
        let type = (play.object("scoringType")?["name"] ?? play.object("type")?["text"] ?? "").lowercased()
        guard play.integer("scoreValue") != 0 else { return nil }
        if type.contains("touchdown") { return "touchdown" }
        if type.contains("safety") { return "safety" }
        if type.filter(\.isLetter).contains("fieldgoal") { return "field_goal" }
        return rules.scoringKind(worth: play.integer("scoreValue") ?? 2)?.id
    }
}
