import Club
import Core

package enum TableColumn: String, SheetColumn {
    case team, points, played, goalsFor, goalsAgainst, goalDifference

    /// A lone letter is left out where it means one thing in one language and another in the next, as P and G do.
    package var headings: String {
        switch self {
        case .team: "team, club, squadra, squadre, societa, equipo, mannschaft, verein, equipe, name, nome"
        case .points: "points, pts, punti, pt, puntos, ptos, punkte, pkt"
        case .played: "played, pl, pld, mp, gp, giocate, partite, pj, jugados, spiele, sp, j, joues, mj"
        case .goalsFor: "goals for, gf, for, f, gol fatti, reti fatte, fatti, rf, goles a favor, tore, bp, buts pour"
        case .goalsAgainst:
            "goals against, ga, against, gs, gol subiti, reti subite, subiti, rs, gc, goles en contra, gegentore, bc, buts contre"
        case .goalDifference: "goal difference, gd, diff, dr, differenza reti, dg, dif, tordifferenz, td, db"
        }
    }

    package static func areEnough(_ columns: Set<Self>) -> Bool { columns.isSuperset(of: [.team, .points, .played]) }
}

extension Sheet<TableColumn> {
    /// A league's table, in its order. Goals may be one cell such as `20:7`, or only their difference.
    package func standings() -> Contents<(team: String, figures: EnteredTable.Figures)> {
        var seen: Set<String> = []
        return read { row throws(SheetProblem) in
            func count(_ column: TableColumn, from least: Int = 0) throws(SheetProblem) -> Int? {
                try self[column, in: row].count(in: least...EnteredTable.Figures.most, row: row.number)
            }
            guard row.cells.count(where: { !$0.isEmpty }) > 1 else { return nil }
            let team = try self[.team, in: row].checkedName(longest: ClubTeam.longestName, row: row.number)
            guard seen.insert(team.nameKey).inserted else { throw .repeatedName(team, row: row.number) }
            guard let points = try count(.points, from: -EnteredTable.Figures.most), let played = try count(.played)
            else {
                throw .notACount("", 0...EnteredTable.Figures.most, row: row.number)
            }
            var figures = EnteredTable.Figures()
            figures.points = points
            figures.played = played
            let both = self[.goalsFor, in: row].split(separator: ":").map(\.asOneLine)
            if both.count == 2 {
                figures.goalsFor = try both[0].count(in: 0...EnteredTable.Figures.most, row: row.number) ?? 0
                figures.goalsAgainst = try both[1].count(in: 0...EnteredTable.Figures.most, row: row.number) ?? 0
            } else {
                let difference = try count(.goalDifference, from: -EnteredTable.Figures.most) ?? 0
                let against = try count(.goalsAgainst)
                figures.goalsFor = try count(.goalsFor) ?? max(0, (against ?? 0) + difference)
                figures.goalsAgainst = against ?? max(0, figures.goalsFor - difference)
            }
            return (team, figures)
        }
    }
}
