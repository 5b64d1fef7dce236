import Console
import Core
import HubApp
import Joining
import Kiosk
import Settings
import Storage

/// What the kiosk's loop needs of the outside world.
package struct KioskDependencies {
    let settings: SettingsStore
    let clock: AppClock
    let fontsFolder: String
    let paths: DataPaths
    /// Whether nobody is there to start it again, so that it should wait for a display.
    let isUnattended: Bool
    /// Whether nothing is set up or stored, so that the demo may stand in for the providers.
    let isFirstRun: Bool
    let options: (Settings) -> Kiosk.Options
    /// Whether a session made under one set of settings can carry on under the other.
    let haveSameSources: (Settings, Settings) -> Bool
    let makeSession: (Settings, _ isDemoFallback: Bool) throws -> SessionDependencies
    let console: ConsoleService.Dependencies
    /// `makeSession` starts and stops it.
    let hub: HubThread
    /// Nil in the demo, which never listens to a hub.
    let joining: HubFinder.Dependencies?

    package init(
        settings: SettingsStore, clock: AppClock, fontsFolder: String, paths: DataPaths, isUnattended: Bool,
        isFirstRun: Bool, options: @escaping (Settings) -> Kiosk.Options,
        haveSameSources: @escaping (Settings, Settings) -> Bool,
        makeSession: @escaping (Settings, Bool) throws -> SessionDependencies, console: ConsoleService.Dependencies,
        hub: HubThread, joining: HubFinder.Dependencies?
    ) {
        self.settings = settings
        self.clock = clock
        self.fontsFolder = fontsFolder
        self.paths = paths
        self.isUnattended = isUnattended
        self.isFirstRun = isFirstRun
        self.options = options
        self.haveSameSources = haveSameSources
        self.makeSession = makeSession
        self.console = console
        self.hub = hub
        self.joining = joining
    }
}
