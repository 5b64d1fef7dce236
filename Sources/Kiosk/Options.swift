import Betting
import Football
import FoundationEssentials
import Settings

extension Kiosk {
    /// What the owner has chosen.
    package struct Options: Sendable {
        /// Why invented data is on the screen.
        package enum Demo: Sendable {
            case asked, noProvider
        }

        package var venueName: String
        package var calendar: VenueCalendar
        package var rotation: [Screen]
        package var secondsPerPage: TimeInterval
        package var bettingMode: BettingMode
        package var bookmaker: String?
        package var rules: HouseRules
        package var isLocked: Bool
        /// A screen to stay on, in place of the rotation.
        package var pinnedScreen: Screen?
        /// A match to stay on, in place of taking turns.
        package var pinnedMatch: MatchID?
        /// A league to stay on, likewise.
        package var pinnedLeague: String?
        package var demo: Demo?

        package init(_ settings: Settings) {
            venueName = settings[.venueName]
            calendar = VenueCalendar(zone: Zone(named: settings[.timeZone]), dayEnds: settings[.dayEnds])
            rotation = settings[.screens].compactMap(Screen.init(rawValue:))
            secondsPerPage = settings[.secondsPerPage]
            bettingMode = settings[.bettingMode]
            bookmaker = settings[.bookmaker]
            rules = HouseRules(settings)
            isLocked = settings[.locked]
        }

        package func allows(_ screen: Screen) -> Bool { bettingMode != .off || !screen.isAboutBetting }
    }
}

extension HouseRules {
    package init(_ settings: Settings) { self.init(maxWin: settings[.maxWin], bonusMinimum: settings[.bonusMinimum]) }
}
