import Core
import FoundationEssentials
import Sport

/// One league's matches as they have been given out.
struct ShownScores: Sendable {
    private var records: [MatchID: (match: ShownMatch, listedAt: TimeInterval)] = [:]
    private(set) var matches: [Match] = []

    subscript(id: MatchID) -> ShownMatch? { records[id]?.match }

    /// Adds matches that were given out before this start, as of `date`.
    mutating func restore(_ stored: [Match], from date: Date, at now: ClockReading) {
        for match in stored where records[match.id] == nil {
            records[match.id] = (ShownMatch(match, at: date), now.uptime)
            matches.append(match)
        }
    }

    /// `rank` gives a provider's place in the list by its name. `kept` are matches that this provider does not list.
    mutating func take(_ new: [Match], keeping kept: [Match], rank: (String?) -> Int, at now: ClockReading) {
        for match in new {
            var record = records[match.id]?.match ?? ShownMatch(match, at: now.date)
            record.take(match, isPreferred: rank(match.source) < rank(record.believed.source), at: now)
            records[match.id] = (record, now.uptime)
        }
        // A match that one reply leaves out may be in the next.
        records = records.filter { now.uptime - $0.value.listedAt < Match.longestPlay }
        matches = new.compactMap { records[$0.id]?.match.shown } + kept.map(Self.unconfirmed)
    }

    /// Nobody says how it stands now.
    private static func unconfirmed(_ match: Match) -> Match {
        var match = match
        if match.status.isInPlay { match.status = .unknown }
        return match
    }
}
