import Club
import Core
import FoundationEssentials

package enum DateOrder: String, CaseIterable, Sendable {
    case dayFirst = "day-first"
    case monthFirst = "month-first"
}

/// A sheet's column of dates. What one date leaves open, the others settle: the order of day and month, and the year.
struct SheetDates {
    /// A date as it is written: `sab 23/01/27`, `23 Jan`, `2027-01-23T14:30`, or a spreadsheet's count of days.
    private struct Written {
        var year: Int?
        /// The day and the month, unless `isOrderOpen`: then they are the two numbers as they stand.
        var day: Int
        var month: Int
        var isOrderOpen = false

        init?(_ cell: String) {
            let text = cell.splitAtTime.date
            let digits = text.split { !$0.isASCII || !$0.isNumber }
            let numbers = digits.compactMap { Int($0) }
            // A year such as 0026 is a slip, and not two digits.
            guard digits.allSatisfy({ $0.count <= 2 || $0.first != "0" }) else { return nil }
            // Tuesday is "mar" in three of the languages, and comes before any month.
            let hasNumberedMonth = numbers.count > 2 || text.contains(/[0-9][\/.-][0-9]/)
            let named = hasNumberedMonth ? nil : text.split { !$0.isLetter }.compactMap(MonthNames.month).last
            guard numbers.count == digits.count, let first = digits.first else { return nil }
            switch (named, numbers.count, first.count) {
            case (nil, 1...2, 5):
                let date = Day(utc: Date(timeIntervalSince1970: 0)).adding(days: numbers[0] - 25_569)
                self.init(year: date.year, day: date.dayOfMonth, month: date.month)
            case (nil, 1, 8): self.init(year: numbers[0] / 10_000, day: numbers[0] % 100, month: numbers[0] / 100 % 100)
            case (nil, 3, 4): self.init(year: numbers[0], day: numbers[2], month: numbers[1])
            case (nil, 2...3, 1...2):
                self.init(year: numbers.dropFirst(2).first, day: numbers[0], month: numbers[1])
                isOrderOpen = true
            case (let month?, 2, 4): self.init(year: numbers[0], day: numbers[1], month: month)
            case (let month?, 1...2, 1...2): self.init(year: numbers.dropFirst().first, day: numbers[0], month: month)
            default: return nil
            }
        }

        private init(year: Int?, day: Int, month: Int) {
            self.year = year.map { $0 < 100 ? 2000 + $0 : $0 }
            self.day = day
            self.month = month
        }

        /// The order that it can only be in.
        var order: DateOrder? { !isOrderOpen || (day > 12) == (month > 12) ? nil : day > 12 ? .dayFirst : .monthFirst }

        func read(in order: DateOrder) -> Written {
            isOrderOpen && order == .monthFirst ? Written(year: year, day: month, month: day) : self
        }
    }

    /// Any other year is a slip of the finger.
    private static let years = 2000...2099

    private let order: DateOrder
    /// For dates with no year: the month in which the sheet's season starts, and that month's year.
    private var start = (month: 1, year: 2000)

    /// Throws where no order is given, and the dates do not agree on one.
    init(_ cells: [(text: String, row: Int)], order given: DateOrder?, today: Day) throws(SheetProblem) {
        let dates = cells.compactMap { cell in Written(cell.text).map { (cell: cell, date: $0) } }
        let shown = Set(dates.compactMap(\.date.order))
        if given == nil, shown.count != 1,
            let open = dates.first(where: {
                $0.date.isOrderOpen && $0.date.day != $0.date.month && $0.date.order == nil
            })
        {
            throw .ambiguousDate(open.cell.text.excerpt, row: open.cell.row)
        }
        let order = given ?? dates.lazy.compactMap(\.date.order).first ?? .dayFirst
        self.order = order

        // The season starts after the longest break, and is the one whose middle is nearest to today.
        let months = Set(dates.filter { $0.date.year == nil }.map { $0.date.read(in: order).month }).filter(
            (1...12).contains
        ).sorted()
        let breaks = zip(months.suffix(1).map { $0 - 12 } + months, months).map { (length: $1 - $0, end: $1) }
        guard let longest = breaks.max(by: { $0.length < $1.length }) else { return }
        let middle = Double(longest.end) + Double(12 - longest.length) / 2
        start = (longest.end, today.year + Int(((Double(today.month) - middle) / 12).rounded()))
    }

    func day(in cell: String) -> Day? {
        guard let date = Written(cell)?.read(in: order) else { return nil }
        let year = date.year ?? start.year + (date.month < start.month ? 1 : 0)
        return Self.years.contains(year) ? Day(text: "\(year)-\(date.month)-\(date.day)") : nil
    }
}
