import Core

/// What more there is to one of `venue.notices` than its text.
package struct Notice: Equatable, Sendable {
    package let text: String
    /// Nil for one that stays until it is removed.
    package let lastDay: Day?
    /// The age groups whose families get it too.
    package let ageGroups: Set<AgeGroup.ID>

    package init(_ text: String, lastDay: Day?, ageGroups: Set<AgeGroup.ID>) {
        self.text = text
        self.lastDay = lastDay
        self.ageGroups = ageGroups
    }
}
