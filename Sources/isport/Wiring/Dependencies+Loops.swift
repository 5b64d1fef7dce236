import HubApp
import Kiosk
import KioskApp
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
        return KioskDependencies(
            settings: settingsStore, clock: clock, fontsFolder: try AssetPaths.locate().fonts,
            restoreMarkerPath: configuration.paths.restoreMarker, isUnattended: isUnattended, isFirstRun: isFirstRun,
            options: { options(with($0)) },
            haveSameSources: haveSameSources,
            makeSession: { settings, isDemoFallback in
                let current = with(settings).with(demo: isDemoFallback ? .noProvider : configuration.demo)
                if !current.configuration.listensToHub { hubClock.reset() }
                return try current.session(options: options(current), announcesItself: true)
            },
            console: try console())
    }

    func session(options: Kiosk.Options, announcesItself: Bool) throws -> SessionDependencies {
        let store = KioskStore(at: configuration.storeLocation, clock: clock)
        let stored = store.lastGood(configuration.kinds)
        let source = try dataSource(of: configuration.kinds, stored: stored, announcesItself: announcesItself)
        return SessionDependencies(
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
            sources: providers, kinds: configuration.kinds, options: configuration.ingestOptions(for: .hub),
            secrets: ProviderChoice(settings).secrets, pictures: pictureSource(over: providers.transport, hub: nil),
            pictureCache: pictureCache, broker: broker, topicRoot: settings[.fleetTopic], version: Program.version)
    }

    private func haveSameSources(_ old: Settings, _ new: Settings) -> Bool {
        with(new).configuration.hasSameSources(as: with(old).configuration)
    }
}
