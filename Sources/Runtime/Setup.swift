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

    /// The demo has a database of its own, so an invented pick never reaches a real slip.
    package var databasePath: String { "\(dataFolder)/\(isDemo ? "demo" : "isport").sqlite" }

    /// What the kiosk may ask about.
    package var topics: Set<Topic> {
        Set(Topic.allCases).subtracting(options.bettingMode == .off ? [.odds] : [])
    }

    /// Whether the demo may stand in for the providers: there is no settings file, no provider setting and nothing stored.
    var isFirstRun: Bool {
        !isDemo && !hasSettingsFile && !settings.namesAProvider && Keeper.holdsNothing(at: databasePath)
    }

    func fallingBackToDemo(after failure: Update?) -> Setup {
        let reason = failure.flatMap { update in
            update.content.fault.map { Wording().describe($0, from: update.provider) }
        }
        Log.write(
            "\(reason ?? "No provider has answered yet"). Nothing is set up or stored, so this is the demo, with invented matches"
        )
        var setup = self
        setup.options.demo = .noProvider
        return setup
    }
}
