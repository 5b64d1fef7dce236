import Core

extension English {
    var decimalSeparator: String { "." }

    var thousandsSeparator: Character { "," }
    var weekdays: [String] { ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] }
    var justNow: String { "just now" }

    func percent(_ figure: String) -> String { figure + "%" }
    func amount(_ figure: String, symbol: String?, code: String) -> String { "\(symbol ?? code + " ")\(figure)" }

    func date(_ day: Day) -> String {
        let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
        return "\(weekdays[day.weekday]) \(day.dayOfMonth) \(months[day.month - 1])"
    }

    func ago(minutes: Int) -> String { "\(minutes) min ago" }
    func ago(hours: Int) -> String { "\(hours) h ago" }
    func ago(days: Int) -> String { "\(days) days ago" }
}
