import Console
import Core
import FoundationEssentials
import Ingest
import Monitoring
import Networking
import Polling
import Providers
import Settings
import Storage
import Synchronization
import Updates
import Wording

/// The providers as a source: one poller, or a list of them with a failover between.
extension Dependencies {
    /// Who reads a source.
    enum Use {
        /// A wall or a hub, which the console reports on.
        case running
        /// The console's own fetches, which must leave the quotas to the wall.
        case background
        /// Somebody is waiting, so a quota holds nothing back.
        case command
        /// A command that asks the reserves too.
        case check
    }

    /// The demo, or the providers that the settings choose apart from any list.
    func providers() throws -> Poller.Sources {
        guard configuration.isDemo else {
            try configuration.checkLeagues()
            return Poller.Sources(
                providers: ProviderChoice(settings).providers, transport: network, calendar: settings.calendar,
                time: clock)
        }
        let demo = try Demo(folder: AssetPaths.locate().demo, time: clock, choices: settings[.leagues])
        var sources = Poller.Sources(
            providers: demo.providers, transport: demo.transport, calendar: settings.calendar, time: clock)
        sources.isDemo = true
        return sources
    }

    /// `onActivity` is called when the first request begins, and when the last has been delivered.
    func source(
        over sources: Poller.Sources, of kinds: Set<DataKind>, span: Range<Date>? = nil, for use: Use,
        onActivity: @escaping @Sendable (Bool) -> Void = { _ in }
    ) -> any UpdateSource {
        var sources = sources
        sources.quotas = QuotaGate(quotas, isForCommand: use == .command || use == .check)
        let choice = ProviderChoice(settings)
        guard !configuration.isDemo, var list = choice.list else {
            return Poller(sources, kinds: kinds, span: span, onActivity: onActivity)
        }
        list.failover.kinds = kinds
        list.failover.span = span
        list.failover.asksEveryProvider = use == .check
        var failover = Failover(list.failover)
        let stored: [DataKind] = [.leagues, .matches, .table, .teams] + (use == .running ? [.fixtures, .details] : [])
        failover.restore(
            configuration.storeLocation.lastGood(stored, withOriginPrefix: choice.originPrefix), at: clock.now())

        let busyPollers = BusyPollers(onChange: onActivity)
        let pollers = list.providers.map { provider, kinds in
            var own = sources
            own.providers = [provider]
            return Poller(own, kinds: kinds, span: span, onActivity: busyPollers.count)
        }
        let news = Poller(sources, kinds: kinds, span: span, onActivity: busyPollers.count)
        return ProviderList(failover, providers: pollers, news: news, clock: clock) { [monitor] in
            if use != .background { monitor.note($0) }
        }
    }

    /// The providers of which the settings ask more than the free plan allows.
    var overspending: [Overspending] {
        configuration.asksProviders ? ProviderChoice(settings).overspending(by: quotas, at: clock.now()) : []
    }

    func logOverspending() {
        for overspending in overspending { Log.write("warning: " + ConsoleWording(Wording()).describe(overspending)) }
    }

    /// How the providers of scores and prices are doing. With only one, `data` says so.
    func sourcesReport(given data: MatchData?) -> SourcesReport {
        guard configuration.asksProviders else { return SourcesReport() }
        var report = settings.hasSeveralProviders ? monitor.report : SourcesReport()
        let known =
            settings.hasSeveralProviders ? report.statuses : [data?.sourceStatus(at: clock.now())].compactMap { $0 }
        report.statuses = ProviderChoice(settings).statuses(from: known, by: quotas, at: clock.now())
        return report
    }

    /// Tries a key at its provider's address in the settings. Nil if it works.
    func fault(ofKey key: String, in setting: String) throws -> SourceFault? {
        let trial = with(try settings.trying(key, for: setting))
        guard let (provider, kind) = ProviderChoice(trial.settings).keyCheck(of: setting) else {
            throw SettingsError("\(setting) is not a provider's key")
        }
        var sources = Poller.Sources(
            providers: [provider], transport: network, calendar: settings.calendar, time: clock)
        sources.quotas = QuotaGate(quotas, isForCommand: true)
        return runBlocking { [sources] in await Poller(sources, kinds: [kind]).fetchOnce() }.lazy.compactMap(
            \.sourceFault
        ).first
    }
}

/// Counts the pollers that are busy, to say when the first begins and the last ends.
private final class BusyPollers: Sendable {
    private let busyCount = Mutex(0)
    private let onChange: @Sendable (Bool) -> Void

    init(onChange: @escaping @Sendable (Bool) -> Void) { self.onChange = onChange }

    @Sendable func count(_ isBusy: Bool) {
        busyCount.withLock { count in
            count += isBusy ? 1 : -1
            if count == (isBusy ? 1 : 0) { onChange(isBusy) }
        }
    }
}

extension QuotaCounter {
    private static let hasLoggedFailure = Atomic(false)

    /// With its counts in the data folder. The first failure to write them is logged.
    convenience init(savingIn paths: DataPaths) {
        let file = QuotaFile(in: paths)
        self.init(
            store: Store(read: file.count(named:)) { name, change in
                do { try file.change(name, change) } catch {
                    if !Self.hasLoggedFailure.exchange(true, ordering: .relaxed) {
                        Log.write("\(paths.quotas): \(error)")
                    }
                }
            })
    }
}
