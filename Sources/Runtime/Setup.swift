import Feeds
import Football
import FoundationEssentials
import Kiosk
import Networking
import Settings
import Updates
import Wording

/// What every command starts from: the settings, the clock, and where things are kept.
package struct Setup: Sendable {
    package static let version: String = "0.1.0"

    package let settings: Settings
    package let time: Timekeeper
    package let dataFolder: String
    package let hasSettingsFile: Bool
    package var options: Kiosk.Options

    package init(settings: Settings, hasSettingsFile: Bool, dataFolder: String, time: Timekeeper, isDemo: Bool) {
        self.settings = settings
        self.hasSettingsFile = hasSettingsFile
        self.dataFolder = dataFolder
        self.time = time
        options = Kiosk.Options(settings)
        options.demo = isDemo ? .asked : nil
    }

    package var isDemo: Bool { options.demo != nil }

    package var words: Wording {
        Wording(language: Language(rawValue: settings[.language]) ?? .english, currency: settings[.currency])
    }

    /// The demo has a database of its own, so an invented pick never reaches a real slip.
    package var databasePath: String { "\(dataFolder)/\(isDemo ? "demo" : "isport").sqlite" }

    package var topics: Set<Topic> { Set(Topic.allCases).subtracting(options.bettingMode == .off ? [.odds] : []) }

    /// This setup, or the demo if this is a first run: no settings file, no provider setting and nothing stored.
    package func fallingBackToDemo() -> Setup {
        guard !isDemo, !hasSettingsFile, !settings.namesAProvider, Keeper.holdsNothing(at: databasePath) else {
            return self
        }
        Log.write(
            "no provider is set up, so this is the demo, with invented matches; 'isport --help' says how to get real ones"
        )
        var setup = self
        setup.options.demo = .noProvider
        return setup
    }
}
