/// Why a sheet, or one row of it, cannot be read. Rows are counted as a spreadsheet shows them, from 1.
package enum SheetProblem: Error, Equatable, Sendable {
    case notText
    case notACalendar
    case noRows
    case tooManyRows(most: Int)
    /// Its headings do not say which column is which.
    case missingColumns
    /// A date such as 03/04, in a sheet where none shows which is the day.
    case ambiguousDate(String, row: Int)
    case strayCells(row: Int)
    case noName(row: Int)
    case longName(most: Int, row: Int)
    case repeatedName(String, row: Int)
    case notACount(String, ClosedRange<Int>, row: Int)
    case notADate(String, row: Int)
    case notATime(String, row: Int)
    case notAScore(String, row: Int)
    case notTwoTeams(String, row: Int)
    /// The player is on a level that the tutor may not change.
    case otherLevel(String, row: Int)
    case unknownZone(String)
}
