/// A bet made of several accumulators, one for each way of choosing so many of the legs.
package enum BetSystem: Hashable, Sendable {
    /// Every choice of this many legs; 1 is singles.
    case combinations(of: Int)
    case trixie, patent, yankee, lucky15

    package static let mostLegs: Int = 12

    private static let names: [String: BetSystem] = [
        "singles": .combinations(of: 1), "trixie": .trixie, "patent": .patent, "yankee": .yankee, "lucky15": .lucky15,
    ]

    /// Reads a number or a name.
    package init(text: String) throws(BettingError) {
        let number = UInt8(text).flatMap {
            (1...Self.mostLegs).contains(Int($0)) ? BetSystem.combinations(of: Int($0)) : nil
        }
        guard let system = number ?? Self.names[text.lowercased().filter { $0 != " " }] else { throw .notASystem(text) }
        self = system
    }

    /// The system's lines, each as the legs in it.
    package func lines<Leg>(of legs: [Leg]) throws(BettingError) -> [[Leg]] {
        let (fitting, sizes): (ClosedRange<Int>, ClosedRange<Int>) =
            switch self {
            case .combinations(let size): (size...max(size, Self.mostLegs), size...size)
            case .trixie: (3...3, 2...3)
            case .patent: (3...3, 1...3)
            case .yankee: (4...4, 2...4)
            case .lucky15: (4...4, 1...4)
            }
        guard fitting.contains(legs.count) else { throw .legsDoNotFitSystem(needs: fitting) }
        // The bits of each number say which legs are in.
        return (1..<1 << legs.count).filter { sizes.contains($0.nonzeroBitCount) }.map { choice in
            legs.indices.filter { choice >> $0 & 1 == 1 }.map { legs[$0] }
        }
    }
}
