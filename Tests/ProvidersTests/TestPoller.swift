import Core
import FoundationEssentials
import Networking
import Sport
import TestSupport
import Updates

@testable import Polling

/// A planner on a fake clock, answered by a function.
struct TestPoller {
    private var planner: PollPlanner
    private var now: ClockReading
    private(set) var requests: [(time: Date, request: Request)] = []
    private(set) var updates: [Update] = []
    var answer: (Request) throws -> Reply

    init(
        _ provider: any Provider, from start: String, for demand: Demand = Demand(),
        answer: @escaping (Request) throws -> Reply
    ) {
        let unused = Transport { _ in .failure(.unreachable) }
        let calendar = VenueCalendar(zone: Zone(named: "Europe/Rome"))
        planner = PollPlanner(
            Poller.Sources(providers: [provider], transport: unused, calendar: calendar, time: .system()),
            kinds: Set(DataKind.allCases), span: nil)
        planner.demand = demand
        now = ClockReading(date: at(start))
        self.answer = answer
    }

    mutating func run(for seconds: TimeInterval) throws {
        let end = now.uptime + seconds
        while now.uptime < end {
            let plan = planner.startDue(at: now)
            for (query, earlier) in plan.started {
                let replies = try query.requests.map { request in
                    if let reply = earlier.reusable[request] { return reply }
                    requests.append((now.date, request))
                    return try answer(request)
                }
                let isTooLarge = zip(query.requests, replies).contains { $1.body.count > $0.sizeLimit }
                let result =
                    isTooLarge
                    ? QueryResult(.failed(.tooLarge))
                    : QueryResult(to: query, replies: replies, last: earlier.validator)
                let update = planner.record(result, to: query, at: now, jitter: 1)
                if !replies.isEmpty { updates.append(update) }
            }
            if plan.started.isEmpty { now = now + min(30, (plan.next ?? .infinity) - now.uptime) }
        }
    }

    mutating func setClock(to date: Date) { now = ClockReading(date: date, uptime: now.uptime) }

    func count(_ words: String...) -> Int { requests.count { entry in words.allSatisfy(entry.request.url.contains) } }

    var gaps: [TimeInterval] { zip(requests, requests.dropFirst()).map { $1.time.timeIntervalSince($0.time) } }
}
