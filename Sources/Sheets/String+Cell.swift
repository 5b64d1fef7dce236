import Club
import Core

/// Reading one cell of a sheet.
extension String {
    /// On one line, and with the wide letters and digits of East Asian keyboards as plain ones.
    var asCell: String {
        let plain = unicodeScalars.map {
            (0xFF01...0xFF5E).contains($0.value) ? Unicode.Scalar(UInt8($0.value - 0xFEE0)) : $0
        }
        return String(UnicodeScalarView(plain)).asOneLine
    }

    var excerpt: String { String(prefix(40)) }

    var isDash: Bool { !isEmpty && allSatisfy("-–—−".contains) }

    /// Whether it is one of some words or phrases, which have commas between them and are spelt as `searchKey` does.
    func isOne(of words: String) -> Bool { words.split(separator: ",").map(\.asOneLine).contains(searchKey) }

    /// Reads `12`, `-3`, `7,5`, `1 200` and `1.2E+01`. `1.000` could be one or a thousand, and is nil.
    var asNumber: Double? {
        let text = String(trimmingPrefix("'")).replacing("−", with: "-").replacing(",", with: ".")
        guard text.count < 24, text.allSatisfy({ $0.isASCII && $0.isNumber || "+-.eE '’".contains($0) }) else {
            return nil
        }
        let groups = text.split { " '’".contains($0) }
        let decimals = text.split(separator: ".").dropFirst().first ?? ""
        guard
            groups.count == 1
                || groups.count == 2 && groups[0].count < 3 && groups[1].prefix(while: \.isNumber).count == 3,
            decimals.count != 3 || !decimals.allSatisfy(\.isNumber)
        else { return nil }
        return Double(groups.joined())
    }

    /// Nil for an empty cell, and 0 for a dash.
    func count(in range: ClosedRange<Int>, rounding: FloatingPointRoundingRule? = nil, row: Int) throws(SheetProblem)
        -> Int?
    {
        guard !isEmpty else { return nil }
        guard let number = isDash ? 0 : asNumber, let count = Int(exactly: rounding.map(number.rounded) ?? number),
            range.contains(count)
        else { throw .notACount(excerpt, range, row: row) }
        return count
    }

    func checkedName(longest: Int, row: Int) throws(SheetProblem) -> String {
        guard !isEmpty else { throw .noName(row: row) }
        guard unicodeScalars.count <= longest else { throw .longName(most: longest, row: row) }
        return self
    }
}
