import Core
import Dispatch
import FoundationEssentials
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

private struct FixedQueries: Provider {
    let queries: [Query]

    func queries(in context: PollContext) -> [Query] { queries }
}

private func sources(_ provider: any Provider, transport: Transport) -> Poller.Sources {
    Poller.Sources(providers: [provider], transport: transport, calendar: VenueCalendar(), time: .system())
}

private func demand(forPages urls: [String]) -> Demand {
    var demand = Demand()
    demand.morePages = urls.map { Demand.Page(url: $0, mayBeLocal: false) }
    return demand
}

@Suite(.timeLimit(.minutes(10))) struct PollerTests {
    /// Each slow reply is read only once the scores have been, so if they waited for one nothing would end.
    @Test func theScoresAreReadWhileEverythingElseIsStuck() async {
        let scoresRead = DispatchGroup()
        scoresRead.enter()
        let keys: [DataKey] = (0..<32).flatMap {
            [.article(url: "\($0)"), .news(feed: "\($0)"), .season(league: "\($0)", month: "")]
        }
        let slow = keys.map { key in
            Query(key, of: "slow", Request(url: "slow"), every: .hour) { _ in
                ParsedReply(
                    content: scoresRead.wait(timeout: .now() + 300) == .success ? .teams([]) : .failed(.timedOut))
            }
        }
        let scores = Query(.matches(), of: "scores", Request(url: "scores"), every: .hour) { _ in
            scoresRead.leave()
            return ParsedReply(content: .matches([]))
        }
        let slowFetched = Shared(0)
        let transport = Transport { request in
            if request.url == "slow" { slowFetched.change { $0 += 1 } }
            while request.url == "scores", slowFetched.value < keys.count { await Task.yield() }
            return .success(Reply(body: Data()))
        }
        let poller = Poller(
            sources(FixedQueries(queries: slow + [scores]), transport: transport), kinds: Set(DataKind.allCases))
        #expect(await poller.fetchOnce().count { $0.content.fault == nil } == keys.count + 1)
    }

    @Test func twoArticlesAreUnderWayAtOnceAndOneThatIsNoLongerWantedIsGivenUp() async {
        let (events, event) = AsyncStream<String>.makeStream()
        let transport = Transport { request in
            event.yield("began \(request.url)")
            try? await Task.sleep(for: .seconds(3600))
            event.yield("gave up \(request.url)")
            return .failure(.cancelled)
        }
        let (demands, wish) = AsyncStream<Demand>.makeStream()
        let poller = Poller(sources(ArticlePages(), transport: transport), kinds: [.article])
        async let polling: Void = poller.poll(following: demands) { event.yield("delivered \($0.key.part)") }
        var next = events.makeAsyncIterator()

        wish.yield(demand(forPages: ["a", "b", "c"]))
        #expect(Set([await next.next(), await next.next()]) == ["began a", "began b"])
        wish.yield(demand(forPages: ["b", "c"]))
        #expect(Set([await next.next(), await next.next()]) == ["gave up a", "began c"])
        wish.finish()
        await polling
        #expect(Set([await next.next(), await next.next()]) == ["gave up b", "gave up c"])
    }
}
