import Console
import Core
@preconcurrency import Dispatch
import Fleet
import FoundationEssentials
import Glibc
import Ingest
import OwnBroker
import RemoteControl
import Synchronization

/// What other threads share with a hub's own: requests going in, and a copy of its state coming out.
final class HubMailbox: Sendable {
    enum Request {
        case settingsChanged
        case watchScreens
        case forget(ScreenAddress)
    }

    struct Status {
        let data: MatchData
        let screens: ScreenRegistry
        let outage: Outage?
        let ownBroker: Console.OwnBroker?
    }

    /// Screens report what they show for three times as long after being asked.
    private static let timeBetweenWatches: Duration = .seconds(10)
    private static let microsecondsForReports: UInt32 = 300_000

    let requests: Mailbox<Request>
    /// Nil while no hub is running.
    let status = Mutex<Status?>(nil)

    private let wakeSignal = DispatchSemaphore(value: 0)
    private let lastWatch = Mutex<ContinuousClock.Instant?>(nil)

    init() { requests = Mailbox { [wakeSignal] in wakeSignal.signal() } }

    func wake() { wakeSignal.signal() }

    func sleep(atMost seconds: TimeInterval) {
        _ = wakeSignal.wait(timeout: .now() + max(0, seconds))
        // One round serves every wake so far.
        while wakeSignal.wait(timeout: .now()) == .success {}
    }

    func fleetClient(clock: AppClock) -> Console.FleetClient {
        Console.FleetClient(
            report: { self.report(at: clock.now()) }, watch: watchScreens, forget: { self.requests.post(.forget($0)) })
    }

    private func report(at now: ClockReading) -> Console.FleetReport? {
        guard let status = status.withLock({ $0 }) else { return nil }
        let screens = status.screens.members(at: now.uptime).map {
            Console.FleetScreen(
                address: $0.address, name: $0.name, version: $0.software, isOnline: $0.isOnline,
                age: $0.secondsSinceSeen, report: $0.report)
        }
        return Console.FleetReport(screens: screens, fault: status.outage?.fault, ownBroker: status.ownBroker)
    }

    /// The first call in a while waits for the screens to answer, since their last reports may be minutes old.
    private func watchScreens() {
        let pause = lastWatch.withLock { last in
            let pause = last?.duration(to: .now) ?? .seconds(TimeInterval.day)
            if pause >= Self.timeBetweenWatches { last = .now }
            return pause
        }
        guard pause >= Self.timeBetweenWatches, status.withLock({ $0 != nil }) else { return }
        requests.post(.watchScreens)
        if pause >= Self.timeBetweenWatches * 3 { usleep(Self.microsecondsForReports) }
    }
}
