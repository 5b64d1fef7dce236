import Betting
import Core
import FoundationEssentials
import Sport

extension Wording {
    /// Turns `1234.50` into `1,234.50` or `1.234,50`.
    package func number(_ plain: String) -> String {
        let parts = plain.split(separator: ".", omittingEmptySubsequences: false)
        var whole = Array(parts[0])
        for index in stride(from: whole.count - 3, to: plain.hasPrefix("-") ? 1 : 0, by: -3) {
            whole.insert(templates.thousandsSeparator, at: index)
        }
        return ([String(whole)] + parts.dropFirst().map(String.init)).joined(separator: phrases.decimalSeparator)
    }

    /// A price as a bookmaker would post it.
    package func price(_ price: Price) -> String {
        let text = price.posted(in: oddsFormat).text
        return oddsFormat == .decimal ? number(text) : text == "1/1" ? phrases.evens : text
    }

    /// The same for the slip, marked where the returns are worked out from a slightly different price.
    package func markedPrice(_ price: Price) -> String {
        (price.posted(in: oddsFormat).isExact ? "" : "≈") + self.price(price)
    }

    package func exactPrice(_ price: Price) -> String {
        oddsFormat == .decimal ? number(price.description) : price.text(in: oddsFormat)
    }

    package func percent(whole figure: Int) -> String { withPercentSign(String(figure)) }
    package func withPercentSign(_ figure: String) -> String { templates.percent(figure) }

    /// A share to one decimal place: `5.3%`.
    package func percent(_ share: Double) -> String {
        let tenths = Int((share * 1000).rounded())
        return templates.percent(
            "\(tenths < 0 ? "−" : "")\(abs(tenths) / 10)\(phrases.decimalSeparator)\(abs(tenths) % 10)")
    }

    /// `isBrief` leaves out the cents where there are none.
    package func money(_ amount: Money, isBrief: Bool = false) -> String {
        let figure = amount.description.trimmingPrefix("-").dropLast(isBrief && amount.cents % 100 == 0 ? 3 : 0)
        return (amount < .zero ? "−" : "") + withCurrency(number(String(figure)))
    }

    package func withCurrency(_ figure: String) -> String {
        templates.amount(figure, symbol: currencySymbol, code: currency)
    }

    private var currencySymbol: String? {
        switch currency {
        case "EUR": "€"
        case "GBP": "£"
        case "USD": "$"
        default: nil
        }
    }

    package func date(_ day: Day) -> String { templates.date(day) }

    /// `25 min ago`
    package func age(_ seconds: TimeInterval) -> String {
        let minutes = Int(seconds / 60)
        switch minutes {
        case ..<1: return templates.justNow
        case ..<60: return templates.ago(minutes: minutes)
        case ..<(48 * 60): return templates.ago(hours: minutes / 60)
        default: return templates.ago(days: minutes / 1440)
        }
    }

    /// A story's age, or its date when it is old or lies ahead of the clock.
    package func published(_ date: Date, at now: Date, in calendar: VenueCalendar) -> String {
        let seconds = now.timeIntervalSince(date)
        if (-3600..<7 * 86_400).contains(seconds) { return age(seconds) }
        let day = calendar.date(at: date)
        return day.year == calendar.date(at: now).year ? self.date(day) : "\(self.date(day)) \(day.year)"
    }
}
