import Ingest
import Settings
import Updates

extension Console {
    /// The settings, which the console reaches only through whoever starts it.
    package struct SettingsClient: Sendable {
        /// `provider` names whose ids the data carries.
        let current: @Sendable () -> (settings: Settings, provider: String)
        /// Saves values by their settings' names, all or none, and puts them in force.
        let save: @Sendable ([String: String]) throws -> Void
        /// The providers of which the settings ask more than the free plan allows.
        let overspending: @Sendable (Settings) -> [Overspending]
        /// How the providers of scores and prices are doing, given what the wall believes.
        let sources: @Sendable (MatchData?) -> SourcesReport
        /// Tries a key for a setting, without saving it. Nil if it works. It waits for the network.
        let testKey: @Sendable (_ setting: String, _ key: String) throws -> SourceFault?

        package init(
            current: @escaping @Sendable () -> (settings: Settings, provider: String),
            save: @escaping @Sendable ([String: String]) throws -> Void,
            overspending: @escaping @Sendable (Settings) -> [Overspending],
            sources: @escaping @Sendable (MatchData?) -> SourcesReport,
            testKey: @escaping @Sendable (String, String) throws -> SourceFault?
        ) {
            self.current = current
            self.save = save
            self.overspending = overspending
            self.sources = sources
            self.testKey = testKey
        }
    }
}
