/// The ids under which the club's competitions, teams and matches travel among a provider's, such as `club-12`.
package enum ClubSource {
    /// As a provider's id. It is also the part of the key that holds the day's scores.
    package static let id: String = "club"
    package static let name: String = "Club"

    package static func id<Owner>(of row: RowID<Owner>) -> String { "\(id)-\(row)" }

    package static func row<Owner>(withID text: String) -> RowID<Owner>? {
        RowID(String(text.trimmingPrefix("\(id)-")))
    }

    package static func owns(_ text: String) -> Bool { text == id || text.utf8.starts(with: "club-".utf8) }
}
