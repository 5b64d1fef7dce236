import Console
import Core
@preconcurrency import Dispatch
import Fleet
import Glibc
import Ingest
import Monitoring
import Settings
import Synchronization

/// The running hub: its console, its settings and its signals.
package final class HubLoop {
    /// A copy of the hub's state, for the console's pages.
    private struct Status {
        let data: MatchData
        let screens: ScreenRegistry
        let outage: Outage?
    }

    /// What other threads share with the loop.
    private final class Shared: Sendable {
        let wakeSignal = DispatchSemaphore(value: 0)
        let isEnding = Atomic(false)
        let status = Mutex<Status?>(nil)

        func wake() { wakeSignal.signal() }
    }

    private let dependencies: HubDependencies
    /// Those that `hub` runs under.
    private var settings: Settings
    private let shared = Shared()
    private let settingsWatcher: FileWatcher
    private let restoreWatcher: FileWatcher
    private let console: ConsoleService
    private var watchdog: Watchdog
    private var malloc = MallocTuning()
    private var hub: Hub

    package init(_ dependencies: HubDependencies) throws {
        self.dependencies = dependencies
        settings = dependencies.settings.current
        hub = Hub(try dependencies.makeRun(settings), clock: dependencies.clock, wake: shared.wake)
        settingsWatcher = FileWatcher(path: dependencies.settings.source.path, wake: shared.wake)
        restoreWatcher = FileWatcher(path: dependencies.restoreMarkerPath, wake: shared.wake)
        watchdog = Watchdog(environment: dependencies.settings.source.environment)
        console = ConsoleService(dependencies.console, kiosk: Self.client(reading: shared, clock: dependencies.clock))
        dependencies.settings.saveLastGoodCopy()
    }

    /// Returns on SIGTERM or SIGINT.
    package func run() {
        let signals = [SIGTERM, SIGINT].map(watch(signal:))
        while !shared.isEnding.load(ordering: .relaxed) {
            if restoreWatcher.consumeChange() { console.refresh() }
            if settingsWatcher.consumeChange() { reloadSettings() }
            hub.advance(club: console.status)
            let status = Status(data: hub.data, screens: hub.publisher.screens, outage: hub.publisher.outage)
            shared.status.withLock { $0 = status }
            watchdog.notify()
            malloc.trim(at: dependencies.clock.now().uptime)
            _ = shared.wakeSignal.wait(timeout: .now() + max(0, min(hub.nextWakeInterval, watchdog.interval)))
            // One round serves every wake so far.
            while shared.wakeSignal.wait(timeout: .now()) == .success {}
        }
        hub.stop()
        for source in signals { source.cancel() }
    }

    private func watch(signal number: Int32) -> any DispatchSourceSignal {
        signal(number, SIG_IGN)
        let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
        source.setEventHandler { [shared] in
            shared.isEnding.store(true, ordering: .relaxed)
            shared.wake()
        }
        source.resume()
        return source
    }

    /// Other providers or another broker make a new run, which the screens take as they would a restart.
    private func reloadSettings() {
        do {
            let new = try dependencies.settings.reload()
            if !dependencies.haveSameSources(settings, new) {
                let old = hub
                hub = Hub(try dependencies.makeRun(new), clock: dependencies.clock, wake: shared.wake)
                old.stop()
            }
            settings = new
            Log.write("read the settings again")
        } catch {
            Log.write("\(error); the settings stay as they were")
        }
    }

    private static func client(reading shared: Shared, clock: AppClock) -> Console.KioskClient {
        var client = Console.KioskClient()
        client.isHub = true
        client.clubChanged = shared.wake
        client.health = {
            shared.status.withLock { $0 }?.data.sourceHealth(includingOdds: false, at: clock.now()) ?? []
        }
        client.fleet = {
            let status = shared.status.withLock { $0 }
            let screens = status?.screens.members(at: clock.now().uptime).map {
                Console.FleetScreen(
                    name: $0.name, version: $0.software, isOnline: $0.isOnline, age: $0.secondsSinceSeen)
            }
            return Console.FleetReport(screens: screens ?? [], fault: status?.outage?.fault)
        }
        return client
    }
}
