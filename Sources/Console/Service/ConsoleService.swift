import Club
import Core
import Device
import Dispatch
import FoundationEssentials
import Guide
import Promotions
import Settings
import Storage
import Synchronization

/// Runs the web console and its background jobs, and keeps what a screen may show of the club.
///
///     let service = ConsoleService(dependencies, kiosk: client)
///     defer { service.stop() }
///
/// Nothing here throws or makes its caller wait: a port in use or a damaged database is a line in the log.
package final class ConsoleService: Sendable {
    /// Background work that is started at each refresh. The location is nil while nothing is listening.
    package typealias Job = @Sendable (Settings, ConsoleLocation?) async -> Void

    package struct Dependencies: Sendable {
        let settings: SettingsStore
        let clock: AppClock
        let databasePath: String
        let assetsFolder: String
        let settingsClient: Console.SettingsClient
        let backups: Console.BackupClient
        let catalogue: Console.CatalogueClient
        let preview: Console.PromotionPreview
        /// Nil unless this is the card image.
        let device: Device?
        /// Called once the database is open. A job calls `refresh` to be run again, or after changing the database.
        let makeJobs: @Sendable (ClubStore, Console.KioskClient, _ refresh: @escaping @Sendable () -> Void) -> [Job]

        package init(
            settings: SettingsStore, clock: AppClock, databasePath: String, assetsFolder: String,
            settingsClient: Console.SettingsClient, backups: Console.BackupClient, catalogue: Console.CatalogueClient,
            preview: @escaping Console.PromotionPreview, device: Device? = nil,
            makeJobs: @escaping @Sendable (ClubStore, Console.KioskClient, @escaping @Sendable () -> Void) -> [Job]
        ) {
            self.settings = settings
            self.clock = clock
            self.databasePath = databasePath
            self.assetsFolder = assetsFolder
            self.settingsClient = settingsClient
            self.backups = backups
            self.catalogue = catalogue
            self.preview = preview
            self.device = device
            self.makeJobs = makeJobs
        }
    }

    /// Only the service's own queue touches this.
    private struct Running {
        var listener = Listener()
        var store: ClubStore?
        var jobs: [Job] = []
        var networkWatcher: FileWatcher?
        var commandWatcher: FileWatcher?
        var isStopped = false
    }

    /// Activities end, an administrator is added from the shell, and a port comes free, all without notice.
    private static let checkInterval: TimeInterval = 30

    private let dependencies: Dependencies
    private let kiosk: Console.KioskClient
    private let latest = Mutex(ClubStatus())
    private let running = Mutex(Running())
    private let queue = DispatchQueue(label: "isport.console")

    package init(_ dependencies: Dependencies, kiosk: Console.KioskClient) {
        self.dependencies = dependencies
        self.kiosk = kiosk
        dependencies.settings.addListener { [weak self] in self?.refresh() }
        let watcher = FileWatcher(path: ClubFile(path: dependencies.databasePath).changeMarkerPath) { [weak self] in
            self?.refresh()
        }
        running.withLock { $0.commandWatcher = watcher }
        queue.async { self.checkPeriodically() }
    }

    /// `Console.KioskClient.clubChanged` is called whenever this changes.
    package var status: ClubStatus { latest.withLock { $0 } }

    /// Soon brings the server, the jobs and the status into line with the settings and the database.
    package func refresh() { queue.async { self.refreshNow() } }

    /// Closes the port, once the pages under way are sent. Those may be waiting for the kiosk, so do not call this from
    /// the kiosk's thread. A program that is about to exit need not call it.
    package func stop() {
        queue.sync {
            running.withLock { running in
                running.listener.close()
                running.jobs = []
                running.networkWatcher = nil
                running.commandWatcher = nil
                running.isStopped = true
            }
        }
    }

    private func checkPeriodically() {
        guard !running.withLock({ $0.isStopped }) else { return }
        refreshNow()
        queue.asyncAfter(deadline: .now() + Self.checkInterval) { self.checkPeriodically() }
    }

    private func refreshNow() {
        ThreadPriority.lowerBelowDrawing()
        let settings = dependencies.settings.current
        let old = status
        let new = running.withLock { running in
            guard !running.isStopped else { return ClubStatus() }
            do {
                return try refresh(&running, under: settings)
            } catch {
                running.listener.warnOnce("\(error)")
                // A bar has no club, but its accounts are in the same database.
                let isDamaged = (error as? StorageError)?.cause == .damage
                var kept = old
                kept.invitation = nil
                kept.address = nil
                kept.hasFailed = settings[.isClubEnabled] || isDamaged
                return kept
            }
        }
        guard new != old else { return }
        latest.withLock { $0 = new }
        kiosk.clubChanged()
    }

    private func refresh(_ running: inout Running, under settings: Settings) throws -> ClubStatus {
        let wanted = Server.Configuration(settings)
        let club = ClubAccess(path: dependencies.databasePath, settings: settings, clock: dependencies.clock)
        guard wanted != nil || settings[.isClubEnabled] || running.store != nil else {
            // A command may still have added a promotion or a match. The database is not kept open for that.
            do { return try club.existingStore().map { try venueStatus(in: $0, of: club) } ?? ClubStatus() } catch {
                running.listener.warnOnce("\(error)")
                return status
            }
        }
        let store = try running.store ?? ClubStore(path: dependencies.databasePath)
        if running.store == nil {
            running.store = store
            running.jobs = dependencies.makeJobs(store, kiosk) { self.refresh() }
            running.networkWatcher = dependencies.device.map { FileWatcher(path: $0.statePath) { self.refresh() } }
        }

        try running.listener.listen(as: wanted) { makeConsole(on: store) }
        let location = running.listener.location(consoleURL: settings[.consoleURL])
        for job in running.jobs { Task { await job(settings, location) } }

        var status = try venueStatus(in: store, of: club)
        status.data = try club.publicData(in: store)
        status.invitation = try location.flatMap { try invite(to: $0, in: store) }
        status.address = location?.addressForPhones
        if !status.guide.listings.isEmpty { status.guide.link = status.address.map { $0 + PublicGuidePages.path } }
        return status
    }

    /// The part that needs neither a club nor a console that is listening.
    private func venueStatus(in store: ClubStore, of club: ClubAccess) throws -> ClubStatus {
        var status = ClubStatus(promotions: try store.read { try $0.promotions() })
        status.guide = try club.guide(in: store, at: dependencies.settingsClient.current().provider)
        status.scores = try club.scores(in: store)
        status.screens = try store.read { try $0.screens() }
        return status
    }

    private func invite(to location: ConsoleLocation, in store: ClubStore) throws -> Invitation? {
        let (old, isSetUp) = try store.read { try ($0.invitation(), !$0.administrators().isEmpty) }
        guard !isSetUp else { return nil }
        // Somebody may have noted the old code. The hotspot's way in stays, or nobody could give it a new network.
        if kiosk.isRunByHub(), dependencies.device?.networkState != .setupHotspot {
            if old != nil { try store.write { try $0.removeInvitation() } }
            return nil
        }
        let invitation = Invitation(
            address: location.address, code: old?.code ?? Secret.code(),
            isReachableByPhones: location.isReachableByPhones)
        if invitation != old { try store.write { try $0.save(invitation) } }
        if let device = dependencies.device, device.networkState != .online {
            return device.invitation(instead: invitation)
        }
        if invitation != status.invitation { Log.write("to set up, open \(invitation.link)") }
        return invitation
    }

    private func makeConsole(on store: ClubStore) -> Console {
        var kiosk = kiosk
        kiosk.clubChanged = { self.refresh() }
        return Console(
            store: store, kiosk: kiosk, settingsClient: dependencies.settingsClient, backups: dependencies.backups,
            catalogue: dependencies.catalogue, preview: dependencies.preview, device: dependencies.device,
            time: dependencies.clock,
            assetsFolder: dependencies.assetsFolder,
            log: Log.write)
    }
}

extension Device {
    /// With no network the way in is the set-up hotspot, while that is up.
    fileprivate func invitation(instead usual: Invitation) -> Invitation? {
        guard networkState == .setupHotspot, let hotspot else { return nil }
        var invitation = Invitation(address: Hotspot.address, code: usual.code, isReachableByPhones: true)
        invitation.hotspot = Invitation.Hotspot(name: hotspot.name, password: hotspot.setupPassword)
        return invitation
    }
}
