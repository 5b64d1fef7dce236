import Sport

/// Puts every match of a team in the guide.
package struct GuideRule: Equatable, Sendable {
    package static let most: Int = 30

    package let team: SavedReference
    package let showing: Showing

    package init(team: SavedReference, showing: Showing) {
        self.team = team
        self.showing = showing
    }
}
