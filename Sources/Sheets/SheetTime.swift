import Core
import FoundationEssentials

extension String {
    /// A date's cell, apart from any time that follows it: `23/01/2027 14:30`, `23/01 ore 14.30`, `46410.604`.
    var splitAtTime: (date: String, time: String) {
        guard count <= 60 else { return ("", "") }
        if let serial = wholeMatch(of: /([0-9]{5})[.,]([0-9]+)/) { return (String(serial.1), "0." + serial.2) }
        guard
            let match = wholeMatch(
                of: /(.*[0-9].*[\sT])([0-9]{1,2}(?:[:h][0-9]{2}.*|\.[0-9]{2}(?:\s?\p{L}.*)?|\s?(?i:[ap]m)))/)
        else { return (self, "") }
        return (String(match.1), String(match.2))
    }

    /// Whether a time's cell says that there is none yet.
    var meansNoTime: Bool {
        searchKey.isEmpty
            || isOne(
                of: """
                    tba, tbc, tbd, n a, to be announced, to be confirmed, da definire, da def, da stabilire, por definir,
                    por confirmar, por determinar, offen, a definir, a confirmer
                    """)
    }
}

extension TimeOfDay {
    /// Reads `14:30`, `14.30`, `14h30`, `ore 15`, `2:30 pm`, `1430`, and a spreadsheet's fraction of a day.
    init?(cell: String) {
        if cell.wholeMatch(of: /0[.,][0-9]+/) != nil, let fraction = Double(cell.replacing(",", with: ".")) {
            self.init(hour: 0, minute: min(1439, Int((fraction * 1440).rounded())))
            return
        }
        let pattern =
            /(?:ore|h|at|um|a|à|a las)?\s?([0-9]{1,2})(?:(?:[:.,]|\s?h\s?)([0-9]{1,2})(?:[:.][0-9]{2})?|([0-9]{2}))?\s?(?:h|hs|hrs|uhr|([ap])\.?m)?\.?/
        guard let match = cell.lowercased().wholeMatch(of: pattern), var hour = Int(match.1) else { return nil }
        // A spreadsheet that takes 14.30 for a number saves it as 14.3, but 14.5 may be half past.
        let minutes = match.2 ?? match.3 ?? "00"
        guard minutes != "5", let minute = Int(minutes.count == 1 ? minutes + "0" : minutes) else { return nil }
        if let half = match.4 {
            guard (1...12).contains(hour) else { return nil }
            hour = hour % 12 + (half == "p" ? 12 : 0)
        }
        self.init(text: "\(hour):\(minute)")
    }
}
