import FoundationEssentials

/// The digits that bring a saved slip back.
package struct SlipCode: Hashable, CustomStringConvertible, Sendable {
    package static let lengths: ClosedRange<Int> = 4...6

    package let number: Int

    package init?(text: String) {
        guard Self.lengths.contains(text.count), text.allSatisfy(\.isDigit), text.first != "0", let number = Int(text)
        else { return nil }
        self.number = number
    }

    package var description: String { "\(number)" }
}

/// A slip that has been saved under a code.
package struct SavedSlip: Equatable, Sendable {
    /// How long one is kept after it was saved and after its last kick-off.
    package static let lifetimeInDays: Int = 60

    package let code: SlipCode
    package let slip: Slip
    package let date: Date
    /// Whether it was saved after its owner had left, who therefore never saw the code.
    package let isUnclaimed: Bool
    /// The secret in the address of its page. It is random, so the code tells nothing of it. Older slips have none.
    package let token: UUID?

    package init(code: SlipCode, slip: Slip, date: Date, isUnclaimed: Bool, token: UUID? = nil) {
        self.code = code
        self.slip = slip
        self.date = date
        self.isUnclaimed = isUnclaimed
        self.token = token
    }

    /// The path of its page on the console.
    package var path: String? { token.map { "/slip/" + $0.uuidString.lowercased() } }
}

extension Slip {
    /// Whether the two are one bet, however far each has been settled.
    package func isSameBet(as other: Slip) -> Bool {
        stake == other.stake && bonus == other.bonus && system == other.system
            && legs.elementsEqual(other.legs) { $0.isSameBet(as: $1) }
    }
}
