/// One of the two teams in a match.
package enum Side: String, Codable, CaseIterable, Sendable {
    case home, away

    package var opposite: Side { self == .home ? .away : .home }
}

/// A value for each team.
///
///     let score = Sides(home: 2, away: 1)
///     score[.away]  // 1
package struct Sides<Value> {
    package var home: Value
    package var away: Value

    package init(home: Value, away: Value) {
        self.home = home
        self.away = away
    }

    package init(each value: (Side) -> Value) {
        self.init(home: value(.home), away: value(.away))
    }

    package var swapped: Sides { Sides(home: away, away: home) }

    package subscript(side: Side) -> Value {
        get { side == .home ? home : away }
        set { if side == .home { home = newValue } else { away = newValue } }
    }
}

extension Sides: Equatable where Value: Equatable {}
extension Sides: Sendable where Value: Sendable {}

/// Keys of its own would be generic too, and the runtime would look them up for each value.
extension Sides: Codable where Value: Codable {
    package init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: SideKey.self)
        self.init(
            home: try values.decode(Value.self, forKey: .home), away: try values.decode(Value.self, forKey: .away))
    }

    package func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: SideKey.self)
        try values.encode(home, forKey: .home)
        try values.encode(away, forKey: .away)
    }
}

private enum SideKey: String, CodingKey {
    case home, away
}

package typealias Score = Sides<Int>

extension Score {
    package static let goalless: Score = Score(home: 0, away: 0)

    package static func + (left: Score, right: Score) -> Score { Score { left[$0] + right[$0] } }

    /// Nil if either side has fewer than that.
    package func less(_ other: Score) -> Score? {
        home >= other.home && away >= other.away ? Score { self[$0] - other[$0] } : nil
    }

    /// Nil when it is level.
    package var leader: Side? { home == away ? nil : home > away ? .home : .away }
}
