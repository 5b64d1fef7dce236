import Betting

package enum StakeKey: Hashable, Sendable {
    case digit(Int)
    case point
    case comma
    case backspace
}

/// A stake being typed over the old one. It is read as a whole, as `slip price` would read it, so that a key which
/// spoils it brings the old stake back and never leaves a part of the new.
package struct StakeEntry: Equatable, Sendable {
    private static let longest = "100.000,000".count

    package private(set) var text: String = ""
    let replaced: Stake

    init(replacing stake: Stake) { replaced = stake }

    var stake: Stake? { try? Stake(text: text) }

    /// Why the text is no stake.
    var problem: BettingError? {
        do {
            _ = try Stake(text: isOnlyBegun ? "0" : text)
            return nil
        } catch {
            return error
        }
    }

    /// Nothing, `0` or `0.0`, which are on the way to a stake and not yet a mistake.
    var isOnlyBegun: Bool { text.count < 4 && text.allSatisfy("0.,".contains) }

    mutating func press(_ key: StakeKey) {
        switch key {
        case .backspace: text = String(text.dropLast())
        case _ where text.count >= Self.longest: break
        case .point: text += "."
        case .comma: text += ","
        case .digit(let digit): text += String(digit)
        }
    }
}
