import Club
import Core
import FoundationEssentials

/// Names with their goals and points, read from a spreadsheet's file: all of it, or a reason why not.
struct RankingSheet: Equatable {
    struct Row: Equatable {
        let name: String
        /// Nil for an empty cell, which changes nothing.
        let goals: Int?
        let points: Int?
    }

    /// Where the columns are, found by their headings in any of the languages.
    private struct Header {
        let names: [Int]
        let goals: Int?
        let points: Int?
        let cells: [String]
        /// Whether one column has the surname and then the first name, as Italian registers do.
        let isSurnameFirst: Bool

        init?(_ cells: [String]) {
            let keys = cells.map(\.searchKey)
            func column(_ headings: String...) -> Int? { headings.lazy.compactMap(keys.firstIndex(of:)).first }
            // Beside a column of first names, the French and the German for "name" mean the surname.
            let firstName = column("prenom", "vorname")
            let name =
                firstName
                ?? column(
                    "name", "nome", "full name", "nome e cognome", "nominativo", "player", "giocatore", "first name",
                    "cognome e nome", "cognome nome", "nombre", "nombre y apellidos", "jugador", "spieler", "nom",
                    "joueur")
            let surname = column("surname", "last name", "cognome", "apellidos", "apellido", "nachname")
            self.cells = cells
            isSurnameFirst = name.map { keys[$0].hasPrefix("cognome") } ?? false
            names = [name, surname ?? (firstName == nil ? nil : column("nom", "name"))].compactMap { $0 }
            goals = column("goals", "goal", "gol", "reti", "goles", "tore", "buts")
            points = column("points", "pts", "punti", "pt", "punteggio", "puntos", "punkte", "pkt")
            guard name != nil, goals != nil || points != nil else { return nil }
        }
    }

    private(set) var rows: [Row] = []

    /// The header may be under a title, and the separator is whichever one makes a header of it.
    ///
    /// Throws a `SheetProblem` for a fault in the file, or a `LibraryError`.
    init(file: Data) throws {
        guard let text = try CSV.text(of: file) else { throw SheetProblem.notText }
        for separator in ",;\t|" {
            let table = try CSV.rows(in: text, separator: separator).map { $0.map(\.asOneLine) }
            guard let top = table.prefix(50).firstIndex(where: { Header($0) != nil }), let header = Header(table[top])
            else { continue }
            var seen: Set<String> = []
            for (number, cells) in zip(1..., table).dropFirst(top + 1) {
                guard let row = try Self.row(cells, number: number, under: header) else { continue }
                guard seen.insert(RankedPlayer.key(of: row.name)).inserted else {
                    throw SheetProblem.repeatedName(row.name, row: number)
                }
                guard seen.count <= Ranking.mostPlayers else { throw SheetProblem.tooManyRows }
                rows.append(row)
            }
            guard !rows.isEmpty else { throw SheetProblem.noRows }
            return
        }
        throw SheetProblem.noHeader
    }

    static func text(of ranking: Ranking, separator: Character) throws(LibraryError) -> String {
        let rows = ranking.rows.map {
            ["\($0.rank)", $0.player.name, "\($0.player.goals)", "\($0.player.points)"]
        }
        return try CSV.text(of: [["rank", "name", "goals", "points"]] + rows, separator: separator)
    }

    /// A file that reads back as this sheet.
    func text() throws(LibraryError) -> String {
        let cells = rows.map { [$0.name, $0.goals.map(String.init) ?? "", $0.points.map(String.init) ?? ""] }
        return try CSV.text(of: [["name", "goals", "points"]] + cells, separator: ",")
    }

    /// Who would be added, and whose figures replaced. Nobody is removed.
    func changes(to current: [RankedPlayer]) -> [(old: RankedPlayer?, new: RankedPlayer)] {
        let known = Dictionary(current.map { (RankedPlayer.key(of: $0.name), $0) }) { first, _ in first }
        return rows.compactMap { row in
            let old = known[RankedPlayer.key(of: row.name)]
            var new = old ?? RankedPlayer(name: row.name)
            new.goals = row.goals ?? new.goals
            new.points = row.points ?? new.points
            return new == old ? nil : (old, new)
        }
    }

    /// Nil for an empty row, a total, or the header again.
    private static func row(_ cells: [String], number: Int, under header: Header) throws(SheetProblem) -> Row? {
        func cell(_ column: Int?) -> String { column.flatMap { cells.dropFirst($0).first } ?? "" }
        let words = header.names.map { CSV.unguarded(cell($0)) }.joined(separator: " ").asOneLine.split(separator: " ")
        let isSurnameFirst = header.isSurnameFirst && !words.joined().contains(",")
        let name = (isSurnameFirst ? words.suffix(1) + words.dropLast() : words[...]).joined(separator: " ")
        let label = cells.first { !$0.isEmpty }?.searchKey
        guard let label,
            !["total", "totals", "totale", "totali", "totales", "totaux", "gesamt", "summe"].contains(label),
            cells != header.cells
        else {
            return nil
        }
        guard cells.dropFirst(header.cells.count).allSatisfy(\.isEmpty) else { throw .strayCells(row: number) }
        let row = Row(
            name: name, goals: try count(cell(header.goals), row: number),
            points: try count(cell(header.points), row: number))
        // A numbered row that nobody has filled in yet, or a note under the table.
        if name.isEmpty, row.goals == nil, row.points == nil { return nil }
        guard !name.isEmpty else { throw .noName(row: number) }
        guard name.unicodeScalars.count <= RankedPlayer.longestName else { throw .longName(row: number) }
        return row
    }

    /// Reads `12`, `12.0`, `12,00` and `1 200`. `1.000` could be one or a thousand, and is refused.
    private static func count(_ cell: String, row: Int) throws(SheetProblem) -> Int? {
        guard !cell.isEmpty else { return nil }
        guard let match = cell.wholeMatch(of: /'?\+?([0-9]+|[0-9]{1,2}[ '’][0-9]{3})(?:[.,]0{1,2})?/),
            let count = Int(match.1.filter(\.isNumber)), RankedPlayer.scores.contains(count)
        else { throw .notACount(String(cell.prefix(40)), row: row) }
        return count
    }
}
