import Core
import FoundationEssentials

/// A cup's knockout rounds, worked out from its matches. Ties that feed one tie are neighbours.
package struct Bracket: Equatable, Sendable {
    package struct Stage: Equatable, Sendable {
        package let round: Round
        /// Never empty.
        package fileprivate(set) var ties: [Tie]
    }

    /// A cup is on the wall for this long before and after each of its matches.
    private static let interest: TimeInterval = 21 * .day

    package let league: League
    /// Earliest first, and never empty. The third-place match is not among them.
    package private(set) var stages: [Stage]
    package let thirdPlace: Stage?

    /// Takes one league's matches by kick-off, and of several years' cups the nearest to now. Nil if there is none.
    package init?(_ matches: [Match], at now: Date) {
        let knockouts = matches.filter { $0.round?.mayBeKnockout == true && $0.sport.hasCups }.withoutDuplicates
        func distance(_ edition: [Match]) -> TimeInterval {
            edition.map { abs($0.kickoff.timeIntervalSince(now)) }.min() ?? .infinity
        }
        guard let edition = Self.editions(of: knockouts).min(by: { distance($0) < distance($1) }) else { return nil }
        let all = edition.compactMap(\.round).uniqued().compactMap { round in
            Self.stage(round, of: edition.filter { $0.round == round }.map { $0.withStaleStatusCleared(at: now) })
        }
        league = edition[0].league
        stages = all.filter { $0.round != .thirdPlace }
        thirdPlace = all.first { $0.round == .thirdPlace }
        guard !stages.isEmpty else { return nil }
        for index in stages.indices.dropFirst() { findSources(ofStage: index) }
        for index in stages.indices.dropFirst().reversed() { orderSources(ofStage: index) }
    }

    /// Every round, with the third-place match before the final.
    package var allStages: [Stage] {
        var all = stages
        if let thirdPlace { all.insert(thirdPlace, at: all.firstIndex { $0.round == .final } ?? all.endIndex) }
        return all
    }

    /// The first stage that is still to be decided, or else the last.
    package var currentStage: Int {
        stages.firstIndex { $0.ties.contains { $0.current.status.isOpen } } ?? stages.count - 1
    }

    /// Whether it has reached rounds that are known to be knockouts, and is being played.
    package func isOfInterest(at now: Date) -> Bool {
        stages.contains { stage in
            stage.round.isKnockout
                && stage.ties.contains { abs($0.current.kickoff.timeIntervalSince(now)) < Self.interest }
        }
    }

    private static func editions(of matches: [Match]) -> [[Match]] {
        var editions: [[Match]] = []
        for match in matches {
            let last = editions.last?.last
            let isAfterFinal = last?.round == .final && match.round != .final && match.round != .thirdPlace
            let isNewSeason = last?.season != nil && match.season != nil && last?.season != match.season
            if last == nil || isAfterFinal || isNewSeason { editions.append([]) }
            editions[editions.count - 1].append(match)
        }
        return editions
    }

    /// Nil for a round that turns out to be a group's, since a team has several opponents in it.
    private static func stage(_ round: Round, of matches: [Match]) -> Stage? {
        // Names such as "TBD" stand in many ties.
        func isUnnamed(_ match: Match) -> Bool {
            Side.allCases.contains { match.teams[$0].isUnnamed } || match.teams.home == match.teams.away
        }
        func pairing(_ match: Match) -> Set<String> {
            isUnnamed(match) ? [match.id.rawValue] : [match.teams.home.name, match.teams.away.name]
        }
        // Nothing says which of those ties a second leg is of, so the first legs stand for them.
        let hasUnnamedFirstLeg = matches.contains { $0.leg == 1 && isUnnamed($0) }
        let matches = matches.filter { !(hasUnnamedFirstLeg && $0.leg == 2 && isUnnamed($0)) }
        let byPairing = Dictionary(grouping: matches, by: pairing)
        let pairings = matches.map(pairing).uniqued()
        guard round.isKnockout || Set(pairings.joined()).count == pairings.joined().count else { return nil }
        return Stage(round: round, ties: pairings.compactMap { byPairing[$0].map(Tie.init) })
    }

    private mutating func findSources(ofStage index: Int) {
        var earlier = stages[index - 1].ties
        var ties = stages[index].ties
        var open: [(tie: Int, side: Side)] = []
        var unused = Set(earlier.indices)
        let byName = Dictionary(earlier.enumerated().flatMap { [($1.teams.home.name, $0), ($1.teams.away.name, $0)] }) {
            $1
        }
        for tie in ties.indices {
            for side in Side.allCases {
                let team = ties[tie].teams[side]
                if team.isPlaceholder == true { open.append((tie, side)) }
                guard let source = byName[team.name], let winner = earlier[source].side(of: team) else { continue }
                ties[tie].sources[side] = Tie.Source(index: source, isCertain: true)
                earlier[source].advanced = winner
                unused.remove(source)
            }
        }
        // With one tie left to fill, whatever has not been placed leads to it.
        let isCertain = Set(open.map(\.tie)).count == 1 && open.count == unused.count
        for (tie, side) in open {
            let numbered = ties[tie].teams[side].numberInName.flatMap { unused.contains($0 - 1) ? $0 - 1 : nil }
            guard let source = numbered ?? (isCertain ? unused.min() : nil) else { continue }
            unused.remove(source)
            ties[tie].sources[side] = Tie.Source(index: source, isCertain: isCertain)
            if isCertain, let winner = earlier[source].winner { ties[tie].teams[side] = earlier[source].teams[winner] }
        }
        stages[index - 1].ties = earlier
        stages[index].ties = ties
    }

    private mutating func orderSources(ofStage index: Int) {
        let earlier = stages[index - 1].ties
        let feeding = stages[index].ties.flatMap { tie in Side.allCases.compactMap { tie.sources[$0]?.index } }
        let order = (feeding + earlier.indices).uniqued()
        let newIndices = Dictionary(uniqueKeysWithValues: zip(order, 0...))
        stages[index - 1].ties = order.map { earlier[$0] }
        for tie in stages[index].ties.indices {
            for side in Side.allCases {
                guard let old = stages[index].ties[tie].sources[side]?.index else { continue }
                stages[index].ties[tie].sources[side]?.index = newIndices[old] ?? old
            }
        }
    }
}

extension Team {
    /// The 5 of "Round of 16 5 Winner".
    fileprivate var numberInName: Int? { name.split(separator: " ").compactMap { UInt8($0) }.last.map(Int.init) }
    fileprivate var isUnnamed: Bool { isPlaceholder == true && numberInName == nil }
}
