import Core
import FoundationEssentials
import Sport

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

    /// Whether a league of any sport besides football is chosen.
    package var hasOtherSports: Bool { self[.leagues].contains { Sports.otherLeagueID(chosenBy: $0) != nil } }

    /// Whose ids the data carries.
    package var firstScoresProvider: String { self[.scoresProviders].first ?? "" }

    /// Whether the scores or the prices can come from more than one provider.
    package var hasSeveralProviders: Bool { Set(self[.scoresProviders] + self[.oddsProviders]).count > 1 }

    package var teamAliases: TeamAliases {
        TeamAliases(joining: self[.sameTeams].compactMap(TeamAliases.Pair.init(text:)))
    }
}

extension SettingDefinitions {
    /// `[scores]` and `[goals]`
    static func scores(providers: [String]) -> [any SettingRow] {
        [
            Setting.scoresProviders.restricted(to: .ordered(among: providers)), Setting.leagues, Setting.scoresRefresh,
            Setting.delay, Setting.favourites, Setting.posterMatches, Setting.sameTeams, Setting.celebrations,
            Setting.goalSound,
        ]
    }
}

extension Setting where Value == [String] {
    package static let scoresProviders: Self = Self(
        "scores.provider", .ordered(), help: "Where scores come from; any after the first are its reserves"
    ) { $0.definitions.scoresProviders.prefix(1).map(\.id) }

    package static let sameTeams: Self = Self(
        "scores.same_teams", .list(of: .pairOfNames), default: [],
        help: "Names that two providers give one team, such as Spurs = Tottenham")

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
