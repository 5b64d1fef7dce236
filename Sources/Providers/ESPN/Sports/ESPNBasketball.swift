struct ESPNBasketball: ESPNSport {
    var sportID: String { "basketball" }
    var leaders: [String: String] { ["points": "Points", "rebounds": "Rebounds", "assists": "Assists"] }

    var statistics: [String: String] {
        [
            "fieldGoalPct": "Shooting %", "threePointFieldGoalPct": "Three-point %", "freeThrowPct": "Free-throw %",
            "rebounds": "Rebounds", "totalRebounds": "Rebounds", "assists": "Assists", "totalTurnovers": "Turnovers",
            "steals": "Steals", "blocks": "Blocks", "fouls": "Fouls",
        ]
    }

    func usualPeriods(in league: String) -> Int { league.hasSuffix("/mens-college-basketball") ? 2 : 4 }
}
