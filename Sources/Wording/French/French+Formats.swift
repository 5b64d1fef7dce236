import Core

extension French {
    var decimalSeparator: String { "," }

    var thousandsSeparator: Character { "\u{A0}" }
    var weekdays: [String] { ["lun", "mar", "mer", "jeu", "ven", "sam", "dim"] }
    var justNow: String { "à l’instant" }

    func percent(_ figure: String) -> String { figure + "\u{A0}%" }
    func amount(_ figure: String, symbol: String?, code: String) -> String { "\(figure)\u{A0}\(symbol ?? code)" }

    /// The abbreviations have no full stops, to fit the columns.
    func date(_ day: Day) -> String {
        let months = ["janv", "févr", "mars", "avr", "mai", "juin", "juil", "août", "sept", "oct", "nov", "déc"]
        return "\(weekdays[day.weekday]) \(day.dayOfMonth) \(months[day.month - 1])"
    }

    func ago(minutes: Int) -> String { "il y a \(minutes)\u{A0}min" }
    func ago(hours: Int) -> String { "il y a \(hours)\u{A0}h" }
    func ago(days: Int) -> String { "il y a \(days)\u{A0}j" }
}
