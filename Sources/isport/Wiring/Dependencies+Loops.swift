import Core
import FoundationEssentials
import HubApp
import Joining
import Kiosk
import KioskApp
import Networking
import Pictures
import Providers
import Settings
import Storage

/// What the kiosk's and the hub's loops are given.
extension Dependencies {
    func kiosk(pinnedTo screen: Screen?, isTraced: Bool) throws -> KioskDependencies {
        func options(_ dependencies: Dependencies) -> Kiosk.Options {
            var options = dependencies.configuration.kioskOptions(for: .wall)
            options.pinnedScreen = screen
            options.mode = dependencies.settings.displayMode(isScripted: screen != nil || isTraced)
            return options
        }
        let hub = HubThread(settings: settingsStore, clock: clock)
        let joining = HubFinder.Dependencies(
            settings: settingsStore, certificatePath: configuration.paths.hubCertificate,
            transport: .network(userAgent: "iSport/\(Program.version)", timeout: 2), findHubs: FoundHub.onLocalNetwork)
        return KioskDependencies(
            settings: settingsStore, clock: clock, fontsFolder: try AssetPaths.locate().fonts,
            paths: configuration.paths, isUnattended: isUnattended, isFirstRun: isFirstRun,
            options: { options(with($0)) },
            haveSameSources: haveSameSources,
            makeSession: { settings, isDemoFallback in
                let current = with(settings).with(demo: isDemoFallback ? .noProvider : configuration.demo)
                if !current.configuration.listensToHub { hubClock.reset() }
                guard settings[.isHub] else {
                    hub.stop()
                    return try current.session(options: options(current), for: .running)
                }
                let run = try current.hubRun()
                let shared = DataSource(updates: hub.start(run), transport: try current.providers().transport)
                return try current.session(options: options(current), for: .running, source: shared)
            },
            console: try console(), hub: hub, joining: configuration.isDemo ? nil : joining)
    }

    /// Without a `source`, it has the one that the settings choose.
    func session(options: Kiosk.Options, for use: Use, source: DataSource? = nil) throws -> SessionDependencies {
        let store = KioskStore(at: configuration.storeLocation, clock: clock)
        let stored = store.lastGood(configuration.kinds)
        let source = try source ?? dataSource(of: configuration.kinds, stored: stored, for: use)
        var session = SessionDependencies(
            options: options, store: store, stored: stored, source: source.updates,
            isHubInDemo: { configuration.listensToHub && hubClock.isHubInDemo },
            openDemoStore: { KioskStore(at: with(demo: .asked).configuration.storeLocation, clock: clock) },
            makePictureLoader: { settings in
                let current = with(settings)
                return PictureLoader(
                    source: current.pictureSource(over: source.transport, hub: source.hub), cache: current.pictureCache,
                    logo: settings[.logo],
                    transport: source.transport)
            })
        session.hub = source.link
        return session
    }

    func hub() throws -> HubDependencies {
        HubDependencies(
            settings: settingsStore, clock: clock, restoreMarkerPath: configuration.paths.restoreMarker,
            haveSameSources: haveSameSources, makeRun: { try with($0).hubRun() }, console: try console())
    }

    private func hubRun() throws -> HubDependencies.Run {
        let broker = try configuration.hubBroker()
        let providers = try providers()
        return HubDependencies.Run(
            makeSource: { source(over: providers, of: configuration.kinds, for: .running, onActivity: $0) },
            kinds: configuration.kinds, options: configuration.ingestOptions(for: .hub),
            secrets: ProviderChoice(settings).secrets, pictures: hubPictures(over: providers.transport),
            pictureCache: pictureCache, broker: broker, ownBroker: configuration.ownBroker,
            topicRoot: settings[.fleetTopic], version: Program.version)
    }

    /// The logo can change within a run, and goes out as one of the venue's own pictures wherever it comes from.
    private func hubPictures(over transport: Transport) -> PictureSource {
        PictureSource(
            file: { link, mayBeLocal in
                let app = current
                guard link == app.settings.logoLinkForScreens, let logo = app.settings[.logo], logo != link else {
                    return await app.pictureSource(over: transport, hub: nil).file(link, mayBeLocal)
                }
                let file =
                    logo.contains("://")
                    ? await transport.picture(at: logo, mayBeLocal: true) : FileManager.default.contents(atPath: logo)
                return await BackgroundWorker.pictures.run { try? file.map(Photograph.reencodedAsLogo) }
            }, isPrivate: pictureSource(over: transport, hub: nil).isPrivate)
    }

    private func haveSameSources(_ old: Settings, _ new: Settings) -> Bool {
        with(new).configuration.hasSameSources(as: with(old).configuration)
    }
}
