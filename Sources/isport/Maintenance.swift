import Betting
import Club
import Core
import FoundationEssentials
import Storage

/// What a running kiosk or hub does to its data folder by itself: the nightly backup, and deleting what is old.
actor Maintenance {
    private static let interval: TimeInterval = .minute
    /// By then the clock has been set, and a program that keeps restarting has not pushed out the earlier backups.
    private static let firstBackupAfter: TimeInterval = 5 * .minute
    /// However the clock jumps.
    private static let leastTimeBetweenBackups: TimeInterval = 6 * .hour

    private let dependencies: Dependencies
    /// On the steady clock, as is `nextBackup`.
    private var nextHour: TimeInterval = .hour
    private var nextBackup = firstBackupAfter
    private var failingTasks: Set<String> = []

    nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    private init(_ dependencies: Dependencies) { self.dependencies = dependencies }

    /// It goes on until the program ends.
    static func start(_ dependencies: Dependencies) {
        let maintenance = Maintenance(dependencies)
        Task.detached {
            while (try? await Task.sleep(for: .seconds(interval / dependencies.clock.speed))) != nil {
                await maintenance.doWhatIsDue()
            }
        }
    }

    private func doWhatIsDue() {
        let app = dependencies.current
        let now = app.clock.now()
        BackupService(app).completeInterruptedRestore()
        if now.uptime >= nextHour {
            nextHour = now.uptime + .hour
            if now.isClockSet {
                logFailure(of: "deleting old data") { try deleteWhatIsOld(app.configuration, at: now.date) }
            }
        }
        let backups = NightlyBackups(in: app.configuration.paths)
        let day = app.settings.calendar.day(at: now.date)
        guard now.uptime >= nextBackup, now.isClockSet, !app.configuration.isDemo, backups.isDue(on: day) else {
            return
        }
        nextBackup = now.uptime + .hour
        logFailure(of: "the nightly backup") {
            try backups.make(on: day, settings: BackupService(app).settingValues)
            nextBackup = now.uptime + Self.leastTimeBetweenBackups
        }
    }

    private func deleteWhatIsOld(_ configuration: Configuration, at date: Date) throws {
        let files = FileManager.default
        let history = ClockHistory(path: configuration.paths.clockHistory)
        try history.addHour(endingAt: date)
        if let limit = history.date(runningTimeAgo: TimeInterval(SavedSlip.lifetimeInDays) * .day),
            files.fileExists(atPath: configuration.databasePath)
        {
            try KioskDatabase(path: configuration.databasePath).deleteSlips(savedBefore: limit)
        }
        if let limit = history.date(runningTimeAgo: Message.lifetime),
            files.fileExists(atPath: configuration.clubDatabasePath)
        {
            try ClubStore(path: configuration.clubDatabasePath).write { try $0.removeMessages(createdBefore: limit) }
        }
    }

    /// A task that goes on failing is logged once.
    private func logFailure(of task: String, _ work: () throws -> Void) {
        do {
            try work()
            failingTasks.remove(task)
        } catch {
            if failingTasks.insert(task).inserted { Log.write("\(task) failed: \(error)") }
        }
    }
}
