import Football
import FoundationEssentials
import Networking
import Updates

/// Puts the providers' questions to a transport and turns the answers into updates.
///
///     let updates = await Feed(sources, topics: [.matches]).fetchOnce()
package actor Feed {
    /// What to ask, and of whom.
    package struct Sources: Sendable {
        package let providers: [any Provider]
        package let transport: Transport
        package let calendar: VenueCalendar
        package let time: Timekeeper

        package init(providers: [any Provider], transport: Transport, calendar: VenueCalendar, time: Timekeeper) {
            self.providers = providers
            self.transport = transport
            self.calendar = calendar
            self.time = time
        }
    }

    /// Questions are reconsidered this often even when none is due, as the day turns and clocks get set.
    private static let longestSleep: TimeInterval = 30

    private let sources: Sources
    private let topics: Set<Topic>
    private let fixedScope: Situation.Scope?
    private var known: (scope: Situation.Scope, matches: [Match])?
    private var schedule = Schedule()
    private var alarm: Task<Void, Never>?

    /// Without a `scope`, the feed follows the venue's day and wants odds only while a match is open.
    package init(_ sources: Sources, topics: Set<Topic>, scope: Situation.Scope? = nil) {
        self.sources = sources
        self.topics = topics
        fixedScope = scope
    }

    /// Asks about each topic once, side by side; odds and predictions follow as soon as the matches are known.
    package func fetchOnce() async -> [Update] {
        await withTaskGroup(of: Update.self) { group in
            var updates: [Update] = []
            var asked: Set<Topic> = []
            while true {
                let situation = situation()
                for question in questions(in: situation) where asked.insert(question.topic).inserted {
                    group.addTask { await self.ask(question, in: situation, lastDigest: nil) }
                }
                guard let update = await group.next() else { return updates }
                updates.append(update)
            }
        }
    }

    /// Asks whatever is due, and goes on doing so for the life of the process.
    package func poll(deliver: @escaping @Sendable (Update) -> Void) {
        let (situation, now) = (situation(), sources.time.now().uptime)
        var wakeAt = now + Self.longestSleep
        for question in questions(in: situation) {
            guard let due = schedule.dueTime(of: question) else { continue }
            guard due <= now else {
                wakeAt = min(wakeAt, due)
                continue
            }
            let lastDigest = schedule.begin(question, at: now)
            Task {
                deliver(await ask(question, in: situation, lastDigest: lastDigest))
                poll(deliver: deliver)
            }
        }
        alarm?.cancel()
        alarm = Task { [wakeAt] in
            guard (try? await Task.sleep(for: .seconds(wakeAt - now))) != nil else { return }
            poll(deliver: deliver)
        }
    }

    private func situation() -> Situation {
        let now = sources.time.now().date
        var situation = Situation(now: now, scope: fixedScope ?? .kickoffs(sources.calendar.spanOfInterest(at: now)))
        situation.known = known
        situation.wantsClosedOdds = fixedScope != nil
        return situation
    }

    private func questions(in situation: Situation) -> [Question] {
        sources.providers.flatMap { $0.questions(in: situation) }.filter { topics.contains($0.topic) }
    }

    /// Fetching and decoding happen off the actor, so one slow topic holds up no other.
    private func ask(_ question: Question, in situation: Situation, lastDigest: Int?) async -> Update {
        let answer = await question.ask(over: sources.transport, lastDigest: lastDigest)
        let now = sources.time.now()
        schedule.end(question.topic, with: answer, at: now.uptime)
        if case .matches(let matches) = answer.reading.content {
            // The kiosk keeps its matches when a reply suddenly lists none, so polling must keep its pace too.
            let isDoubtful = matches.isEmpty && known?.scope == situation.scope
            if !isDoubtful { known = (situation.scope, matches) }
        }
        let interval = questions(in: self.situation()).first { $0.topic == question.topic }?.interval
        return Update(
            topic: question.topic, provider: question.provider, date: now.date, interval: interval ?? question.interval,
            content: answer.reading.content, skippedRows: answer.reading.skippedRows)
    }
}
