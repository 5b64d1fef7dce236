import Console
import Core
@preconcurrency import Dispatch
import Glibc
import Ingest
import Monitoring
import Settings
import Synchronization

/// The hub that has no wall: its console, its settings and its signals.
package final class HubLoop {
    private final class EndFlag: Sendable {
        let isSet = Atomic(false)
    }

    private let dependencies: HubDependencies
    /// Those that the hub runs under.
    private var settings: Settings
    private let mailbox = HubMailbox()
    private let end = EndFlag()
    private let settingsWatcher: FileWatcher
    private let restoreWatcher: FileWatcher
    private let console: ConsoleService
    private var watchdog: Watchdog
    private var malloc = MallocTuning()
    private let hub: HubRunner

    package init(_ dependencies: HubDependencies) throws {
        self.dependencies = dependencies
        settings = dependencies.settings.current
        hub = HubRunner(
            try dependencies.makeRun(settings), wall: nil, settings: dependencies.settings, clock: dependencies.clock,
            mailbox: mailbox)
        settingsWatcher = FileWatcher(path: dependencies.settings.source.path, wake: mailbox.wake)
        restoreWatcher = FileWatcher(path: dependencies.restoreMarkerPath, wake: mailbox.wake)
        watchdog = Watchdog(environment: dependencies.settings.source.environment)
        console = ConsoleService(dependencies.console, kiosk: Self.client(reading: mailbox, clock: dependencies.clock))
        dependencies.settings.addListener { [mailbox] in mailbox.requests.post(.settingsChanged) }
        dependencies.settings.saveLastGoodCopy()
    }

    /// Returns on SIGTERM or SIGINT.
    package func run() {
        let signals = [SIGTERM, SIGINT].map(watch(signal:))
        while !end.isSet.load(ordering: .relaxed) {
            if restoreWatcher.consumeChange() { console.refresh() }
            if settingsWatcher.consumeChange() { reloadSettings() }
            hub.advance(club: console.status)
            watchdog.notify()
            malloc.trim(at: dependencies.clock.now().uptime)
            mailbox.sleep(atMost: min(hub.nextWakeInterval, watchdog.interval))
        }
        hub.stop()
        for source in signals { source.cancel() }
    }

    private func watch(signal number: Int32) -> any DispatchSourceSignal {
        signal(number, SIG_IGN)
        let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
        source.setEventHandler { [end, mailbox] in
            end.isSet.store(true, ordering: .relaxed)
            mailbox.wake()
        }
        source.resume()
        return source
    }

    /// Other providers or another broker make a new run.
    private func reloadSettings() {
        do {
            let new = try dependencies.settings.reload()
            if !dependencies.haveSameSources(settings, new) {
                hub.replaceRun(with: try dependencies.makeRun(new), wall: nil)
            }
            settings = new
            Log.write("read the settings again")
        } catch {
            Log.write("\(error); the settings stay as they were")
        }
    }

    private static func client(reading mailbox: HubMailbox, clock: AppClock) -> Console.KioskClient {
        let data: @Sendable () -> MatchData? = { mailbox.status.withLock { $0?.data } }
        var client = Console.KioskClient()
        client.hasWall = false
        client.clubChanged = mailbox.wake
        client.health = { data()?.sourceHealth(includingOdds: false, at: clock.now()) ?? [] }
        client.data = data
        client.fleet = mailbox.fleetClient(clock: clock)
        return client
    }
}
