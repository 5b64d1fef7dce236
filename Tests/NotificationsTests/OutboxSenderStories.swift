import Club
import Core
import FoundationEssentials
import Networking
import Notifications
import Sport
import Storage
import TestSupport
import Testing

extension Request {
    fileprivate var text: String { String(decoding: body ?? Data(), as: UTF8.self) }
    fileprivate var title: String { text.firstMatch(of: /"title":"(\w*)/).map { String($0.1) } ?? "" }
}

@Suite struct OutboxSenderStories {
    private let folder: ScratchFolder
    private let store: ClubStore
    private let clock = Shared(ClockReading(date: at("12:00")))
    private let sent = Shared<[Request]>([])
    private let answer = Shared<@Sendable (_ title: String) async -> Reply>({ _ in Reply(body: Data()) })
    private let senders: [Message.Channel: OutboxSender]

    init() throws {
        folder = try ScratchFolder()
        store = try ClubStore(path: "\(folder.path)/club.sqlite")
        try store.write { records in
            for name in ["max", "pia"] + (3...100).map({ "member\($0)" }) {
                var account = try Account.example(name)
                account.wantsNotifications = true
                try records.add(account, passwordHash: "")
            }
        }
        let transport = Transport { [sent, answer] request in
            sent.change { $0.append(request) }
            return .success(await answer.value(request.title))
        }
        senders = Dictionary(
            uniqueKeysWithValues: Message.Channel.allCases.map { [store, clock] in
                (
                    $0,
                    OutboxSender(
                        of: $0, store: store, transport: transport, time: AppClock { clock.value }, log: { _ in })
                )
            })
    }

    private func post(
        _ title: String, _ event: NotificationContent.Event = .activityCreated, to people: ClosedRange<Int> = 1...1,
        by channel: Message.Channel = .ntfy, expires: Date? = nil
    ) throws {
        let content = NotificationContent(
            event, title: title, text: "Sat\n1 Media", path: "/activities/1", expires: expires)
        try store.write { records in
            for person in people {
                try records.post(
                    Message(content, to: Account.ID(integerLiteral: person), by: channel, at: clock.value.date))
            }
        }
    }

    /// Returns the titles that were tried, and the seconds until the next try.
    private func deliver(
        _ channel: Message.Channel = .ntfy, after seconds: TimeInterval = 0, code: Int = 0,
        status: @escaping @Sendable (String) async -> Int = { _ in 200 }
    ) async throws -> (tried: [String], pause: TimeInterval?) {
        clock.change { $0 = $0 + seconds }
        sent.change { $0 = [] }
        answer.change { $0 = { Reply(status: await status($0), body: Data(#"{"code":\#(code)}"#.utf8)) } }
        var destinations = Destinations()
        destinations.ntfyURL = "https://ntfy.example.org"
        destinations.ntfyToken = "tk_1"
        destinations.webhookURL = "https://example.org/hook"
        destinations.consoleURL = "https://club.example.org"
        let next = try await senders[channel]?.deliver(to: destinations)
        return (sent.value.map(\.title), next?.timeIntervalSince(clock.value.date))
    }

    @Test func aPushGoesToItsOwnersTopicOnce() async throws {
        try post("Lake \"day\"\r\nX: y")
        #expect(try await deliver() == (["Lake"], nil))
        let request = try #require(sent.value.first)
        #expect(request.url == "https://ntfy.example.org/")
        #expect(request.carriesKey)
        #expect(request.headers == ["Authorization": "Bearer tk_1", "Content-Type": "application/json"])
        #expect(
            request.body.map { String(decoding: $0, as: UTF8.self) }
                == #"{"click":"https://club.example.org/activities/1","message":"Sat\n1 Media","title":"Lake \"day\"\r\nX: y","topic":"topic-max"}"#
        )
        #expect(try await deliver() == ([], nil))
    }

    @Test func aReceiverThatIsDownIsTriedLessAndLessAndOrderIsKept() async throws {
        try post("first")
        try post("second")
        try post("hook", by: .webhook)
        #expect(try await deliver { _ in 503 } == (["first"], 2))
        #expect(try await deliver(.webhook) == (["hook"], nil))
        #expect(try await deliver(after: 1) == ([], 1))
        #expect(try await deliver(after: 1) { _ in 503 } == (["first"], 4))
        #expect(try await deliver(after: 4) == (["first", "second"], nil))
    }

    @Test func oneRefusedMessageHoldsUpNobodyElseAndIsGivenUpInTheEnd() async throws {
        try post("refused")
        try post("other", to: 2...2)
        #expect(try await deliver { $0 == "refused" ? 400 : 200 } == (["refused", "other"], 2))
        #expect(try await deliver(after: 2 * .day) == ([], nil))
    }

    @Test func aHundredPushesKeepToNtfysPaceAndACancellationPassesThem() async throws {
        try post("new", to: 1...100)
        #expect(try await deliver() == (Array(repeating: "new", count: 55), 5))
        #expect(try await deliver(after: 4) == ([], 1))
        try post("off", .activityCancelled, to: 99...100)
        #expect(try await deliver(after: 1) == (["off"], 5))
        #expect(try await deliver(after: 10) == (["off", "new"], 5))
        #expect(try await deliver(after: 5 * .minute) == (Array(repeating: "new", count: 44), nil))
    }

    @Test func afterTooManyAtOnceTheyGoOneInFiveSeconds() async throws {
        try post("new", to: 1...3)
        #expect(try await deliver(code: 42901) { _ in 429 } == (["new"], 5))
        #expect(try await deliver(after: 5) == (["new"], 5))
    }

    @Test func theDaysLimitIsWaitedOutAndWhatIsPastByThenIsNotSent() async throws {
        try post("tonight", to: 1...2, expires: at("22:00"))
        try post("tomorrow", expires: at("2026-03-15T12:00Z"))
        #expect(try await deliver(code: 42908) { _ in 429 } == (["tonight"], .hour))
        #expect(try store.read { try $0.ntfyLoad(isPaced: true, at: at("12:00")) } == .dailyLimitReached(waiting: 3))
        #expect(try await deliver(after: 30 * .minute) == ([], 30 * .minute))
        #expect(try await deliver(after: 11 * .hour, code: 42908) { _ in 429 } == (["tomorrow"], 31 * .minute))
        #expect(try await deliver(after: 31 * .minute) == (["tomorrow"], nil))
        #expect(sent.value[0].text.contains(#""priority":2"#))
    }

    @Test func aClockThatIsBrieflyAYearAheadLosesNoMessage() async throws {
        try post("new")
        #expect(try await deliver(after: 365 * .day) == ([], nil))
        clock.change { $0 = ClockReading(date: at("12:01"), uptime: $0.uptime) }
        #expect(try await deliver() == (["new"], nil))
    }

    @Test(.timeLimit(.minutes(5))) func webhooksGoSideBySideAndEachPersonsInOrder() async throws {
        try post("first", to: 1...8, by: .webhook)
        try post("second", .activityCancelled, to: 1...8, by: .webhook)
        let (tried, _) = try await deliver(.webhook) { _ in
            while sent.value.count < 8, !Task.isCancelled { await Task.yield() }
            return 200
        }
        #expect(tried == Array(repeating: "first", count: 8) + Array(repeating: "second", count: 8))
    }

    @Test func optingOutStopsWhatIsWaiting() async throws {
        try post("unwanted")
        var max = try #require(try store.read { try $0.account(1) })
        max.wantsNotifications = false
        try store.write { try $0.update(max) }
        #expect(try await deliver() == ([], nil))
    }
}
