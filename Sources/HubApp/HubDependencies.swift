import Console
import Core
import Fleet
import Ingest
import OwnBroker
import Pictures
import Settings
import Updates

/// What the hub's loop needs of the outside world.
package struct HubDependencies {
    /// What one run of the hub needs, under one set of settings.
    package struct Run: Sendable {
        /// The source calls its argument when its first request begins, and when its last has been delivered.
        package typealias SourceFactory =
            @Sendable (_ onActivity: @escaping @Sendable (Bool) -> Void) -> any UpdateSource

        let makeSource: SourceFactory
        let options: Ingest.Options
        let redactor: UpdateRedactor
        let pictures: PictureSource
        let pictureCache: PictureDiskCache?
        let broker: Broker
        /// Nil where `broker` is somebody else's.
        let ownBroker: Mosquitto.Configuration?
        let topicRoot: String
        let version: String

        /// Odds are published only if they are among the `kinds`.
        package init(
            makeSource: @escaping SourceFactory, kinds: Set<DataKind>, options: Ingest.Options, secrets: Secrets,
            pictures: PictureSource, pictureCache: PictureDiskCache?, broker: Broker,
            ownBroker: Mosquitto.Configuration?, topicRoot: String, version: String
        ) {
            self.makeSource = makeSource
            self.options = options
            redactor = UpdateRedactor(hiding: secrets, publishesOdds: kinds.contains(.odds))
            self.pictures = pictures
            self.pictureCache = pictureCache
            self.broker = broker
            self.ownBroker = ownBroker
            self.topicRoot = topicRoot
            self.version = version
        }
    }

    let settings: SettingsStore
    let clock: AppClock
    /// A change to this file says that the databases have been restored from a backup.
    let restoreMarkerPath: String
    /// Whether a run made under one set of settings can carry on under the other.
    let haveSameSources: (Settings, Settings) -> Bool
    let makeRun: (Settings) throws -> Run
    let console: ConsoleService.Dependencies

    package init(
        settings: SettingsStore, clock: AppClock, restoreMarkerPath: String,
        haveSameSources: @escaping (Settings, Settings) -> Bool, makeRun: @escaping (Settings) throws -> Run,
        console: ConsoleService.Dependencies
    ) {
        self.settings = settings
        self.clock = clock
        self.restoreMarkerPath = restoreMarkerPath
        self.haveSameSources = haveSameSources
        self.makeRun = makeRun
        self.console = console
    }
}
