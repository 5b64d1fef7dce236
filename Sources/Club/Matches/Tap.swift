import Core
import FoundationEssentials
import Sport

/// One thing that somebody recorded of a match.
package struct Tap: Equatable, Sendable {
    package enum Action: Equatable, Sendable {
        case start(period: Int)
        case end(period: Int)
        case fullTime
        case goal(Side)
        case card(Card.Colour, Side)
        /// These two are typed, and replace the score so far. A result also ends the match.
        case score(Score)
        case result(Score)
    }

    package static let mostInAMatch: Int = 500
    package static let goals: ClosedRange<Int> = 0...99

    /// The phone chooses it, so that a tap which is sent twice counts once.
    package let id: String
    package let action: Action
    package var time: Date
    package var player: SquadPlayer.ID?
    /// Tells one phone from another.
    package var phone: String = ""
    /// Taps are numbered as they arrive. `lastSeen` is the number of the last that this one's phone was showing.
    package var number: Int = 0
    package var lastSeen: Int = 0

    package init(id: String = UUID().uuidString, _ action: Action, at time: Date) {
        self.id = id
        self.action = action
        self.time = time
    }
}

/// Such as `start 1`, `goal home` or `result 2 1`. These are stored, and wait on phones that have no signal.
extension Tap.Action: LosslessStringConvertible {
    package init?(_ text: String) {
        let words = text.split(separator: " ").map(String.init)
        let side = words.last.flatMap(Side.init(rawValue:))
        let numbers = words.compactMap { Int($0) }.filter(Tap.goals.contains)
        let score = numbers.count == 2 ? Score(home: numbers[0], away: numbers[1]) : nil
        let candidates: [Self?] = [
            .fullTime, numbers.first.map(Self.start), numbers.first.map(Self.end), side.map(Self.goal),
            side.map { .card(.yellow, $0) }, side.map { .card(.red, $0) }, score.map(Self.score),
            score.map(Self.result),
        ]
        guard case let action?? = candidates.first(where: { $0?.description == text }) else { return nil }
        self = action
    }

    package var description: String {
        switch self {
        case .start(let period): "start \(period)"
        case .end(let period): "end \(period)"
        case .fullTime: "finish"
        case .goal(let side): "goal \(side.rawValue)"
        case .card(let colour, let side): "\(colour.rawValue) \(side.rawValue)"
        case .score(let score): "score \(score.home) \(score.away)"
        case .result(let score): "result \(score.home) \(score.away)"
        }
    }

    /// Nil unless it is a goal or a card.
    package var side: Side? {
        switch self {
        case .goal(let side), .card(_, let side): side
        default: nil
        }
    }

    package var endsTheMatch: Bool { if case .result = self { true } else { self == .fullTime } }

    /// The whistles of a match, in order.
    package static func whistles(in format: MatchFormat) -> [Self] {
        (1...max(1, format.periods)).flatMap {
            [.start(period: $0), $0 < format.periods ? .end(period: $0) : .fullTime]
        }
    }
}

extension Score {
    /// Reads `2-1`, `2 – 1` and `2:1`.
    package init?(text: String) {
        let parts = text.split(omittingEmptySubsequences: false) { "-–—−:".contains($0) }
        let goals = parts.compactMap { Int($0.asOneLine) }.filter(Tap.goals.contains)
        guard parts.count == 2, goals.count == 2 else { return nil }
        self.init(home: goals[0], away: goals[1])
    }
}
