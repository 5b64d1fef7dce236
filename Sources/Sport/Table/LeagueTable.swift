import Core

package struct LeagueTable: Equatable, Codable, Sendable {
    /// What finishing in a place leads to.
    package struct Band: Hashable, Codable, Sendable {
        /// The provider's words: "Champions League", "Relegation".
        package let name: String

        package init(name: String) { self.name = name }

        package var isDrop: Bool { ["relegat", "eliminat"].contains(where: name.lowercased().contains) }
    }

    package struct Row: Equatable, Codable, Sendable {
        package var rank: Int
        package var team: Team
        package internal(set) var played: Int
        package internal(set) var goalDifference: Int
        package internal(set) var points: Int
        package internal(set) var band: Band?
        package var goalsScored: Int?
        package var form: Form?
        /// The points that were taken away as a penalty; `points` already allows for them.
        package var deduction: Int?
        /// By the id of each of its sport's `tableColumns`, as the provider writes them. Nil in football.
        package var figures: [String: String]?

        package init(rank: Int, team: Team, played: Int, goalDifference: Int, points: Int, band: Band? = nil) {
            self.rank = rank
            self.team = team
            self.played = played
            self.goalDifference = goalDifference
            self.points = points
            self.band = band
        }
    }

    package struct Group: Equatable, Codable, Sendable {
        /// In a league of one group it is the stage, such as "Clausura", or nil.
        package let name: String?
        package var rows: [Row]
    }

    package var league: League
    package var groups: [Group]
    /// Known for a table that the club works out itself, which holds every result and no match in play.
    package var rules: TableRules?

    /// Puts each group in order of rank, and leaves out empty ones.
    package init(league: League, groups: [(name: String?, rows: [Row])]) {
        let filled = groups.filter { !$0.rows.isEmpty }
        self.league = league
        self.groups = filled.map {
            Group(
                name: filled.count > 1 || Self.isStage($0.name, of: league) ? $0.name : nil,
                rows: $0.rows.sorted { $0.rank < $1.rank })
        }
    }

    /// Whether a lone group's name says more than the league's name and the season.
    private static func isStage(_ name: String?, of league: League) -> Bool {
        let known = Set(
            "\(league.name) \(league.country ?? "") regular season overall table".searchKey.split(separator: " "))
        return (name ?? "").searchKey.split(separator: " ").contains {
            !known.contains($0) && $0.contains(where: \.isLetter)
        }
    }

    /// The table with each team's form: the provider's, as of its latest match, or else worked out from results.
    ///
    /// The provider's counts every competition, so in a group stage only the group's own results are used.
    package func withForm(from matches: [Match]) -> LeagueTable {
        guard league.isFootball else { return self }
        let inOrder = matches.filter { $0.league.id == league.id }.sorted { $0.kickoff < $1.kickoff }
        var table = self
        for group in groups.indices {
            let members = Set(groups[group].rows.map(\.team.name))
            // Conferences play one another, and their tables are as long as a league's.
            let isGroupStage = groups.count > 1 && members.count <= 6
            let counted = inOrder.filter {
                !isGroupStage || members.isSuperset(of: [$0.teams.home.name, $0.teams.away.name])
            }
            for (index, row) in groups[group].rows.enumerated() {
                let appearances = counted.compactMap { match in
                    Side.allCases.first { match.teams[$0].isSame(as: row.team) }.map { (match: match, side: $0) }
                }
                let given = isGroupStage ? nil : appearances.compactMap { $0.match.teams[$0.side].form }.last
                let results = given?.results ?? appearances.compactMap { $0.match.result(for: $0.side) }
                table.groups[group].rows[index].form = Form(results.suffix(max(0, row.played)))
            }
        }
        return table
    }
}
