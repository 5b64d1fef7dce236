import Core

extension Italian {
    var decimalSeparator: String { "," }

    var thousandsSeparator: Character { "." }
    var weekdays: [String] { ["lun", "mar", "mer", "gio", "ven", "sab", "dom"] }
    var justNow: String { "poco fa" }

    func percent(_ figure: String) -> String { figure + "%" }
    func amount(_ figure: String, symbol: String?, code: String) -> String { "\(figure) \(symbol ?? code)" }

    func date(_ day: Day) -> String {
        let months = ["gen", "feb", "mar", "apr", "mag", "giu", "lug", "ago", "set", "ott", "nov", "dic"]
        return "\(weekdays[day.weekday]) \(day.dayOfMonth) \(months[day.month - 1])"
    }

    func ago(minutes: Int) -> String { "\(minutes) min fa" }
    func ago(hours: Int) -> String { "\(hours) h fa" }
    func ago(days: Int) -> String { "\(days) giorni fa" }
}
