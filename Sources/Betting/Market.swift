/// A question about a match that bookmakers price.
package enum Market: String, CaseIterable, Codable, Sendable {
    case result
    /// Who wins, in a sport with no draw to bet on. Overtime counts.
    case winner
    case doubleChance = "double_chance"
    /// Who wins once a line is added to the home side's score.
    case handicap
    /// Over or under a line of goals or points.
    case total
    case bothScore = "both_score"

    /// The market's answers, in the order in which they are shown.
    package var picks: [Pick] {
        switch self {
        case .result: [.home, .draw, .away]
        case .winner, .handicap: [.home, .away]
        case .doubleChance: [.homeOrDraw, .homeOrAway, .drawOrAway]
        case .total: [.over, .under]
        case .bothScore: [.yes, .no]
        }
    }

    /// Whether its only answers are the two sides.
    var isBetweenSides: Bool { self == .winner || self == .handicap }

    package var hasLine: Bool { self == .total || self == .handicap }

    /// The market that it is listed under. A match has a result or a winner, so a list of sports shows them together.
    var heading: Market { self == .winner ? .result : self }

    package func isListed(with other: Market) -> Bool { heading == other.heading }
}

/// One answer to a market.
package enum Pick: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
    case home = "1"
    case draw = "X"
    case away = "2"
    case homeOrDraw = "1X"
    case homeOrAway = "12"
    case drawOrAway = "X2"
    case over, under, yes, no

    /// Its market, where no other is named.
    package var market: Market {
        switch self {
        case .home, .draw, .away: .result
        case .homeOrDraw, .homeOrAway, .drawOrAway: .doubleChance
        case .over, .under: .total
        case .yes, .no: .bothScore
        }
    }
}
