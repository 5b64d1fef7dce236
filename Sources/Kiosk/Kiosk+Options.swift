import Betting
import Core
import FoundationEssentials
import Ingest
import Settings
import Sport

extension Kiosk {
    /// What the owner has chosen.
    package struct Options: Sendable {
        /// Why invented data is on the screen.
        package enum Demo: Sendable {
            case asked, noProvider
        }

        package var ingest: Ingest.Options
        package var demo: Demo? { didSet { ingest.isDemo = demo != nil } }
        package var venueName: String
        package var rotation: [Screen]
        package var mode: DisplayMode
        package var secondsPerPage: TimeInterval
        package var bettingMode: BettingMode
        package var rules: HouseRules
        /// Seconds after which a slip that was left is archived.
        package var clearAfter: TimeInterval?
        package var isLocked: Bool
        package var hours: OpeningHours
        package var isBlank: Bool
        /// The match that `display.pin` names. It holds the wall while it is one of today's, and until it is over.
        package var pin: MatchID?
        package var notices: [String]
        /// In percent.
        package var promotionShare: Int
        package var screenName: String
        package var celebrations: Celebrations
        package var hasSound: Bool
        /// A screen to stay on, in place of the rotation.
        package var pinnedScreen: Screen?
        /// A match to stay on, in place of taking turns.
        package var pinnedMatch: MatchID?
        /// Whether the rotation also keeps to that match's screens.
        package var isHeldOnMatch: Bool = false
        /// A league to stay on, in place of taking turns.
        package var pinnedLeague: String?

        /// A command draws its screens at any hour, and with their controls unless `display.mode` is set.
        package init(_ settings: Settings, for reader: Ingest.Reader = .wall, demo: Demo? = nil) {
            ingest = Ingest.Options(settings, for: reader, isDemo: demo != nil)
            self.demo = demo
            venueName = settings[.venueName]
            rotation = settings[.screens].compactMap(Screen.init(rawValue:))
            mode = settings.displayMode(isScripted: reader == .command)
            secondsPerPage = settings[.secondsPerPage]
            bettingMode = settings[.bettingMode]
            rules = HouseRules(settings)
            clearAfter = settings[.clearAfter]
            isLocked = settings[.locked]
            hours = reader == .wall ? settings[.hours] : .always
            isBlank = reader == .wall && settings[.isBlank]
            pin = reader == .wall ? settings[.pin].map(MatchID.init(rawValue:)) : nil
            notices = settings[.notices]
            promotionShare = settings[.promotionShare]
            screenName = settings.screenName
            celebrations = settings[.celebrations]
            hasSound = settings[.goalSound] != .silence
        }

        package var calendar: VenueCalendar { ingest.calendar }

        package func allows(_ screen: Screen) -> Bool { bettingMode != .off || !screen.isAboutBetting }
    }
}

extension Settings {
    /// Scripts that read a scene or stay on a screen expect targets, so for them the default is `touch`.
    package func displayMode(isScripted: Bool) -> DisplayMode {
        isScripted && Setting.displayMode.givenText(in: self).isEmpty ? .touch : self[.displayMode]
    }
}
