import Football
import FoundationEssentials
import Updates

/// The decisions of polling, with no clock and no network: what to ask now, and what an answer amounts to.
struct Agenda {
    private let sources: Feed.Sources
    private let topics: Set<Topic>
    private let fixedSpan: Range<Date>?
    private var situation: Situation
    private var schedule = Schedule()
    private var lastLook: Moment?

    init(_ sources: Feed.Sources, topics: Set<Topic>, span: Range<Date>?) {
        (self.sources, self.topics, fixedSpan) = (sources, topics, span)
        situation = Situation(now: .distantPast, span: Date.distantPast..<Date.distantPast)
        situation.wantsClosedOdds = span != nil
    }

    var wishes: Wishes {
        get { situation.wishes }
        set { situation.wishes = newValue }
    }

    /// Takes the questions that are due, and says when the next will be, if that can be told.
    mutating func takeDue(at now: Moment) -> (questions: [(Question, Memo?)], next: TimeInterval?) {
        guard !wishes.isAsleep else { return ([], nil) }
        // What failed or went unasked by the old time, a certificate above all, may do by the new.
        if let last = exchange(&lastLook, with: now), now.hasJumped(since: last) { schedule.makeAllDue() }
        let questions = questions(at: now)
        for subject in schedule.forget(allBut: Set(questions.map(\.subject)), at: now.uptime) {
            situation.known[subject] = nil
        }
        let due = questions.filter { schedule.dueTime(of: $0) ?? .infinity <= now.uptime }
        return (due.map { ($0, schedule.begin($0, at: now.uptime)) }, questions.compactMap(schedule.dueTime(of:)).min())
    }

    /// Takes the questions that have never been put.
    mutating func takeNew(at now: Moment) -> [Question] {
        let new = questions(at: now).filter { !schedule.hasAsked(about: $0.subject) }
        for question in new { _ = schedule.begin(question, at: now.uptime) }
        return new
    }

    mutating func record(_ answer: Answer, to question: Question, at now: Moment, jitter: Double) -> Update {
        let (subject, content) = (question.subject, answer.reading.content)
        schedule.end(subject, with: answer, at: now.uptime, jitter: jitter)
        situation.catalogue = content.catalogue ?? situation.catalogue
        // The kiosk keeps its matches when a reply suddenly lists none, so polling must keep its pace too.
        if case .matches(let matches, _) = content {
            let held = situation.known[subject]?.filter { situation.span.contains($0.kickoff) } ?? []
            situation.known[subject] = matches.isEmpty ? held : matches
        }

        let onTopic = questions(at: now).filter { $0.subject.topic == subject.topic }
        let interval = onTopic.first { $0.subject == subject }?.interval ?? question.interval
        var update = Update(subject, provider: question.provider, date: now.date, interval: interval, content: content)
        update.span = question.span
        update.subjectCount = onTopic.count
        update.isFromLocalSource = answer.isFromLocalSource
        update.skippedRows = answer.reading.skippedRows
        return update
    }

    private mutating func questions(at now: Moment) -> [Question] {
        situation.now = now.date
        situation.span = fixedSpan ?? sources.calendar.spanOfInterest(at: now.date)
        // The empty day of a clock that is not set must not take the place of the last real one.
        let topics =
            now.isClockSet || !sources.needsTheDate ? topics : topics.intersection([.news, .article, .leagues])
        return sources.providers.flatMap { $0.questions(in: situation) }
            .filter { topics.contains($0.subject.topic) }.uniqued(by: \.subject)
    }
}
