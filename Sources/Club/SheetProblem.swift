/// Why a file is not a ranking. Rows are counted as a spreadsheet shows them, from 1.
package enum SheetProblem: Error, Equatable, Sendable {
    case notText
    case noHeader
    case noRows
    case tooManyRows
    case strayCells(row: Int)
    case noName(row: Int)
    case longName(row: Int)
    case repeatedName(String, row: Int)
    case notACount(String, row: Int)
}
