import Football
import FoundationEssentials
import Networking
import Updates

/// A service that has scores, odds or news: it knows what to ask and how to read the answer, but sends nothing.
package protocol Provider: Sendable {
    /// What is worth asking in this situation, at most one question a topic.
    func questions(in situation: Situation) -> [Question]
}

/// What is wanted, and what has been learnt so far.
package struct Situation: Sendable {
    package enum Scope: Equatable, Sendable {
        case kickoffs(Range<Date>)
        case match(MatchID)
    }

    package var now: Date
    package var scope: Scope
    /// The last matches that were received, and the scope they were asked for.
    package var known: (scope: Scope, matches: [Match])?
    /// Whether prices are wanted for matches that are over.
    package var wantsClosedOdds: Bool = false

    package init(now: Date, scope: Scope) {
        self.now = now
        self.scope = scope
    }
}

/// A request, how often to repeat it and how to read its reply.
package struct Question: Sendable {
    package let topic: Topic
    package let provider: String
    /// A failure when the settings do not allow the question to be put.
    package let request: Result<Request, Fault>
    package let interval: TimeInterval
    /// The setting that holds the address, to name when it is at fault.
    var addressSetting: String = ""
    /// The matches that the reading keeps. When they change, the same bytes give another answer.
    var matches: Set<MatchID> = []
    /// Whether a failed request that reached the provider uses up a scarce allowance.
    var isRationed: Bool = false
    let read: @Sendable (Reply) throws -> Reading

    func asksTheSame(as other: Question) -> Bool { request == other.request && matches == other.matches }
}

/// What a reply held.
package struct Reading: Sendable {
    package let content: Update.Content
    package var skippedRows: Int = 0
}

/// Stands in for a provider that cannot be asked, so that the reason travels like any other fault.
package struct UnavailableProvider: Provider {
    private let question: Question

    package init(name: String, topic: Topic, fault: Fault) {
        question = Question(topic: topic, provider: name, request: .failure(fault), interval: 3600) { _ in throw fault }
    }

    package func questions(in situation: Situation) -> [Question] { [question] }
}
