import Club
import Core
import FoundationEssentials

/// The columns that one kind of sheet can have.
package protocol SheetColumn: CaseIterable, Hashable, RawRepresentable<String>, Sendable {
    /// As `searchKey` spells them, with commas between, in any of the languages and the likeliest first.
    var headings: String { get }

    /// Whether a sheet with these columns can be read.
    static func areEnough(_ columns: Set<Self>) -> Bool
}

/// A table as people save it or paste it: in any encoding and with any separator, perhaps under a title.
///
///     let sheet = try Sheet<RankingColumn>(file: file)
///     let names = sheet.read { row in sheet[.name, in: row] }.values
package struct Sheet<Column: SheetColumn>: Sendable {
    package struct Row: Sendable {
        /// As a spreadsheet shows it, from 1.
        package let number: Int
        package let cells: [String]
    }

    /// What came of reading each row.
    package struct Contents<Value> {
        package var values: [Value] = []
        package var problems: [SheetProblem] = []
        /// The rows that have text but no data, such as a total or the title of a round.
        package var skipped: [Row] = []
    }

    private static var mostRows: Int { 5000 }
    private static var mostColumns: Int { 60 }

    /// It reads back as this sheet.
    package let text: String
    /// Empty where there is no row of them.
    package let headings: [String]
    /// Those under the headings that are not empty.
    package let rows: [Row]
    package let width: Int
    /// Where each is. It starts as the headings say, and whoever imports the sheet may choose otherwise.
    package var columns: [Column: Int]

    /// Throws a `SheetProblem` for a fault in the file, or a `LibraryError`.
    package init(file: Data) throws {
        guard let text = try CSV.text(of: file) else { throw SheetProblem.notText }
        try self.init(text: text)
    }

    /// The separator is the one that gives the most known headings or, failing any, splits the most rows.
    package init(text: String) throws {
        let start = String(decoding: text.utf8.prefix(64 << 10), as: UTF8.self)
        let layouts = try "\t;,|".map { Layout(of: try Self.table(in: start, separator: $0).prefix(50), separator: $0) }
        let layout = layouts.dropFirst().reduce(layouts[0]) { $1.merit > $0.merit ? $1 : $0 }
        let table = try Self.table(in: text, separator: layout.separator)
        let headings = layout.top.map { table[$0] } ?? []
        self.text = text
        self.headings = headings
        columns = layout.columns
        rows = zip(1..., table).dropFirst(layout.top.map { $0 + 1 } ?? 0)
            .filter { $1 != headings && !$1.allSatisfy(\.isEmpty) }.map(Row.init)
        width = min(Self.mostColumns, layout.top == nil ? rows.map(\.cells.count).max() ?? 0 : headings.count)
        guard !rows.isEmpty else { throw SheetProblem.noRows }
        guard rows.count <= Self.mostRows else { throw SheetProblem.tooManyRows(most: Self.mostRows) }
    }

    package var hasEnoughColumns: Bool { Column.areEnough(Set(columns.keys)) }

    /// The columns that have something in them and are not read.
    package var unusedColumns: [Int] {
        (0..<width).filter { index in !columns.values.contains(index) && example(in: index) != nil }
    }

    /// A column's heading or, failing that, its number and its first value.
    package func name(ofColumn index: Int) -> String {
        let heading = headings.dropFirst(index).first ?? ""
        return String((heading.isEmpty ? "\(index + 1): \(example(in: index) ?? "")" : heading).prefix(40))
    }

    /// Empty where the sheet has no such column.
    package subscript(column: Column, in row: Row) -> String {
        columns[column].flatMap { row.cells.dropFirst($0).first } ?? ""
    }

    /// `body` gives nil for a row that has no data.
    func read<Value>(_ body: (Row) throws(SheetProblem) -> Value?) -> Contents<Value> {
        var contents = Contents<Value>()
        for row in rows {
            do throws(SheetProblem) {
                guard row.cells.dropFirst(width).allSatisfy(\.isEmpty) else { throw .strayCells(row: row.number) }
                if !row.isTotal, let value = try body(row) {
                    contents.values.append(value)
                } else {
                    contents.skipped.append(row)
                }
            } catch {
                contents.problems.append(error)
            }
        }
        return contents
    }

    private func example(in index: Int) -> String? {
        rows.lazy.compactMap { $0.cells.dropFirst(index).first }.first { !$0.isEmpty }
    }

    private static func table(in text: String, separator: Character) throws(LibraryError) -> [[String]] {
        try CSV.rows(in: text, separator: separator).map { $0.map { CSV.unguarded($0).asCell } }
    }

    /// Where the headings are, under one separator.
    private struct Layout {
        let separator: Character
        var top: Int?
        var columns: [Column: Int] = [:]
        private let splitRows: Int

        var merit: (Int, Int) { (columns.count, splitRows) }

        init(of table: ArraySlice<[String]>, separator: Character) {
            self.separator = separator
            let split = table.indices.filter { table[$0].count { !$0.isEmpty } > 1 }
            splitRows = split.count
            let headings = Column.allCases.map { ($0, $0.headings.split(separator: ",").map(\.asOneLine)) }
            for index in split {
                // A unit or a remark in brackets is no part of a heading.
                let keys = table[index].prefix(Sheet.mostColumns).map { String($0.prefix { $0 != "(" }).searchKey }
                var found: [Column: Int] = [:]
                for (column, spellings) in headings {
                    found[column] =
                        spellings.lazy.compactMap { spelling in
                            keys.indices.first { keys[$0] == spelling && !found.values.contains($0) }
                        }.first
                }
                guard found.count > max(1, columns.count) else { continue }
                top = index
                columns = found
            }
            // Headings that are not known still have no figures in them, as the data does.
            if top == nil, let first = split.first, !table[first].joined().contains(where: \.isNumber) { top = first }
        }
    }
}

extension Sheet.Row {
    /// The start of it, for a message.
    package var excerpt: String { cells.filter { !$0.isEmpty }.joined(separator: " ").excerpt }

    fileprivate var isTotal: Bool {
        let labels = ["total", "totals", "totale", "totali", "totales", "totaux", "gesamt", "summe", "sum"]
        return labels.contains(cells.first { !$0.isEmpty }?.searchKey ?? "")
    }
}
