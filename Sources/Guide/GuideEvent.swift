import Club
import FoundationEssentials

/// Something that no provider lists, such as a fight or a quiz.
package struct GuideEvent: Equatable, Identifiable, Codable, Sendable {
    /// Characters, for the title or the details.
    package static let longestText: Int = 60

    package var id: RowID<GuideEvent> = .unsaved
    package var title: String
    /// What kind of thing it is, such as "Boxing".
    package var details: String?
    package var start: Date
    package var end: Date

    package init(title: String, details: String? = nil, start: Date, end: Date) {
        self.title = title
        self.details = details
        self.start = start
        self.end = end
    }
}
