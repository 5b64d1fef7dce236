/// What a new season does with one person's age groups.
package enum SeasonMove: String, CaseIterable, Sendable {
    case up, stay, leave

    /// Children and their parents move up. Those who run the club stay with their age groups.
    package init(usualFor account: Account) { self = [.member, .parent].contains(account.role) ? .up : .stay }

    package func applied(to ids: Set<AgeGroup.ID>, among ageGroups: [AgeGroup]) -> Set<AgeGroup.ID> {
        switch self {
        case .up: ageGroups.next(after: ids)
        case .stay: ids
        case .leave: []
        }
    }
}
