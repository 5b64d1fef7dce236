import Club
import Console
import Core
import Dispatch
import FoundationEssentials
import Networking
import Settings
import Synchronization

/// A screen's side of joining: it finds hubs, asks them to take it on, and saves the account that one of them grants.
///
/// It also follows a joined hub to a new address. It has a thread only while it is searching.
package final class HubFinder: Sendable {
    package struct Search: Equatable, Sendable {
        var offersCode = false
        /// The id of the joined hub, while that cannot be reached.
        var lostHub: String?
    }

    package enum Event: Equatable, Sendable {
        case offer(JoinOffer?)
        case joined
    }

    package struct Dependencies: Sendable {
        let settings: SettingsStore
        let certificatePath: String
        let transport: Transport
        /// It may take a second or so.
        let findHubs: @Sendable () throws -> [FoundHub]

        package init(
            settings: SettingsStore, certificatePath: String, transport: Transport,
            findHubs: @escaping @Sendable () throws -> [FoundHub]
        ) {
            self.settings = settings
            self.certificatePath = certificatePath
            self.transport = transport
            self.findHubs = findHubs
        }
    }

    private struct State {
        var search = Search()
        var isRunning = false
    }

    /// Only the finder's own queue touches this.
    private struct Round {
        var request: JoinRequest?
        var offer: JoinOffer?
        var lastComplaint: String?
    }

    private static let mostHubsAsked = 4

    private let dependencies: Dependencies
    private let report: @Sendable (Event) -> Void
    private let state = Mutex(State())
    private let round = Mutex(Round())
    private let queue = DispatchQueue(label: "isport.join")

    package init(_ dependencies: Dependencies, report: @escaping @Sendable (Event) -> Void) {
        self.dependencies = dependencies
        self.report = report
    }

    package func setSearch(_ search: Search) {
        let needsStarting = state.withLock { state in
            state.search = search
            return search != Search() && !exchange(&state.isRunning, with: true)
        }
        if needsStarting { queue.async { self.run() } }
    }

    private func run() {
        let search = state.withLock { state in
            state.isRunning = state.search != Search()
            return state.search
        }
        let offer = round.withLock { round in
            let old = round.offer
            do { try advance(&round, search) } catch {
                if round.lastComplaint != "\(error)" { Log.write("cannot look for a hub, or join it: \(error)") }
                round.lastComplaint = "\(error)"
                round.offer = nil
            }
            if round.offer != old { report(.offer(round.offer)) }
            return round.offer
        }
        guard search != Search() else { return }
        // Somebody is waiting while there is a code, but a lost hub may be off all night.
        let pause: TimeInterval = offer != nil ? 0.2 : search.offersCode ? 3 : 15
        queue.asyncAfter(deadline: .now() + pause) { self.run() }
    }

    private func advance(_ round: inout Round, _ search: Search) throws {
        round.offer = nil
        if !search.offersCode { round.request = nil }
        guard search != Search() else { return }
        let found = try dependencies.findHubs()
        try follow(found.filter { $0.announcement.id == search.lostHub })

        let hubs = found.uniqued(by: \.announcement.console).prefix(Self.mostHubsAsked)
        guard search.offersCode, let first = hubs.first else { return }
        let request = try round.request ?? JoinRequest()
        round.request = request
        for hub in hubs {
            guard let grant = ask(hub, request) else { continue }
            try accept(grant, from: hub)
            round.request = nil
            state.withLock { $0.search = Search() }
            return report(.joined)
        }
        let link = first.announcement.console + JoinRequest.confirmationPath(for: request.code)
        round.offer = JoinOffer(code: request.code, link: hubs.count == 1 ? link : nil)
    }

    /// A false announcement gains nothing, as the screen trusts only its hub's certificate.
    private func follow(_ candidates: [FoundHub]) throws {
        guard let hub = candidates.randomElement(), hub.broker != dependencies.settings.current[.broker]?.description
        else { return }
        try dependencies.settings.save([Setting.broker.name: hub.broker])
        Log.write("the hub has moved to \(hub.host)")
    }

    private func ask(_ hub: FoundHub, _ join: JoinRequest) -> JoinGrant? {
        var request = Request(url: hub.announcement.console + join.path)
        request.addressPolicy = .internetOrLocal
        request.sizeLimit = 16 << 10
        let reply = runBlocking { [request, dependencies] in try? await dependencies.transport.fetch(request).get() }
        return reply.flatMap { $0.status == 200 ? join.open($0.body) : nil }
    }

    private func accept(_ grant: JoinGrant, from hub: FoundHub) throws {
        let certificate = URL(filePath: dependencies.certificatePath)
        try Data(grant.certificate.utf8).write(to: certificate, options: .atomic)
        var changes = [
            Setting.broker.name: hub.broker, Setting.fleetTopic.name: grant.topic,
            Setting.brokerUsername.name: grant.username, Setting.brokerPassword.name: grant.password,
            Setting.brokerAuthorities.name: certificate.path, Setting.screenName.name: grant.name,
            Setting.joinedHub.name: JoinGrant.hubID(ofCertificate: grant.certificate), Setting.isHub.name: "",
        ]
        // The package sets this, so it is not the screen's own choice. It is a joined screen's default too.
        if dependencies.settings.current[.bettingMode] == .touch { changes[Setting.bettingMode.name] = "" }
        try dependencies.settings.save(changes)
        Log.write("joined the hub at \(hub.host) as \(grant.name)")
    }
}
