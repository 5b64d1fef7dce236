/// An age group, such as a school year. A club's levels are ordered from the youngest.
package struct Level: Equatable, Identifiable, Sendable {
    package let id: Serial<Level>
    package var name: String

    package init(id: Serial<Level> = .unsaved, name: String) {
        self.id = id
        self.name = name
    }
}

extension [Level] {
    package func names(of ids: Set<Level.ID>) -> [String] { filter { ids.contains($0.id) }.map(\.name) }

    /// Where people on these levels are next season. The top level leads nowhere.
    package func next(after ids: Set<Level.ID>) -> Set<Level.ID> {
        Set(zip(self, dropFirst()).filter { ids.contains($0.0.id) }.map(\.1.id))
    }
}
