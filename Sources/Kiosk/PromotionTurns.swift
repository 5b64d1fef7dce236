import Promotions

/// The promotions that are due, and when the next has its turn.
///
/// Every turn of the rotation earns them their share of one, and each whole turn that is earned goes to the next of
/// them. So their share is the same however many there are, and however long the lap is.
struct PromotionTurns: Sendable {
    private static let wholeTurn = 100

    private(set) var due: [Promotion] = []
    /// In percent of a turn.
    private var earned = 0
    private var nextPage = 0

    /// Nil until a turn has been earned.
    var next: Place? {
        due.isEmpty || earned < Self.wholeTurn ? nil : Place(screen: .promotions, page: nextPage % due.count)
    }

    /// Returns whether one has just begun or been edited. That one has the next turn.
    mutating func update(to promotions: [Promotion]) -> Bool {
        let newPage = promotions.firstIndex { !due.contains($0) }
        due = promotions
        guard let newPage else { return false }
        earned = Self.wholeTurn
        nextPage = newPage
        return true
    }

    mutating func countTurn(at place: Place, share: Int) {
        // The scores can put a turn off, but what has been put off must not pile up.
        earned = min(earned + share, 2 * Self.wholeTurn)
        guard place.screen == .promotions else { return }
        earned = max(0, earned - Self.wholeTurn)
        nextPage = place.page + 1
    }
}
