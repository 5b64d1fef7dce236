import Core

extension German {
    var decimalSeparator: String { "," }

    var thousandsSeparator: Character { "." }
    var weekdays: [String] { ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"] }
    var justNow: String { "gerade" }

    func percent(_ figure: String) -> String { figure + " %" }
    func amount(_ figure: String, symbol: String?, code: String) -> String { "\(figure) \(symbol ?? code)" }

    func date(_ day: Day) -> String {
        let months = ["Jan", "Feb", "Mär", "Apr", "Mai", "Jun", "Jul", "Aug", "Sep", "Okt", "Nov", "Dez"]
        return "\(weekdays[day.weekday]) \(day.dayOfMonth). \(months[day.month - 1])"
    }

    func ago(minutes: Int) -> String { "vor \(minutes) min" }
    func ago(hours: Int) -> String { "vor \(hours) h" }
    func ago(days: Int) -> String { "vor \(days) Tagen" }
}
