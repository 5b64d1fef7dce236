import FoundationEssentials
import Sport

/// Whether a reply that lists nothing is believed.
///
/// A day's matches do not vanish, so an empty reply that would lose something still in use is taken for a fault.
/// `Ingest` then keeps the last good data, and the poller keeps asking as often as that data needs.
package enum EmptyReply {
    /// The last good data is kept for no longer than this.
    package static let longestDoubt: TimeInterval = 3 * .hour

    package static func isDoubted(replacing held: Update.Content, of kind: DataKind, today: [Match]) -> Bool {
        if kind == .news || kind == .table { return !held.isEmpty }
        // A provider may rightly withdraw its odds at kick-off.
        let current = Set(today.filter { kind != .odds || $0.status == .scheduled }.map(\.id))
        let affected = held.matches.map(\.id) + Array(held.predictions.keys) + (held.quotes ?? []).map(\.match)
        return affected.contains(where: current.contains)
    }
}
