import FoundationEssentials
import Settings
import Updates

/// What is held back to match the television, for how long, and for whom.
package struct TVDelay: Equatable, Sendable {
    private let venueSeconds: TimeInterval
    private let reader: Ingest.Reader

    /// Keeps `seconds` within the range of `scores.delay`.
    package init(seconds: TimeInterval, for reader: Ingest.Reader) {
        venueSeconds = max(0, min(TimeInterval(Settings.longestDelay), seconds))
        self.reader = reader
    }

    /// A hub's screens each have their own delay, and whoever types a command wants the answer now.
    package var seconds: TimeInterval { reader == .wall ? venueSeconds : 0 }

    package func seconds(for kind: DataKind) -> TimeInterval {
        switch kind {
        case .matches, .odds, .predictions, .news, .details, .fixtures, .season, .table: seconds
        // These give no goal away, and somebody is waiting for an article.
        case .leagues, .teams, .article, .club, .promotions, .guide, .weather: 0
        }
    }

    /// Data that skipped the delay must not be stored, or a wall that restarts could find a goal in it too early.
    var allowsStoring: Bool { seconds == venueSeconds }
}
