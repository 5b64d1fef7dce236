import Console
import Core
import Fleet
import FoundationEssentials
import Ingest
import Monitoring
import Updates

/// One run of a hub: it polls the providers, and publishes what its `Ingest` believes. Use it from one thread.
final class Hub {
    private enum Message {
        case update(Update)
        case broker(MQTTClient.Event)
        case picture(topic: String, Data?)
        case requests(areUnderWay: Bool)
    }

    /// One reply leads to the next request within this time, so a longer pause means that all have been made.
    private static let idleThreshold: Duration = .milliseconds(500)
    /// Slow sites can keep a request under way for minutes on end, and are not waited for.
    private static let longestBusyWait: Duration = .seconds(30)

    var publisher: Publisher

    private let clock: AppClock
    private let mailbox: Mailbox<Message>
    private let client: MQTTClient
    private let redactor: UpdateRedactor
    private var ingest: Ingest
    private var subscription: UpdateSubscription
    private let wall: WallSource?
    private var ownDemand = Demand()
    private var logo: String?
    private var clubUpdates: ClubUpdateMaker
    private let pictureLoader: HubPictureLoader
    private var pictureQueue: HubPictureQueue
    /// Nil beside a wall, which logs the same faults.
    private var log: UpdateLog?
    private var lastIdle = ContinuousClock.now
    /// Nil while a request is under way.
    private var quietSince: ContinuousClock.Instant? = .now

    /// Starts polling and connecting at once. `wake` asks for an `advance`.
    init(_ run: HubDependencies.Run, wall: WallSource?, clock: AppClock, wake: @escaping @Sendable () -> Void) {
        let mailbox = Mailbox<Message>(wake: wake)
        let tree = TopicTree(root: run.topicRoot)
        self.clock = clock
        self.mailbox = mailbox
        self.wall = wall
        log = wall == nil ? UpdateLog() : nil
        redactor = run.redactor
        ingest = Ingest(options: run.options)
        clubUpdates = ClubUpdateMaker(isDemo: run.options.isDemo, isForHub: true)
        pictureLoader = HubPictureLoader(source: run.pictures, cache: run.pictureCache)
        pictureQueue = HubPictureQueue(tree: tree)
        publisher = Publisher(broker: run.broker, tree: tree, software: run.version, isDemo: run.options.isDemo)
        client = MQTTClient(to: run.broker, will: publisher.will) { mailbox.post(.broker($0)) }

        let source = run.makeSource { mailbox.post(.requests(areUnderWay: $0)) }
        subscription = UpdateSubscription(to: source, for: Demand()) { update in
            wall?.receive(update)
            if run.redactor.mayPublish(update.key) { mailbox.post(.update(update)) }
        }
        Log.write("publishing to \(run.broker) under \(run.topicRoot)/")
    }

    var data: MatchData { ingest.data }

    /// Real seconds until `advance` is needed even if nothing wakes it.
    var nextWakeInterval: TimeInterval {
        let untilHeartbeat =
            (publisher.nextDeadline.map { $0 - clock.now().uptime } ?? Heartbeat.interval) / clock.speed
        let isBecomingIdle = quietSince.map { lastIdle < $0 + Self.idleThreshold } ?? false
        return publisher.state != .ready && isBecomingIdle ? min(untilHeartbeat, 0.1) : untilHeartbeat
    }

    /// Stops polling. The broker then tells the screens that the hub is gone.
    func stop() {
        subscription.stop()
        client.close()
    }

    func publish(venueSettings: [String: String], logo: String?) {
        publisher.publish(venueSettings: venueSettings)
        self.logo = logo
        updateDemand()
    }

    func advance(club: ClubStatus) {
        var updates = clubUpdates.updates(for: club, at: clock.now())
        for message in mailbox.drain() {
            switch message {
            case .update(let update): updates.append(redactor.redacted(update))
            case .broker(let event): publisher.handle(event, at: clock.now())
            case .requests(let areUnderWay): quietSince = areUnderWay ? nil : .now
            case .picture(let topic, let file):
                guard pictureQueue.finish(topic, hasFailed: file == nil, at: clock.now().uptime) else { continue }
                publisher.setPicture(file ?? Publisher.noPicture, on: topic)
            }
        }
        // The scores go first, so that a goal does not wait for the rest.
        for update in updates where update.kind == .matches { publish(update) }
        for update in updates where update.kind != .matches { publish(update) }
        if !updates.isEmpty { updateDemand() }
        subscription.setDemand(ownDemand.merged(with: wall?.demand ?? Demand()))

        let isIdle = quietSince.map { $0 + Self.idleThreshold < .now } ?? false
        if isIdle || lastIdle + Self.longestBusyWait < .now {
            lastIdle = .now
            publisher.markAllQueriesAnswered()
        }
        publisher.tick(at: clock.now())
        syncPictures()
        client.send(publisher.drainCommands())
        publisher.drainLogLines().forEach(Log.write)
    }

    private func publish(_ update: Update) {
        // Some of the day's matches always have no details, and the log would swing with each reply.
        if update.kind != .details || update.content.fault != .httpError(status: 404) { log?.note(update) }
        let now = clock.now()
        ingest.receive(update, at: now)
        guard let output = ingest.advance(at: now) else { return }
        for believed in output.believed { publisher.publish(believed, at: now) }
        let matches = output.believed.flatMap(\.content.matches)
        for alert in output.alerts {
            guard let match = matches.first(where: { $0.id == alert.match }) else { continue }
            publisher.announce(alert.event, in: match, at: now)
        }
        client.send(publisher.drainCommands())
    }

    private func updateDemand() {
        let reading = clock.now()
        log?.note(data, at: reading)
        pictureQueue.want([logo].compactMap { $0 } + data.hubPictures(at: data.time(at: reading)))
        ownDemand = data.hubDemand(at: data.time(at: reading))
        // New demand may lead to new requests, so the hub is not idle yet.
        if quietSince != nil { quietSince = .now }
    }

    private func syncPictures() {
        guard publisher.isPublishing else { return }
        for topic in pictureQueue.unwanted(among: publisher.pictures, knowsAll: publisher.state == .ready) {
            publisher.setPicture(nil, on: topic)
        }
        for (link, topic) in pictureQueue.startDue(held: publisher.pictures, at: clock.now().uptime) {
            Task { [pictureLoader, mailbox, mayBeLocal = data.isFromLocalSource(link: link)] in
                mailbox.post(.picture(topic: topic, await pictureLoader.load(link, mayBeLocal: mayBeLocal)))
            }
        }
    }
}
