import Betting
import FoundationEssentials

package enum BettingMode: String, CaseIterable, Sendable {
    /// Odds are part of the rotation.
    case wall
    /// Odds show only to someone who asks for them.
    case touch
    case off
}

extension SettingDefinitions {
    /// `[odds]`
    static func odds(providers: [String]) -> [any SettingRow] {
        [Setting.oddsProviders.restricted(to: .ordered(among: providers))]
    }

    /// `[betting]`
    static let betting: [any SettingRow] = [
        Setting.bettingMode, Setting.oddsFormat, Setting.bookmaker, Setting.bonusMinimum, Setting.maxWin,
        Setting.clearAfter,
    ]
}

extension Setting where Value == [String] {
    package static let oddsProviders: Self = Self(
        "odds.provider", .ordered(), default: [], help: "Where prices come from; empty for whoever gives the scores")
}

extension Setting where Value == BettingMode {
    package static let bettingMode: Self = Self(
        "betting.mode", .cases, help: "wall: odds rotate; touch: only when asked for; off: never"
    ) { $0[.isClubEnabled] ? .off : $0.hasJoinedHub ? .touch : .wall }
}

extension Setting where Value == OddsFormat {
    package static let oddsFormat: Self = Self(
        "betting.odds_format", .cases, default: .decimal, help: "decimal, fractional or american")
}

extension Setting where Value == String? {
    package static let bookmaker: Self = Self(
        "betting.bookmaker", SettingFormat.prose.optional, default: nil,
        help: "Whose prices to show; empty for the best covered")
}

extension Setting where Value == Price? {
    package static let bonusMinimum: Self = Self(
        "betting.bonus_min_odds", SettingFormat.price.optional, default: try? Price(text: "1.30"),
        help: "A leg priced under this makes the bonus lapse")
}

extension Setting where Value == Money {
    package static let maxWin: Self = Self(
        "betting.max_win", .amount, default: HouseRules().maxWin, help: "The most that a slip can return")
}

extension Setting where Value == TimeInterval? {
    package static let clearAfter: Self = Self(
        "betting.clear_after", .secondsOrNever(1...604_800), default: nil,
        help: "Seconds after which a slip that was left is saved and cleared, or never")
}

extension SettingFormat where Value == TimeInterval? {
    fileprivate static func secondsOrNever(_ range: ClosedRange<Int>) -> Self {
        let seconds = SettingFormat<TimeInterval>.seconds(range)
        return Self(
            expectation: "'never' or \(seconds.expectation)", rule: seconds.rule,
            read: { ["never", "no", "off", "0"].contains($0.lowercased()) ? .some(nil) : seconds.read($0).map { $0 } },
            write: { $0.map(seconds.write) ?? "never" })
    }
}

extension HouseRules {
    package init(_ settings: Settings) { self.init(maxWin: settings[.maxWin], bonusMinimum: settings[.bonusMinimum]) }
}
