import Club
import Console
import ConsoleJobs
import Core
import FoundationEssentials
import Ingest
import KioskApp
import Networking
import Pictures
import Polling
import Providers
import Settings
import Storage
import Updates
import Wording

/// What the console is given. It outlives changes of settings, so each call reads those in force.
extension Dependencies {
    func console() throws -> ConsoleService.Dependencies {
        ConsoleService.Dependencies(
            settings: settingsStore, clock: clock, databasePath: configuration.clubDatabasePath,
            assetsFolder: try AssetPaths.locate().assets, settingsClient: settingsClient, backups: backupClient,
            catalogue: catalogueClient,
            preview: {
                try PromotionPreview(settings: settingsStore.current, fontsFolder: AssetPaths.locate().fonts)
                    .jpeg(of: $0, picture: $1, at: clock.now())
            },
            device: device, makeJobs: jobs)
    }

    private var settingsClient: Console.SettingsClient {
        Console.SettingsClient(
            current: {
                let configuration = current.configuration
                return (configuration.settings, configuration.provider)
            },
            save: { try settingsStore.save($0) },
            overspending: { with($0).overspending }, sources: { current.sourcesReport(given: $0) },
            testKey: { try current.fault(ofKey: $1, in: $0) })
    }

    /// The demo's console, which anybody may be trying out, cannot put the real data back.
    private var backupClient: Console.BackupClient {
        Console.BackupClient(
            make: { try BackupService(current).temporaryFile() },
            kept: { configuration.isDemo ? [] : BackupService(current).kept },
            restore: { try BackupService(current).restore(from: $0.path).restored })
    }

    private var catalogueClient: Console.CatalogueClient {
        let cache = CatalogueCache()
        return Console.CatalogueClient(
            leagues: { areForSettings in
                let all = with(settingsStore.current.withDefaultLeagues)
                return try cache.leagues(from: (areForSettings ? all.with(demo: nil) : all).catalogueSource)
            },
            teams: { try cache.teams(from: current.catalogueSource) },
            crest: { current.crest(at: $0, mayBeLocal: $1) },
            calendar: { address in
                try runBlocking { [transport = current.consoleNetwork] in await transport.calendar(at: address) }.get()
            })
    }

    private var catalogueSource: CatalogueCache.Source {
        CatalogueCache.Source(
            origin: "\(configuration.provider) \(configuration.origin(of: .leagues))",
            wording: Wording(language: settings[.language])
        ) { try oneShotFetch(of: $0, for: .background) }
    }

    /// A crest as a small JPEG; nil if it cannot be had.
    private func crest(at url: String, mayBeLocal: Bool) -> Data? {
        guard !configuration.listensToHub, let transport = try? providers().transport else { return nil }
        let file = runBlocking { await transport.picture(at: url, mayBeLocal: mayBeLocal, sizeLimit: 2 << 20) }
        return file.flatMap { try? Photograph.reencoded($0, longestSide: 160) }
    }

    /// Unlike `network`, it does not load libcurl until it is used.
    private var consoleNetwork: Transport {
        .network(userAgent: settings[.userAgent] ?? "iSport/\(Program.version)", timeout: settings[.timeout])
    }

    private func jobs(on store: ClubStore, kiosk: Console.KioskClient, refresh: @escaping @Sendable () -> Void)
        -> [ConsoleService.Job]
    {
        let transport = current.consoleNetwork
        let notifications = Message.Channel.allCases.map { channel -> ConsoleService.Job in
            let job = NotificationJob(
                channel: channel, store: store, transport: transport, clock: clock, runAgain: refresh)
            return { settings, location in
                await job.run(
                    under: settings, consoleURL: location?.addressForPhones)
            }
        }
        let forecasts = ForecastJob(store: store, clock: clock, didSave: refresh)
        // People read the console's pages in the room, on a hub too, so seasons have the wall's delay.
        let seasons = SeasonSync(store: store, clock: clock) {
            TVDelay(seconds: kiosk.delay() ?? settingsStore.current[.delay], for: .wall)
        }
        let calendars = CalendarJob(store: store, transport: transport, clock: clock, didSave: refresh)
        return notifications + [
            { settings, _ in await calendars.run(under: settings) },
            { _, _ in
                do { try settingsStore.removeExpiredNotices(in: store, at: clock.now()) } catch {
                    Log.write("notices: \(error)")
                }
            },
            { settings, _ in
                // The demo asks nobody, unless it is told where to.
                let mayAsk = !configuration.isDemo || settings.origin(of: Setting.weatherURL) != nil
                guard settings[.isClubEnabled], mayAsk else { return }
                await forecasts.run(in: settings.calendar) { with(settings).weatherSource(over: transport) }
            },
            { settings, location in
                guard location != nil, let source = with(settings).seasonSource else { return }
                await seasons.run(from: source)
            },
        ]
    }

    private func weatherSource(over transport: Transport) -> any UpdateSource {
        let provider = OpenMeteo(
            url: settings[.weatherURL], geocodingURL: settings[.geocodingURL], language: settings[.language].rawValue,
            homeZone: settings[.timeZone])
        return Poller(
            Poller.Sources(providers: [provider], transport: transport, calendar: settings.calendar, time: clock),
            kinds: [.weather])
    }

    private var seasonSource: SeasonSync.Source? {
        configuration.seasonQuota.map { quota in
            SeasonSync.Source(
                provider: configuration.provider, origin: configuration.origin(of: .leagues), quota: quota,
                isDemo: configuration.isDemo
            ) { try dataSource(of: [$0], for: .background).updates }
        }
    }
}
