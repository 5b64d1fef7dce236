import Core
import FoundationEssentials
import Sport

extension ClubSeason {
    private struct Standing {
        let team: ClubTeam
        var figures: EnteredTable.Figures
        let deduction: Int
        /// Whether its figures are still just as they were entered.
        var isAsEntered: Bool

        var goalDifference: Int { figures.goalsFor - figures.goalsAgainst }
    }

    private typealias Result = (match: ClubMatch, score: Score)

    /// What the public may see of a competition's table, which is nothing where it is hidden.
    package func publicTable(of competition: Competition) -> LeagueTable {
        competition.showsTable ? table(of: competition) : LeagueTable(league: competition.league, groups: [])
    }

    /// The entered figures, if there are any, with the results since.
    package func table(of competition: Competition) -> LeagueTable {
        let entered = enteredTables[competition.id] ?? EnteredTable()
        let rules = competition.rules
        let results: [Result] = matches(in: competition).compactMap { match in
            play(of: match).result.map { (match, $0) }
        }
        let standings = teams(in: competition).map { team in
            let row = entered[team.id] ?? EnteredTable.Row(team: team.id)
            let toAdd = results.filter { row.figures == nil || $0.match.kickoff > entered.date ?? .distantPast }
            var start = row.figures ?? EnteredTable.Figures()
            if row.figures == nil { start.points -= row.deduction }
            let figures = Self.adding(toAdd, of: team.id, to: start, under: rules)
            return Standing(team: team, figures: figures, deduction: row.deduction, isAsEntered: figures == row.figures)
        }
        let ranked = Dictionary(grouping: standings, by: \.figures.points).sorted { $0.key > $1.key }.flatMap {
            Self.breakingTie(among: $0.value, results: results, under: rules)
        }
        let rows = zip(ranked, 1...).map { standing, rank in
            var row = LeagueTable.Row(
                rank: rank, team: standing.team.team, played: standing.figures.played,
                goalDifference: standing.goalDifference, points: standing.figures.points)
            row.goalsScored = standing.figures.goalsFor
            row.deduction = standing.deduction == 0 ? nil : standing.deduction
            return row
        }
        var table = LeagueTable(league: competition.league, groups: [(nil, rows)])
        table.rules = rules
        return table
    }

    private static func adding(
        _ results: [Result], of team: ClubTeam.ID, to start: EnteredTable.Figures, under rules: TableRules
    ) -> EnteredTable.Figures {
        results.reduce(into: start) { figures, result in
            guard let side = result.match.side(of: team) else { return }
            let own = side == .home ? result.score : result.score.swapped
            figures.played += 1
            figures.goalsFor += own.home
            figures.goalsAgainst += own.away
            figures.points += rules.points(for: own)
        }
    }

    /// The league's own order stands until one of the teams has played again. Names part those that nothing else does.
    private static func breakingTie(among level: [Standing], results: [Result], under rules: TableRules) -> [Standing] {
        guard !level.allSatisfy(\.isAsEntered) else { return level }
        let ids = Set(level.map(\.team.id))
        let meetings = results.filter { ids.contains($0.match.teams.home) && ids.contains($0.match.teams.away) }
        func strength(of standing: Standing) -> [Int] {
            let usual = [standing.goalDifference, standing.figures.goalsFor]
            switch rules.tieBreak {
            case .goalDifference: return usual
            case .goalsScored: return usual.reversed()
            case .headToHead:
                let own = adding(meetings, of: standing.team.id, to: EnteredTable.Figures(), under: rules)
                return [own.points, own.goalsFor - own.goalsAgainst] + usual
            }
        }
        return level.sorted { $0.team.name.searchKey < $1.team.name.searchKey }.map { ($0, strength(of: $0)) }
            .sorted { $1.1.lexicographicallyPrecedes($0.1) }.map(\.0)
    }
}
