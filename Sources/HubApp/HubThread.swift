import Console
import Core
import Dispatch
import Settings
import Synchronization
import Updates

/// The hub inside a kiosk. It has a thread only while `fleet.hub` is on.
///
///     let source = hub.start(run)  // for the kiosk's own wall
package final class HubThread: Sendable {
    private struct State {
        /// Nil while there should be no hub.
        var wanted: (run: HubDependencies.Run, wall: WallSource)?
        var hasThread = false
        var club = ClubStatus()
    }

    private let settings: SettingsStore
    private let clock: AppClock
    private let mailbox = HubMailbox()
    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "isport.hub")

    package init(settings: SettingsStore, clock: AppClock) {
        self.settings = settings
        self.clock = clock
        settings.addListener { [weak self] in
            guard let self, state.withLock({ $0.hasThread }) else { return }
            mailbox.requests.post(.settingsChanged)
        }
    }

    package var fleetClient: Console.FleetClient { mailbox.fleetClient(clock: clock) }

    /// Replaces any earlier run.
    package func start(_ run: HubDependencies.Run) -> any UpdateSource {
        let wall = WallSource(wakeHub: mailbox.wake)
        let hadThread = state.withLock { state in
            state.wanted = (run, wall)
            return exchange(&state.hasThread, with: true)
        }
        if hadThread { mailbox.wake() } else { queue.async { self.run() } }
        return wall
    }

    package func stop() {
        state.withLock { $0.wanted = nil }
        mailbox.wake()
    }

    package func show(_ club: ClubStatus) {
        let hasChanged = state.withLock { state in
            defer { state.club = club }
            return state.hasThread && club != state.club
        }
        if hasChanged { mailbox.wake() }
    }

    private func run() {
        var runner: HubRunner?
        var runningWall: WallSource?
        while let (run, wall) = nextWanted() {
            if wall !== runningWall {
                runner?.replaceRun(with: run, wall: wall)
                runner = runner ?? HubRunner(run, wall: wall, settings: settings, clock: clock, mailbox: mailbox)
                runningWall = wall
            }
            runner?.advance(club: state.withLock { $0.club })
            mailbox.sleep(atMost: runner?.nextWakeInterval ?? 0)
        }
        runner?.stop()
    }

    private func nextWanted() -> (HubDependencies.Run, WallSource)? {
        state.withLock { state in
            state.hasThread = state.wanted != nil
            return state.wanted
        }
    }
}
