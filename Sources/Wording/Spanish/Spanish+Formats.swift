import Core

extension Spanish {
    var decimalSeparator: String { "," }

    var thousandsSeparator: Character { "." }
    var weekdays: [String] { ["lun", "mar", "mié", "jue", "vie", "sáb", "dom"] }
    var justNow: String { "ahora" }

    func percent(_ figure: String) -> String { figure + "\u{A0}%" }
    func amount(_ figure: String, symbol: String?, code: String) -> String { "\(figure) \(symbol ?? code)" }

    func date(_ day: Day) -> String {
        let months = ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"]
        return "\(weekdays[day.weekday]) \(day.dayOfMonth) \(months[day.month - 1])"
    }

    func ago(minutes: Int) -> String { "hace \(minutes) min" }
    func ago(hours: Int) -> String { "hace \(hours) h" }
    func ago(days: Int) -> String { "hace \(days) días" }
}
