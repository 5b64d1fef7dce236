import Settings
import Updates

extension Console {
    /// The settings, which the console reaches only through whoever starts it.
    package struct SettingsClient: Sendable {
        /// `provider` names whose ids the data carries.
        let current: @Sendable () -> (settings: Settings, provider: String)
        /// Saves values by their settings' names, all or none, and puts them in force.
        let save: @Sendable ([String: String]) throws -> Void
        /// Nil unless the settings ask more of a provider than its free plan allows.
        let overspending: @Sendable (Settings) -> Overspending?

        package init(
            current: @escaping @Sendable () -> (settings: Settings, provider: String),
            save: @escaping @Sendable ([String: String]) throws -> Void,
            overspending: @escaping @Sendable (Settings) -> Overspending?
        ) {
            self.current = current
            self.save = save
            self.overspending = overspending
        }
    }
}
