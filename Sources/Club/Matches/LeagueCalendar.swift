import Core
import FoundationEssentials

/// A league's calendar, which is read again daily.
package struct LeagueCalendar: Equatable, Identifiable, Sendable {
    package static let most: Int = 20

    package var id: RowID<LeagueCalendar> = .unsaved
    package let address: String
    /// The one that all its matches are in; nil to go by what it says.
    package let competition: String?
    /// When it was last tried.
    package var lastRead: Date
    /// Why that failed, or what was left out.
    package var failure: String?

    package init(address: String, competition: String?, lastRead: Date) {
        self.address = address
        self.competition = competition
        self.lastRead = lastRead
    }

    /// What somebody typed as an address to fetch; nil unless it is one of the web's. Leagues give theirs as `webcal:`.
    package static func address(from text: String) -> String? {
        let parts = text.asOneLine.split(separator: "://", maxSplits: 1)
        guard parts.count == 2, text.utf8.count <= 2000, !parts[1].contains(" ") else { return nil }
        let scheme = ["http": "http", "https": "https", "webcal": "https", "webcals": "https"][parts[0].lowercased()]
        return scheme.map { "\($0)://\(parts[1])" }
    }
}
