import FoundationEssentials
import Sport

extension Console {
    /// The providers' leagues, teams and crests, and a league's calendar. Each call may wait for the network.
    package struct CatalogueClient: Sendable {
        /// Every league on offer. Those for the settings are never the demo's.
        let leagues: @Sendable (_ areForSettings: Bool) throws -> [League]
        /// The teams of the chosen leagues.
        let teams: @Sendable () throws -> [ListedTeam]
        /// A crest as a JPEG.
        let crest: @Sendable (_ url: String, _ mayBeLocal: Bool) -> Data?
        let calendar: @Sendable (_ url: String) throws -> Data

        package init(
            leagues: @escaping @Sendable (Bool) throws -> [League],
            teams: @escaping @Sendable () throws -> [ListedTeam],
            crest: @escaping @Sendable (String, Bool) -> Data?,
            calendar: @escaping @Sendable (String) throws -> Data
        ) {
            self.leagues = leagues
            self.teams = teams
            self.crest = crest
            self.calendar = calendar
        }
    }
}
