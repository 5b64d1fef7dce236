import Core
import FoundationEssentials
import Sport

/// What a match's taps add up to.
///
/// They are replayed in the order in which they were made, so one that waited for a signal still takes its place.
/// Taps from different phones at about the same time are one event, and a whistle never takes the match backwards.
package struct Play: Sendable {
    package struct Event: Sendable {
        /// One from each phone that recorded it.
        package fileprivate(set) var taps: [Tap]
        /// Nil while the clock was not running.
        package let minute: Minute?

        package var id: String { taps[0].id }
        package var action: Tap.Action { taps[0].action }
        package var player: SquadPlayer.ID? { taps.lazy.compactMap(\.player).first }
    }

    private enum Phase: Equatable {
        case notStarted
        /// There is a score, but nobody tapped the kick-off.
        case withoutClock
        case running(period: Int, since: Date)
        case interval(after: Int)
        case over
    }

    /// No side scores twice this quickly.
    private static let sameMoment: TimeInterval = 45
    /// How far apart two taps of one goal can be when neither phone knew of the other's.
    private static let sameMomentUnseen: TimeInterval = 3 * .minute
    /// How long a match can run past its expected end, and past its last tap, before it is taken to be forgotten.
    private static let longestOverrun: TimeInterval = .hour
    private static let longestSilence: TimeInterval = 30 * .minute

    package private(set) var events: [Event] = []
    /// Those of the events that are goals and still count.
    package private(set) var goals: [Event] = []
    package private(set) var score: Score?
    package private(set) var halfTimeScore: Score?
    private let format: MatchFormat
    private var phase = Phase.notStarted

    package init(_ taps: [Tap], format: MatchFormat) {
        self.format = format
        for tap in taps.sorted(by: { ($0.time, $0.number) < ($1.time, $1.number) }) {
            if let index = events.firstIndex(where: { isRepeated($0, by: tap) }) {
                events[index].taps.append(tap)
            } else if movesOn(tap.action) {
                add(tap)
            }
        }
    }

    package var isOver: Bool { phase == .over }
    package var result: Score? { isOver ? score : nil }

    /// When it was ended; nil unless it is over.
    package var end: Date? { isOver ? events.last(where: \.action.endsTheMatch)?.taps[0].time : nil }

    /// When it was seen to start; nil where only its result was typed.
    package var start: Date? {
        if case .result = events.last?.action { nil } else { events.first?.taps[0].time }
    }

    /// The whistles that are still to come. After a goal it is too late for the kick-off, whose minutes would be wrong.
    package var nextWhistles: [Tap.Action] {
        Tap.Action.whistles(in: format).dropFirst(phase == .withoutClock ? 1 : 0).filter(movesOn)
    }

    /// A match that nobody ended becomes `unknown`, since its score may not be the result.
    package func status(at now: Date) -> MatchStatus {
        guard let first = events.first?.taps[0].time, let last = events.last?.taps[0].time else { return .scheduled }
        if isOver { return .finished(afterExtraTime: false) }
        let length = TimeInterval(format.endOfNormalTime + format.halfTimeBreak) * .minute
        guard now < max(first + length + Self.longestOverrun, last + Self.longestSilence) else { return .unknown }
        guard case .interval(let period) = phase else { return .live(minute: minute(at: now)) }
        return isHalfTime(after: period) ? .halfTime : .paused
    }

    private func isHalfTime(after period: Int) -> Bool { 2 * period == format.periods }

    private func minute(at time: Date) -> Minute? {
        guard case .running(let period, let since) = phase else { return nil }
        let elapsed = Int(min(max(0, time.timeIntervalSince(since)), 4 * .hour) / .minute)
        return format.advancing(Minute((period - 1) * format.periodLength + 1), by: elapsed)
    }

    private func isRepeated(_ event: Event, by tap: Tap) -> Bool {
        guard event.action == tap.action else { return false }
        guard tap.action.side != nil else { return !movesOn(tap.action) }
        if case .card = tap.action, let player = tap.player, player != event.player ?? player { return false }
        let first = event.taps[0]
        let wasUnseen = first.number > tap.lastSeen && tap.number > first.lastSeen
        return !event.taps.contains { $0.phone == tap.phone }
            && tap.time <= first.time + (wasUnseen ? Self.sameMomentUnseen : Self.sameMoment)
    }

    private func movesOn(_ action: Tap.Action) -> Bool {
        switch (action, phase) {
        case (.start, .over), (.end, .over), (.fullTime, .over): false
        case (.start(let new), .running(let period, _)), (.start(let new), .interval(let period)),
            (.end(let new), .interval(let period)):
            new > period
        case (.end(let new), .running(let period, _)): new >= period
        default: true
        }
    }

    private mutating func add(_ tap: Tap) {
        let event = Event(taps: [tap], minute: minute(at: tap.time))
        events.append(event)
        score = score ?? .goalless
        if phase == .notStarted { phase = .withoutClock }
        switch tap.action {
        case .start(let period):
            phase = .running(period: period, since: tap.time)
        case .end(let period):
            phase = .interval(after: period)
            if isHalfTime(after: period) { halfTimeScore = score }
        case .fullTime:
            phase = .over
        case .goal(let side):
            score?[side] += 1
            goals.append(event)
        case .card:
            break
        case .score(let typed):
            replaceScore(with: typed)
            if isOver { phase = .withoutClock }
        case .result(let typed):
            replaceScore(with: typed)
            phase = .over
        }
    }

    private mutating func replaceScore(with typed: Score) {
        score = typed
        var room = typed
        goals = goals.filter { goal in
            guard let side = goal.action.side else { return false }
            room[side] -= 1
            return room[side] >= 0
        }
        if Side.allCases.contains(where: { (halfTimeScore?[$0] ?? 0) > typed[$0] }) { halfTimeScore = nil }
    }
}
