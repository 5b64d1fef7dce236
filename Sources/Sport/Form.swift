/// A team's latest results, oldest first.
package struct Form: Equatable, Codable, CustomStringConvertible, Sendable {
    package enum Result: String, Codable, Sendable {
        case won = "W"
        case drawn = "D"
        case lost = "L"
    }

    package let results: [Result]

    /// Keeps the last five; nil for none.
    package init?(_ results: [Result]) {
        guard !results.isEmpty else { return nil }
        self.results = results.suffix(5)
    }

    package var description: String { results.map(\.rawValue).joined() }
}

extension Match {
    package func result(for side: Side) -> Form.Result? {
        if let retired { return retired == side ? .lost : .won }
        guard status.isFinished, let score else { return nil }
        if score.home == score.away { return .drawn }
        return score[side] > score[side.opposite] ? .won : .lost
    }
}
