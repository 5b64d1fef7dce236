/// The months as feeds and spreadsheets write them, in the language of the machine that made them.
package enum MonthNames {
    /// A language a line, as `searchKey` spells it. A slash separates two forms of one month.
    private static let languages = [
        "january february march april may june july august september october november december",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre noviembre diciembre",
        "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
        "gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre",
        "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
        "januar/janner februar maerz/mrz april mai juni juli august september oktober november dezember",
        "januari februari maart/mrt april mei juni juli augustus september oktober november december",
        "januari februari mars/marts april maj juni juli augusti september oktober november desember",
        "ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie",
        "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik",
        "января февраля марта апреля мая/май июня июля августа сентября октября ноября декабря",
        // These three give some of the same names to different months, so none may be listed without the others.
        "stycznia lutego marca kwietnia maja czerwca lipca sierpnia wrzesnia pazdziernika listopada grudnia",
        "ledna unora brezna dubna kvetna cervna cervence srpna zari rijna listopadu prosince",
        "sijecnja veljace ozujka travnja svibnja lipnja srpnja kolovoza rujna listopada studenoga prosinca",
    ]

    private static let names: [(name: Substring, month: Int)] = languages.flatMap { language in
        language.split(separator: " ").enumerated().flatMap { index, forms in
            forms.split(separator: "/").map { ($0, index + 1) }
        }
    }

    /// The number of the month that a word names or abbreviates; nil if it could be either of two, as "jui" could.
    package static func month(named word: some StringProtocol) -> Int? {
        let key = String(word).searchKey
        guard key.count >= 3 else { return nil }
        let months = Set(names.filter { $0.name.utf8.starts(with: key.utf8) }.map(\.month))
        return months.count == 1 ? months.first : nil
    }
}
