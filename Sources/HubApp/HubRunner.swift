import Console
import Core
import FoundationEssentials
import Joining
import OwnBroker
import RemoteControl
import Settings

/// A hub with what outlasts its runs: its own broker and its announcement. Use it from one thread.
final class HubRunner {
    private let settings: SettingsStore
    private let clock: AppClock
    private let mailbox: HubMailbox
    private var hub: Hub
    private var broker: Mosquitto?
    private var announcer = HubAnnouncer()
    /// As the hub was last given them.
    private var screens: [ScreenRecord]?

    init(_ run: HubDependencies.Run, wall: WallSource?, settings: SettingsStore, clock: AppClock, mailbox: HubMailbox) {
        self.settings = settings
        self.clock = clock
        self.mailbox = mailbox
        broker = run.ownBroker.map(Mosquitto.init)
        hub = Hub(run, wall: wall, clock: clock, wake: mailbox.wake)
        publishSettings()
    }

    /// Real seconds until `advance` is needed even if nothing wakes it.
    var nextWakeInterval: TimeInterval {
        min(hub.nextWakeInterval, broker == nil ? .infinity : Mosquitto.checkInterval)
    }

    /// The screens take a new run as they would a restart.
    func replaceRun(with run: HubDependencies.Run, wall: WallSource?) {
        hub.stop()
        if run.ownBroker != broker?.configuration {
            // The old one must give up the port first.
            broker = nil
            broker = run.ownBroker.map(Mosquitto.init)
        }
        hub = Hub(run, wall: wall, clock: clock, wake: mailbox.wake)
        screens = nil
        publishSettings()
    }

    func stop() {
        hub.stop()
        announcer.announce(nil)
        broker = nil
        mailbox.status.withLock { $0 = nil }
    }

    func advance(club: ClubStatus) {
        for request in mailbox.requests.drain() {
            switch request {
            case .settingsChanged: publishSettings()
            case .watchScreens: hub.publisher.watchScreens()
            case .forget(let screen): hub.publisher.forget(screen)
            }
        }
        if let records = club.screens, records != screens {
            screens = records
            hub.publisher.publishCommands(of: records)
            let accounts = records.compactMap { record in record.passwordHash.map { (record.address.user, $0) } }
            broker?.setAccounts(Dictionary(accounts) { $1 })
        }
        hub.advance(club: club)
        broker?.keepRunning()
        announcer.announce(announcement(consoleAt: club.address))
        let status = HubMailbox.Status(
            data: hub.data, screens: hub.publisher.screens, outage: hub.publisher.outage,
            ownBroker: broker.map { ownBroker($0, consoleAt: club.address) })
        mailbox.status.withLock { $0 = status }
    }

    private func publishSettings() {
        let current = settings.current
        let zone = Zone.systemName(environment: settings.source.environment)
        hub.publish(venueSettings: current.valuesForScreens(systemZone: zone), logo: current.logoLinkForScreens)
    }

    private func announcement(consoleAt address: String?) -> HubAnnouncement? {
        guard let broker, case .running(let certificate) = broker.state, let address else { return nil }
        return HubAnnouncement(
            id: JoinGrant.hubID(ofCertificate: certificate), port: UInt16(clamping: broker.configuration.port),
            console: address)
    }

    private func ownBroker(_ broker: Mosquitto, consoleAt address: String?) -> Console.OwnBroker {
        let hash = broker.configuration.folder.hash
        switch broker.state {
        case .notInstalled: return Console.OwnBroker(certificate: nil, problem: .notInstalled, hash: hash)
        case .failed(let cause): return Console.OwnBroker(certificate: nil, problem: .failed(cause), hash: hash)
        case .running(let certificate):
            let problem: Console.OwnBroker.Problem? =
                address == nil ? .consoleIsLocal : announcer.failure.map { .notAnnounced($0) }
            return Console.OwnBroker(certificate: certificate, problem: problem, hash: hash)
        }
    }
}
