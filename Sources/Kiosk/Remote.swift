import FoundationEssentials
import Sport

/// A button on the console's remote control.
package enum Remote: Equatable, Sendable {
    case next
    case pin(MatchID)
    case unpin
    case delay(TimeInterval)
    /// Shows the screen's name for a moment, to tell it from the others.
    case flashName
}
