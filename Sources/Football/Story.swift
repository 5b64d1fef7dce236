import FoundationEssentials

/// A news item, as plain text.
package struct Story: Equatable, Identifiable, Codable, Sendable {
    package let title: String
    package let summary: String?
    package let source: String?
    package let url: String?
    package let image: String?
    package let published: Date?

    package init(title: String, summary: String?, source: String?, url: String?, image: String?, published: Date?) {
        self.title = title
        self.summary = summary
        self.source = source
        self.url = url
        self.image = image
        self.published = published
    }

    package var id: String { url ?? title }
}
