import Console
import Dispatch
import Display
import Football
import FoundationEssentials
import Kiosk
import Pictures
import Synchronization
import Updates
import Wording

/// Puts the console's threads through to the wall, whose state only the main thread may touch.
///
/// The wall only ever hands over a copy, between two frames; whatever is slow is done by the thread that asked.
final class Switchboard: Sendable {
    enum Call: Sendable {
        case remote(Remote)
        case kiosk(answer: @Sendable (Kiosk) -> Void)
        case picture(answer: @Sendable (Bitmap?) -> Void)
    }

    private static let longestWait: DispatchTimeInterval = .seconds(3)

    let calls = Mailbox<Call> { Outlet.wake() }

    var wall: Console.Wall {
        var wall = Console.Wall()
        wall.remote = { self.calls.post(.remote($0)) }
        wall.clubChanged = Outlet.wake
        wall.health = { self.ask(Call.kiosk)?.sourceHealth ?? [] }
        wall.programme = {
            self.ask(Call.kiosk).map {
                Console.Programme(matches: $0.rows.matches, pinned: $0.options.pinnedMatch, delay: $0.delay)
            }
        }
        wall.picture = {
            guard var picture = self.ask(Call.picture) ?? nil else { return nil }
            return picture.jpeg(quality: 85, atMost: picture.byteCount + 4096)
        }
        return wall
    }

    private func ask<Value: Sendable>(_ call: (@escaping @Sendable (Value) -> Void) -> Call) -> Value? {
        let answered = DispatchSemaphore(value: 0)
        let answers = Mailbox<Value> { answered.signal() }
        calls.post(call(answers.post))
        _ = answered.wait(timeout: .now() + Self.longestWait)
        return answers.takeAll().first
    }
}

extension Kiosk {
    fileprivate var sourceHealth: [Console.SourceHealth] {
        board.sourceHealth(
            at: now,
            topics: options.bettingMode == .off
                ? [.matches, .table, .fixtures, .news] : [.matches, .odds, .table, .fixtures, .news])
    }
}

extension Board {
    /// A row for each of the topics that has been asked about.
    func sourceHealth(at now: Moment, topics: [Topic]) -> [Console.SourceHealth] {
        topics.compactMap { topic in
            guard let (provider, date) = lastWord(on: topic) else { return nil }
            let state: Console.SourceHealth.State =
                switch freshness(of: topic, at: now) {
                case .loading: date == nil ? .loading : .fresh
                case .fresh: .fresh
                case .old: .old
                case .missing: .missing
                }
            return Console.SourceHealth(
                name: provider, topic: topic, state: state, age: date.map { max(0, now.date.timeIntervalSince($0)) },
                fault: trouble(with: topic, at: now)?.fault)
        }
    }
}
