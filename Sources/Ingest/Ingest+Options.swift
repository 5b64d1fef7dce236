import FoundationEssentials
import Settings
import Sport

extension Ingest {
    /// Who reads the output.
    package enum Reader: Sendable {
        case wall, hub, command
    }

    package struct Options: Equatable, Sendable {
        package let calendar: VenueCalendar
        package var delay: TVDelay
        /// The followed teams, as the settings hold them.
        package var favourites: [String]
        /// The matches marked "Showing here", as the settings hold them.
        package var posterMatches: [String]
        /// The demo has ids of its own, and matches on any date.
        package var isDemo: Bool
        let bookmaker: String?
        package let aliases: TeamAliases
        /// Seconds between polls while a match is in play.
        let refresh: TimeInterval
        private let chosenProvider: String

        package init(_ settings: Settings, for reader: Reader, isDemo: Bool = false) {
            calendar = settings.calendar
            delay = TVDelay(seconds: settings[.delay], for: reader)
            favourites = settings[.favourites]
            posterMatches = settings[.posterMatches]
            self.isDemo = isDemo
            bookmaker = settings[.bookmaker]
            aliases = settings.teamAliases
            refresh = settings[.scoresRefresh]
            chosenProvider = settings.firstScoresProvider
        }

        /// Whose ids the data carries.
        package var provider: String { isDemo ? "demo" : chosenProvider }
    }
}
