/// An age group, such as a school year. A club's list starts with the youngest.
///
/// The console's text, its routes and the database call this a "level".
package struct AgeGroup: Equatable, Identifiable, Sendable {
    package static let most: Int = 40
    package static let longestName: Int = 30

    package let id: RowID<AgeGroup>
    package var name: String

    package init(id: RowID<AgeGroup> = .unsaved, name: String) {
        self.id = id
        self.name = name
    }
}

extension [AgeGroup] {
    package func names(of ids: Set<AgeGroup.ID>) -> [String] { filter { ids.contains($0.id) }.map(\.name) }

    /// The groups that people in these move up to next season. The oldest has none.
    package func next(after ids: Set<AgeGroup.ID>) -> Set<AgeGroup.ID> {
        Set(zip(self, dropFirst()).filter { ids.contains($0.0.id) }.map(\.1.id))
    }
}
