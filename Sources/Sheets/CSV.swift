import CCSV
import Core
import FoundationEssentials

extension LibCSV: SharedLibrary {}

/// Rows of cells, to and from text.
enum CSV {
    private struct Progress {
        var rows: [[String]] = []
        var cells: [String] = []
    }

    /// Nil for anything that is not text.
    static func text(of file: Data) throws(LibraryError) -> String? {
        let text = try file.convertedToUTF8()
        return text.contains(0) ? nil : String(decoding: text, as: UTF8.self)
    }

    /// Empty rows are kept, so that the others keep their numbers.
    static func rows(in text: String, separator: Character) throws(LibraryError) -> [[String]] {
        let csv = try LibCSV.load()
        var parser = csv_parser()
        var progress = Progress()
        guard csv.csv_init(&parser, UInt8(CSV_REPALL_NL)) == 0 else { return [] }
        defer { csv.csv_free(&parser) }
        csv.csv_set_delim(&parser, separator.asciiValue ?? 0)
        let endCell: @convention(c) (UnsafeMutableRawPointer?, Int, UnsafeMutableRawPointer?) -> Void = {
            bytes, count, context in
            let cell = String(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
            context?.assumingMemoryBound(to: Progress.self).pointee.cells.append(cell)
        }
        let endRow: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = { _, context in
            guard let progress = context?.assumingMemoryBound(to: Progress.self) else { return }
            let cells = progress.pointee.cells
            progress.pointee.rows.append(cells)
            progress.pointee.cells = []
        }
        // libcsv would count CR LF as two line ends.
        let bytes = Array(text.replacing("\r\n", with: "\n").utf8)
        withUnsafeMutablePointer(to: &progress) { progress in
            _ = csv.csv_parse(&parser, bytes, bytes.count, endCell, endRow, progress)
            _ = csv.csv_fini(&parser, endCell, endRow, progress)
        }
        return progress.rows
    }

    /// Starts with a byte order mark, by which Excel recognises UTF-8.
    static func text(of rows: [[String]], separator: Character) throws(LibraryError) -> String {
        let csv = try LibCSV.load()
        let lines = rows.map { row in row.map { field($0, csv: csv) }.joined(separator: String(separator)) + "\r\n" }
        return "\u{FEFF}" + lines.joined()
    }

    /// Undoes the apostrophe that keeps a cell from being a formula.
    static func unguarded(_ cell: String) -> String {
        cell.utf8.first == UInt8(ascii: "'") && startsLikeFormula(cell) ? String(cell.unicodeScalars.dropFirst()) : cell
    }

    private static func startsLikeFormula(_ cell: String) -> Bool {
        cell.unicodeScalars.first { $0 != "'" }.map("=+-@\t\r＝＋－＠".unicodeScalars.contains) ?? false
    }

    private static func field(_ cell: String, csv: LibCSV) -> String {
        let text = startsLikeFormula(cell) ? "'" + cell : cell
        guard text.utf8.contains(where: "\",;\t|\r\n".utf8.contains) else { return text }
        var quoted = [UInt8](repeating: 0, count: 2 * text.utf8.count + 2)
        let length = csv.csv_write(&quoted, quoted.count, text, text.utf8.count)
        return String(decoding: quoted.prefix(length), as: UTF8.self)
    }
}
