import Betting
import Football
import FoundationEssentials
import Networking
import Updates

/// A service that has scores, odds or news: it knows what to ask and how to read the answer, but sends nothing.
package protocol Provider: Sendable {
    /// What is worth asking in this situation, at most one question a subject.
    func questions(in situation: Situation) -> [Question]
}

/// What is wanted, and what has been learnt so far.
package struct Situation: Sendable {
    var now: Date
    /// The kick-offs whose scores are wanted.
    var span: Range<Date>
    var wishes = Wishes()
    /// Whether prices are wanted for matches that are over.
    var wantsClosedOdds = false
    /// The matches in the last answer on each subject.
    var known: [Subject: [Match]] = [:]
    var catalogue: Catalogue?

    /// What is known of a match, preferring the scores, which are the freshest.
    func match(_ id: MatchID) -> (match: Match, topic: Topic)? {
        for topic in [Topic.matches, .fixtures, .details] {
            if let match = matches(on: topic).first(where: { $0.id == id }) { return (match.believed(at: now), topic) }
        }
        return nil
    }

    func matches(on topic: Topic) -> [Match] { known.filter { $0.key.topic == topic }.flatMap(\.value) }

    /// How often to ask for a list of fixtures: often while it is the only word on a match that is under way.
    func fixturesInterval(for subject: Subject, usually interval: TimeInterval) -> TimeInterval {
        let underWay = known[subject]?.filter { $0.isUnderWay(at: now) } ?? []
        return underWay.contains { match($0.id)?.topic != .matches } ? 2 * .minute : interval
    }

    /// The open legs that today's scores say nothing of.
    var strayLegs: [Leg] { wishes.legs.filter { match($0.match)?.topic != .matches } }

    /// How often to ask about some legs' matches: often in play, and less and less once they are overdue.
    func followUpInterval(for legs: [Leg]) -> TimeInterval {
        legs.map { leg in
            let known = match(leg.match)?.match
            if known?.isUnderWay(at: now) == true { return 2 * .minute }
            let age = now.timeIntervalSince(known?.kickoff ?? leg.kickoff)
            return age > 7 * .day ? .day : age < 0 && wishes.wantsLegPrices ? 5 * .minute : .hour
        }
        .min() ?? .day
    }

    /// How often to ask for a league's table: often while its results are coming in.
    func tableInterval(for league: String) -> TimeInterval {
        let isMatchday = matches(on: .matches).contains {
            $0.league.id == league && (0..<4 * .hour).contains(now.timeIntervalSince($0.kickoff))
        }
        return isMatchday ? 10 * .minute : 6 * .hour
    }
}

/// A request, how often to repeat it and how to read its reply.
package struct Question: Sendable {
    enum Means: Equatable {
        case request(Request)
        /// The answer is known without asking.
        case given(Update.Content)
    }

    let subject: Subject
    let provider: String
    let means: Means
    let interval: TimeInterval
    let read: @Sendable (Reply) throws -> Reading
    var span: Range<Date>?
    /// The setting that holds the address, to name when it is at fault.
    var addressSetting = ""
    /// The ids that the reading keeps. When they change, the same bytes give another answer.
    var filter: Set<String> = []
    /// Whether a failed request that reached the provider uses up a scarce allowance.
    var isRationed = false

    init(
        _ subject: Subject, of provider: String, _ request: Request, every interval: TimeInterval,
        read: @escaping @Sendable (Reply) throws -> Reading
    ) {
        (self.subject, self.provider, self.interval, self.read) = (subject, provider, interval, read)
        means = .request(request)
    }

    init(_ subject: Subject, of provider: String, answer: Update.Content) {
        (self.subject, self.provider, interval) = (subject, provider, 24 * .hour)
        means = .given(answer)
        read = { _ in Reading(content: answer) }
    }

    func asksTheSame(as other: Question) -> Bool { means == other.means && filter == other.filter }
}

/// What a reply held.
struct Reading: Sendable {
    let content: Update.Content
    var skippedRows = 0
}

/// Stands in for a provider that cannot be asked, so that the reason travels like any other fault.
package struct UnavailableProvider: Provider {
    private let questions: [Question]

    package init(name: String, topics: [Topic], fault: Fault) {
        questions = topics.map { Question(Subject($0), of: name, answer: .failed(fault)) }
    }

    package func questions(in situation: Situation) -> [Question] { questions }
}
