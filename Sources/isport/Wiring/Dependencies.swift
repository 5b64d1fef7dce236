import Club
import Console
import Core
import Device
import Fleet
import FoundationEssentials
import Ingest
import Kiosk
import KioskApp
import Monitoring
import Networking
import Pictures
import Polling
import RemoteControl
import Settings
import Updates

/// Makes the live parts that the commands and the loops are given: sources, stores, loaders and clocks.
struct Dependencies: Sendable {
    /// An `UpdateSource`, and the ways to the pictures that its updates link to.
    struct DataSource: Sendable {
        let updates: any UpdateSource
        let transport: Transport
        /// Nil where there is no hub.
        var hub: HubClient?
        var link: SessionDependencies.HubLink?
    }

    var configuration: Configuration
    let settingsStore: SettingsStore
    let hubClock: HubClockSync
    /// Whether nobody is there to start it again: it then waits for a display, and outlasts a mistake in the settings.
    let isUnattended: Bool
    let quotas: QuotaCounter
    let monitor = SourceMonitor()

    var settings: Settings { configuration.settings }
    var clock: AppClock { hubClock.clock }
    var club: ClubAccess { ClubAccess(path: configuration.clubDatabasePath, settings: settings, clock: clock) }
    /// Nil unless this is the card image.
    var device: Device? { Device(environment: settingsStore.source.environment) }

    /// Whether the demo may stand in for the providers: nothing is set up, and nothing is stored.
    var isFirstRun: Bool {
        !configuration.isDemo && !settingsStore.hasFile && !settings.namesASource && configuration.storeLocation.isEmpty
    }

    var network: Transport {
        // ESPN turns away a bare Name/1.0 and anything that poses as a browser, but takes curl's own.
        .network(
            userAgent: settings[.userAgent] ?? "curl/\(Transport.curlVersion) iSport/\(Program.version)",
            timeout: settings[.timeout])
    }

    /// The same dependencies under the settings now in force.
    var current: Dependencies { with(settingsStore.current) }

    /// The same dependencies under other settings.
    func with(_ settings: Settings) -> Dependencies {
        var copy = self
        copy.configuration.settings = settings
        return copy
    }

    func with(demo: Kiosk.Options.Demo?) -> Dependencies {
        var copy = self
        copy.configuration.demo = demo
        return copy
    }

    /// The one place where a screen of a fleet differs from a kiosk on its own.
    ///
    /// A hub has only its own day, whatever the `span`. Only a running screen announces itself to the hub.
    func dataSource(
        of kinds: Set<DataKind>, span: Range<Date>? = nil, stored: [Update] = [], for use: Use = .command
    )
        throws -> DataSource
    {
        guard configuration.listensToHub, let broker = configuration.broker else {
            let providers = try providers()
            return DataSource(
                updates: source(over: providers, of: kinds, span: span, for: use), transport: providers.transport)
        }
        let tree = TopicTree(root: settings[.fleetTopic])
        var client = HubClient.Configuration(broker: broker, tree: tree, time: clock)
        let events = SessionDependencies.HubLink.makeMailbox()
        if use == .running {
            client.screen = (
                screenAddress, Presence(name: settings.screenName, software: Program.version, report: .init())
            )
            client.onEvent = events.post
        }
        client.log = Log.write
        client.onHeartbeat = hubClock.receive
        client.hasOwnClub = settings[.isClubEnabled]
        let hub = HubClient(client, kinds: kinds, inheriting: Set(stored.map(\.key)))
        let link = SessionDependencies.HubLink(events: events) {
            hub.report(Presence(name: $0, software: Program.version, report: $1))
        }
        return DataSource(updates: hub, transport: network, hub: hub, link: link)
    }

    /// Nothing is asked for until `ask` is called.
    func oneShotFetch(of kinds: Set<DataKind>, span: Range<Date>? = nil, stored: [Update] = [], for use: Use = .command)
        throws -> OneShotFetch
    {
        OneShotFetch(
            from: try dataSource(of: kinds, span: span, for: use).updates,
            options: configuration.ingestOptions(for: .command),
            clock: clock, stored: stored)
    }

    /// The same for a command, with the club's own matches already in it. A club that cannot be read is only logged.
    func oneShotFetchWithClub(of kinds: Set<DataKind>, span: Range<Date>? = nil, stored: [Update] = []) throws
        -> OneShotFetch
    {
        var fetch = try oneShotFetch(of: kinds, span: span, stored: stored)
        guard !kinds.isDisjoint(with: [.matches, .fixtures, .table, .teams]) else { return fetch }
        var maker = ClubUpdateMaker(isDemo: configuration.isDemo)
        do { fetch.take(maker.updates(for: try club.scores(within: span), at: clock.now())) } catch {
            Log.write("club: \(error)")
        }
        return fetch
    }

    func pictureSource(over transport: Transport, hub: HubClient?) -> PictureSource {
        PictureSource(
            file: { [club] link, mayBeLocal in
                if let id = PictureID(link: link) {
                    let own = await BackgroundWorker.storage.run { try? club.picture(id) }
                    if own != nil || hub == nil { return own }
                }
                if let hub { return await hub.picture(at: link) }
                return await transport.picture(at: link, mayBeLocal: mayBeLocal)
            },
            isPrivate: { PictureID(link: $0) != nil })
    }

    /// Nil in the demo, whose pictures are always to hand.
    var pictureCache: PictureDiskCache? {
        guard !configuration.isDemo else { return nil }
        let environment = settingsStore.source.environment
        let runtime = environment["RUNTIME_DIRECTORY"] ?? environment["XDG_RUNTIME_DIR"].map { "\($0)/isport" }
        return PictureDiskCache(
            folder: configuration.paths.pictures, capacity: settings[.pictureCache] << 20,
            overflowFolder: runtime.map { "\($0)/pictures" }, clock: clock)
    }

    /// The same dependencies under the settings that the hub has now, for a command that shows the venue's day.
    func withHubSettings() -> Dependencies {
        guard configuration.listensToHub,
            let values = configuration.broker?.venueSettings(in: TopicTree(root: settings[.fleetTopic]))
        else { return self }
        return with(settingsStore.inherit(values))
    }

    private var screenAddress: ScreenAddress {
        let user = settings[.brokerUsername] ?? "anonymous"
        if settings.hasJoinedHub { return ScreenAddress(joinedAs: user) }
        // Every new Raspberry Pi has the same name, and two kiosks on one machine differ only in their folders.
        let machine = (try? String(contentsOfFile: "/etc/machine-id", encoding: .utf8)) ?? ""
        let id = "\(ProcessInfo.processInfo.hostName) \(machine) \(configuration.paths.folder)".fingerprint
        return ScreenAddress(user: user, id: id)
    }
}
