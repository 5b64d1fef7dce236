/// A provider's forecast of the result, in percent. The three need not sum to 100.
package struct Prediction: Equatable, Codable, Sendable {
    package let home: Int
    package let draw: Int
    package let away: Int

    package init(home: Int, draw: Int, away: Int) {
        self.home = home
        self.draw = draw
        self.away = away
    }

    /// The chance of a side's win or, for nil, of a draw.
    package func percent(for winner: Side?) -> Int { winner == nil ? draw : winner == .home ? home : away }
}
