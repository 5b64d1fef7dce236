/// The last prices before kick-off, as decimals with the margin in. They are never shown: the chances come from them.
package struct ClosingOdds: Equatable, Codable, Sendable {
    package struct Total: Equatable, Codable, Sendable {
        /// A whole or a half number of goals.
        package let line: Double
        package let over: Double
        package let under: Double

        package init(line: Double, over: Double, under: Double) {
            self.line = line
            self.over = over
            self.under = under
        }
    }

    package let home: Double
    package let draw: Double
    package let away: Double
    package let total: Total?

    package init(home: Double, draw: Double, away: Double, total: Total? = nil) {
        self.home = home
        self.draw = draw
        self.away = away
        self.total = total
    }

    var swapped: ClosingOdds { ClosingOdds(home: away, draw: draw, away: home, total: total) }
}
