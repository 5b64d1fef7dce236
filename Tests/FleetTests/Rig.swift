import Football
import FoundationEssentials
import Kiosk
import Settings
import TestSupport
import Updates

@testable import Fleet

/// A hub, a broker and one screen on a fake clock, for telling stories about them.
struct Rig {
    static let tree = TopicTree(root: "isport")
    static let broker = Broker(host: "hub.example", port: 1883, usesTLS: false)

    private(set) var now = Moment(date: at("15:00"))
    private(set) var hub: Publisher?
    private(set) var kiosk: Kiosk
    /// What the broker keeps, and since when.
    var retained: [String: (packet: Packet, since: TimeInterval)] = [:]
    /// The topics that have been published to, the heartbeat's apart.
    var sent: [String] = []
    private(set) var log: [String] = []
    private(set) var announced: [Happening] = []
    /// Added to the hub's reading of the date.
    var hubClockError: TimeInterval = 0
    /// Whether every question that the hub has put has had its answer.
    var isHubInALull = true

    private var reception: Reception
    private var hubFilters: Set<String>?
    private var screenFilters: Set<String>?

    init() throws {
        (kiosk, reception) = try Self.screen(stored: [], at: now)
        startHub()
        connectScreen()
    }

    private static func screen(stored: [Update], at now: Moment) throws -> (Kiosk, Reception) {
        let settings = try Settings(overrides: ["venue.timezone=UTC", "goals.celebrate=none", "display.screens=live"])
        var kiosk = Kiosk(options: Kiosk.Options(settings), at: now)
        for update in stored { kiosk.handle(.restored(update), at: now) }
        let subjects = Set(stored.map(\.subject))
        return (kiosk, Reception(broker: broker, tree: tree, topics: Set(Topic.allCases), inheriting: subjects))
    }

    var scores: [String] { kiosk.board.matches.map { "\($0.score?.home ?? 0)-\($0.score?.away ?? 0)" } }

    func freshness(_ topic: Topic = .matches, _ part: String? = nil) -> Freshness {
        kiosk.board.freshness(of: topic, part: part, at: now)
    }

    func fault(_ topic: Topic = .matches, _ part: String? = nil) -> Fault? {
        kiosk.board.trouble(with: topic, part: part, at: now)?.fault
    }

    private var hubNow: Moment { Moment(date: now.date + hubClockError, uptime: now.uptime) }

    /// The provider answers the hub.
    mutating func poll(
        _ subject: Subject, _ content: Update.Content, every: TimeInterval = 15, span: Range<Date>? = nil
    ) {
        var update = Update(subject, provider: "Provider", date: hubNow.date, interval: every, content: content)
        update.span = span
        withHub { $0.take(update, at: $1) }
        wait(0)
    }

    mutating func poll(_ matches: Match...) { poll(Subject(.matches), .matches(matches)) }

    mutating func startHub(isReady: Bool = true) {
        hub = Publisher(broker: Self.broker, tree: Self.tree, software: "1.2.3", isDemo: false)
        isHubInALull = isReady
        if isReady { hub?.noteAllHeard() }
        connectHub()
    }

    /// With no will, it is as if the hub hung.
    mutating func stopHub(withWill: Bool = true) {
        let will = hub?.will
        (hub, hubFilters) = (nil, nil)
        if withWill, let will { publish(will) }
    }

    mutating func restartScreen(stored: [Update] = []) throws {
        (kiosk, reception) = try Self.screen(stored: stored, at: now)
        connectScreen()
    }

    mutating func stopBroker() {
        (hubFilters, screenFilters) = (nil, nil)
        let lost = Link.Event.lost(Outage(.brokerUnreachable, "unplugged"))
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

    mutating func wish(_ wishes: Wishes) {
        reception.wish(wishes)
        wait(0)
    }

    /// Lets time pass, with the provider saying the same on some subjects all along.
    mutating func wait(_ seconds: Int, confirming subjects: Subject...) {
        for step in [0] + Array(repeating: 5.0, count: seconds / 5) {
            now = now + step
            for subject in subjects {
                let update = Update(subject, provider: "Provider", date: hubNow.date, interval: 15, content: .unchanged)
                withHub { $0.take(update, at: $1) }
            }
            if isHubInALull { hub?.noteAllHeard() }
            withHub { $0.tick(at: $1) }
            settle()
            tellScreen(nil)
        }
    }

    mutating func publish(_ packet: Packet) {
        if packet.topic != "isport/hub" { sent.append(packet.topic) }
        if packet.isRetained { retained[packet.topic] = packet.payload.isEmpty ? nil : (packet, now.uptime) }
        var news = packet
        news.isRetained = false
        if Self.matches(hubFilters, packet.topic) { withHub { $0.handle(.received(news), at: $1) } }
        if Self.matches(screenFilters, packet.topic) { tellScreen(.received(news)) }
    }

    private mutating func withHub(_ act: (inout Publisher, Moment) -> Void) {
        guard var running = hub else { return }
        act(&running, hubNow)
        hub = running
    }

    private mutating func settle() {
        while case (let ofHub, let ofScreen) = (hub?.takeOrders() ?? [], reception.takeOrders()), ofHub + ofScreen != []
        {
            for order in ofScreen {
                for event in carryOut(order, for: \.screenFilters) { tellScreen(event) }
            }
            for order in ofHub {
                for event in carryOut(order, for: \.hubFilters) { withHub { $0.handle(event, at: $1) } }
            }
        }
    }

    private mutating func carryOut(_ order: Link.Order, for filters: WritableKeyPath<Rig, Set<String>?>) -> [Link.Event]
    {
        switch order {
        case .publish(let packet):
            publish(packet)
        case .unsubscribe(let old):
            self[keyPath: filters]?.subtract(old)
        case .subscribe(let new):
            self[keyPath: filters]?.formUnion(new)
            let kept = retained.filter { Self.matches(Set(new), $0.key) }.sorted { $0.key < $1.key }.map { _, kept in
                var packet = kept.packet
                packet.expiry = packet.expiry.map { $0 - UInt32(now.uptime - kept.since) }
                return Link.Event.received(packet)
            }
            return kept + [.caughtUp(new)]
        }
        return []
    }

    private mutating func tellScreen(_ event: Link.Event?) {
        if let event { reception.handle(event, at: now) }
        for action in reception.takeUpdates(at: now).map(Action.received) + [.tick] {
            let before = kiosk.banner
            kiosk.handle(action, at: now)
            if let banner = kiosk.banner, banner != before { announced.append(banner.happening) }
        }
        log += reception.takeLogLines()
    }

    private static func matches(_ filters: Set<String>?, _ topic: String) -> Bool {
        filters?.contains { $0 == topic || $0.hasSuffix("/#") && (topic + "/").hasPrefix($0.dropLast()) } == true
    }
}
