import Core
import FoundationEssentials
import Ingest
import Kiosk
import Settings
import Sport
import TestSupport
import Updates

@testable import Fleet

/// A hub, a broker and one screen on a fake clock, for telling stories about them.
struct TestFleet {
    static let tree = TopicTree(root: "isport")
    static let broker = Broker(host: "hub.example", port: 1883, usesTLS: false)

    private(set) var now = ClockReading(date: at("15:00"))
    private(set) var hub: Publisher?
    private(set) var kiosk: Kiosk
    /// What the broker keeps, and since when.
    var retained: [String: (packet: MQTTMessage, since: TimeInterval)] = [:]
    /// The topics that have been published to, the heartbeat's apart.
    var sent: [String] = []
    private(set) var log: [String] = []
    private(set) var announced: [MatchEvent] = []
    /// Added to the hub's reading of the date.
    var hubClockError: TimeInterval = 0
    /// Whether every question that the hub has put has had its answer.
    var isHubInALull = true

    private var ingest: TestIngest
    private var subscriber: Subscriber
    private var hubFilters: Set<String>?
    private var screenFilters: Set<String>?

    init() throws {
        kiosk = try Self.newKiosk(at: now)
        ingest = TestIngest(for: kiosk)
        subscriber = Self.newSubscriber(stored: [])
        startHub()
        connectScreen()
    }

    private static func newKiosk(at now: ClockReading) throws -> Kiosk {
        let settings = try Settings(overrides: ["venue.timezone=UTC", "goals.celebrate=none", "display.screens=live"])
        return Kiosk(options: Kiosk.Options(settings), at: now)
    }

    private static func newSubscriber(stored: [Update]) -> Subscriber {
        Subscriber(broker: broker, tree: tree, kinds: Set(DataKind.allCases), inheriting: Set(stored.map(\.key)))
    }

    private static func scope(_ kind: DataKind, _ part: String?) -> DataScope {
        part.map { .only(DataKey(kind, part: $0)) } ?? .all(kind)
    }

    var scores: [String] { kiosk.data.matches.map { "\($0.score?.home ?? 0)-\($0.score?.away ?? 0)" } }

    func freshness(_ kind: DataKind = .matches, _ part: String? = nil) -> Freshness {
        kiosk.data.freshness(of: Self.scope(kind, part), at: now)
    }

    func fault(_ kind: DataKind = .matches, _ part: String? = nil) -> Fault? {
        kiosk.data.fault(in: Self.scope(kind, part), at: now)?.fault
    }

    private var hubNow: ClockReading { ClockReading(date: now.date + hubClockError, uptime: now.uptime) }

    /// The provider answers the hub.
    mutating func poll(
        _ key: DataKey, _ content: Update.Content, every: TimeInterval = 15, span: Range<Date>? = nil
    ) {
        var update = Update(key, provider: "Provider", date: hubNow.date, interval: every, content: content)
        update.span = span
        withHub { $0.publish(update, at: $1) }
        wait(0)
    }

    mutating func poll(_ matches: Match...) { poll(DataKey(.matches), .matches(matches)) }

    mutating func startHub(isReady: Bool = true) {
        hub = Publisher(broker: Self.broker, tree: Self.tree, software: "1.2.3", isDemo: false)
        isHubInALull = isReady
        if isReady { hub?.markAllQueriesAnswered() }
        connectHub()
    }

    /// With no will, it is as if the hub hung.
    mutating func stopHub(withWill: Bool = true) {
        let will = hub?.will
        hub = nil
        hubFilters = nil
        if withWill, let will { publish(will) }
    }

    mutating func restartScreen(stored: [Update] = []) throws {
        kiosk = try Self.newKiosk(at: now)
        ingest = TestIngest(for: kiosk)
        subscriber = Self.newSubscriber(stored: stored)
        for update in stored { ingest.restore(update) }
        advanceIngest()
        connectScreen()
    }

    mutating func stopBroker() {
        hubFilters = nil
        screenFilters = nil
        let lost = MQTTClient.Event.lost(Outage(.brokerUnreachable, "unplugged"))
        withHub { $0.handle(lost, at: $1) }
        tellScreen(lost)
    }

    mutating func connectHub() {
        hubFilters = []
        withHub { $0.handle(.connected, at: $1) }
        settle()
    }

    mutating func connectScreen() {
        screenFilters = []
        tellScreen(.connected)
        settle()
    }

    mutating func setDemand(_ demand: Demand) {
        subscriber.setDemand(demand)
        wait(0)
    }

    /// Lets time pass, with the provider saying the same on some subjects all along.
    mutating func wait(_ seconds: Int, confirming keys: DataKey...) {
        for step in [0] + Array(repeating: 5.0, count: seconds / 5) {
            now = now + step
            for key in keys {
                let update = Update(key, provider: "Provider", date: hubNow.date, interval: 15, content: .unchanged)
                withHub { $0.publish(update, at: $1) }
            }
            if isHubInALull { hub?.markAllQueriesAnswered() }
            withHub { $0.tick(at: $1) }
            settle()
            tellScreen(nil)
        }
    }

    mutating func publish(_ packet: MQTTMessage) {
        if packet.topic != "isport/hub" { sent.append(packet.topic) }
        if packet.isRetained { retained[packet.topic] = packet.payload.isEmpty ? nil : (packet, now.uptime) }
        var news = packet
        news.isRetained = false
        if Self.matches(hubFilters, packet.topic) { withHub { $0.handle(.received(news), at: $1) } }
        if Self.matches(screenFilters, packet.topic) { tellScreen(.received(news)) }
    }

    private mutating func withHub(_ act: (inout Publisher, ClockReading) -> Void) {
        guard var running = hub else { return }
        act(&running, hubNow)
        hub = running
    }

    private mutating func settle() {
        while case (let ofHub, let ofScreen) = (hub?.drainCommands() ?? [], subscriber.drainCommands()),
            ofHub + ofScreen != []
        {
            for command in ofScreen {
                for event in carryOut(command, for: \.screenFilters) { tellScreen(event) }
            }
            for command in ofHub {
                for event in carryOut(command, for: \.hubFilters) { withHub { $0.handle(event, at: $1) } }
            }
        }
    }

    private mutating func carryOut(_ command: MQTTClient.Command, for filters: WritableKeyPath<TestFleet, Set<String>?>)
        -> [MQTTClient.Event]
    {
        switch command {
        case .publish(let packet):
            publish(packet)
        case .unsubscribe(let old):
            self[keyPath: filters]?.subtract(old)
        case .subscribe(let new):
            self[keyPath: filters]?.formUnion(new)
            let kept = retained.filter { Self.matches(Set(new), $0.key) }.sorted { $0.key < $1.key }.map { _, kept in
                var packet = kept.packet
                packet.expiry = packet.expiry.map { $0 - UInt32(now.uptime - kept.since) }
                return MQTTClient.Event.received(packet)
            }
            return kept + [.caughtUp(new)]
        }
        return []
    }

    private mutating func tellScreen(_ event: MQTTClient.Event?) {
        if let event { subscriber.handle(event, at: now) }
        for update in subscriber.drainUpdates(at: now) {
            ingest.receive(update, at: now)
            advanceIngest()
        }
        advanceIngest()
        send(.tick)
        log += subscriber.drainLogLines()
    }

    private mutating func advanceIngest() {
        if let action = ingest.advance(for: kiosk, at: now) { send(action) }
    }

    private mutating func send(_ action: Action) {
        let before = kiosk.banner
        kiosk.handle(action, at: now)
        if let banner = kiosk.banner, banner != before { announced.append(banner.event) }
    }

    private static func matches(_ filters: Set<String>?, _ topic: String) -> Bool {
        let levels = topic.split(separator: "/", omittingEmptySubsequences: false)
        return (filters ?? []).contains { filter in
            let wanted = filter.split(separator: "/", omittingEmptySubsequences: false)
            let fixed = wanted.prefix { $0 != "#" }
            return (fixed.count == wanted.count ? levels : Array(levels.prefix(fixed.count))).elementsEqual(fixed) {
                $0 == $1 || $1 == "+"
            }
        }
    }
}
