import Club
import Sport
import Wording

enum TableCommand: Subcommand {
    private static let live = Option(name: "--live", help: "As it stands, with the scores of the matches in play")

    static let name = "table"
    static let summary = "Show a league's table; the league is an id or a name"
    static let operands = ["LEAGUE"]
    static let options = [live, .json]

    private static let words = Wording()

    static func run(_ arguments: Arguments) throws {
        let (fetch, league) = try arguments.dependencies().fetchLeague(
            arguments.operands[0], kinds: [.table, .fixtures], withScores: arguments.has(live))
        // With no scores, it would pass for the table as it stands.
        if arguments.has(live), !ClubSource.owns(league), fetch.failure(among: [.fixtures, .matches]) != nil {
            try fetch.check(.fixtures, .matches, foundAnything: false)
        }
        let table = fetch.data.table(of: league)
        try fetch.check(.table, foundAnything: table != nil)
        guard let table else {
            throw Failure(
                ClubSource.owns(league) ? "that competition hides its table" : "the provider has no table for \(league)"
            )
        }
        if arguments.has(live), let liveTable = fetch.data.liveTables[league] {
            return try print(liveTable, of: table, for: arguments)
        }
        try arguments.output(
            json: table.groups.flatMap { group in group.rows.map { JSON($0, group: group.name, in: table.league) } },
            orText: TextTable(
                table.groups.flatMap {
                    [headings(of: $0.name, in: table)] + $0.rows.map { cells(of: $0, in: table.league) }
                }))
    }

    private static func print(_ liveTable: LiveTable, of table: LeagueTable, for arguments: Arguments) throws {
        let lines = liveTable.groups.flatMap { group in
            [["Moved"] + headings(of: group.name, in: table)]
                + group.rows.map { row in
                    let notes = [
                        row.score.map { "playing: \(words.tightScore($0))" },
                        row.isTieBreakUnknown ? "tie-break not known" : nil,
                    ]
                    return [row.moved == 0 ? "" : words.signed(row.moved)]
                        + cells(of: row.standing, in: table.league, adding: notes)
                }
        }
        try arguments.output(
            json: liveTable.groups.flatMap { group in group.rows.map { JSON($0, group: group.name, in: table.league) }
            },
            orText: TextTable(lines))
    }

    private static func headings(of group: String?, in table: LeagueTable) -> [String] {
        let title = group.map { table.groups.count == 1 ? "\(table.league.name) · \($0)" : $0 } ?? table.league.name
        return ["", title]
            + (table.league.sport.hasOwnColumns ? words.headings(ofTable: table.league) : ["P", "GD", "Pts", "Form"])
    }

    private static func cells(of row: LeagueTable.Row, in league: League, adding others: [String?] = []) -> [String] {
        let notes = [row.band?.name, row.deduction.map(words.deducted(points:))] + others
        let figures =
            row.figures == nil
            ? ["\(row.played)", "\(row.goalDifference)", "\(row.points)", row.form?.description ?? ""]
            : words.figures(of: row, in: league)
        return ["\(row.rank)", row.team.name] + figures + [notes.compactMap { $0 }.joined(separator: ", ")]
    }
}
