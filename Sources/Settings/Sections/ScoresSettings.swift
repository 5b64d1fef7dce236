import Core
import FoundationEssentials

package enum Celebrations: String, CaseIterable, Sendable {
    /// The followed teams' goals, or everyone's where no team is followed.
    case followed
    case all, none
}

package enum GoalSound: Equatable, Sendable {
    case silence, chime
    case wavFile(String)

    package var path: String? { if case .wavFile(let path) = self { path } else { nil } }
}

extension Settings {
    /// Seconds.
    package static let longestDelay: Int = 300
    /// The value of `scores.leagues` that chooses none, since an empty one stands for the default.
    package static let noLeagues: String = "none"

    package var asksForScores: Bool { self[.leagues].map { $0.lowercased() } != [Self.noLeagues] }
}

extension SettingDefinitions {
    /// `[scores]` and `[goals]`
    static func scores(providers: [String]) -> [any SettingRow] {
        [
            Setting.scoresProvider.restricted(to: .choice(providers)), Setting.leagues, Setting.scoresRefresh,
            Setting.delay, Setting.favourites, Setting.posterMatches, Setting.celebrations, Setting.goalSound,
        ]
    }
}

extension Setting where Value == String {
    package static let scoresProvider: Self = Self("scores.provider", .lowercasedWord, help: "Where scores come from") {
        $0.definitions.scoresProviders.first?.id ?? ""
    }
}

extension Setting where Value == [String] {
    package static let leagues: Self = Self(
        "scores.leagues", .list(of: .prose),
        help: "League ids or names, or none; with apifootball, empty for all in the plan"
    ) { $0.scoresDefaults?.leagues ?? [] }
    package static let favourites: Self = Self(
        "scores.favourites", .list(of: .prose), default: [],
        help: "The names or ids of the teams that the venue follows")
    package static let posterMatches: Self = Self(
        "scores.showing", .list(of: .prose), default: [],
        help: "The ids of the matches that are shown here, each on a poster")
}

extension Setting where Value == TimeInterval {
    package static let scoresRefresh: Self = Self(
        "scores.refresh", .seconds(1...3600), help: "Seconds between requests for scores"
    ) { $0.scoresDefaults?.refresh ?? .minute }
    package static let delay: Self = Self(
        "scores.delay", .seconds(0...Settings.longestDelay), default: 0,
        help: "Seconds to hold everything back, to match the television")
}

extension Setting where Value == Celebrations {
    package static let celebrations: Self = Self(
        "goals.celebrate", .cases, default: .followed, help: "Whose goals take the whole screen: followed, all or none")
}

extension Setting where Value == GoalSound {
    package static let goalSound: Self = Self(
        "goals.sound", .sound, default: .silence, help: "no, yes for a chime, or a WAV file")
}
