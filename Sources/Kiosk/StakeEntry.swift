import Betting

package enum StakeKey: Hashable, Sendable {
    case digit(Int)
    case separator
    case backspace
}

/// A stake being typed over the old one, a key at a time.
package struct StakeEntry: Equatable, Sendable {
    /// Digits and at most one `.`
    package private(set) var text: String = ""
    let replaced: Stake

    init(replacing stake: Stake) { replaced = stake }

    /// Nil on the way to a stake: for nothing, `0` and `0.0`.
    var stake: Stake? { try? Stake(text: text) }

    /// A key that could lead to no stake is refused, and the text stays as it was.
    mutating func press(_ key: StakeKey) throws(BettingError) {
        switch key {
        case .backspace:
            text = String(text.dropLast())
        case .separator:
            if !text.contains(".") { text = (text.isEmpty ? "0" : text) + "." }
        case .digit(let digit):
            guard text.drop(while: { $0 != "." }).count < ".00".count else { throw .fractionOfACent }
            let longer = (text == "0" ? "" : text) + String(digit)
            guard try Money(text: longer) <= Stake.range.upperBound, longer != "0.00" else { throw .stakeOutOfRange }
            text = longer
        }
    }
}
