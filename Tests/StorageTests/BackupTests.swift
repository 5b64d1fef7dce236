import Betting
import Club
import Core
import FoundationEssentials
import TestSupport
import Testing

@testable import Storage

extension ClubStore {
    static func withAdministrator(at path: String) throws -> ClubStore {
        let store = try ClubStore(path: path)
        var ada = try Account.example("ada")
        ada.isAdministrator = true
        try store.write { try $0.add(ada, passwordHash: "") }
        return store
    }
}

private struct Interruption: Error {}

@Suite struct BackupTests {
    private let folder: ScratchFolder
    private let paths: DataPaths
    private let club: ClubStore
    private let files = FileManager.default

    init() throws {
        folder = try ScratchFolder()
        paths = DataPaths(folder: "\(folder.path)/data")
        club = try ClubStore.withAdministrator(at: paths.clubDatabase(isDemo: false))
        try change(to: "1")
    }

    private var backup: String { "\(folder.path)/saturday" }
    private var kioskPath: String { paths.kioskDatabase(isDemo: false) }

    /// Gives the slip a stake, and the club an activity, of that name.
    private func change(to name: String, picture: Data? = nil) throws {
        try KioskDatabase(path: kioskPath).save(Slip(stake: Stake(text: name)))
        var activity = Activity.example(name)
        activity.picture = picture.flatMap { _ in PictureID(rawValue: "picture-\(name)") }
        try club.write { try $0.save(activity, jpeg: picture) }
    }

    /// The stake and the latest activity.
    private func state() throws -> [String?] {
        try [
            String(KioskDatabase(path: kioskPath).slip().stake.amount.cents / 100),
            club.read { try $0.activities().last?.title },
        ]
    }

    private func restore(_ path: String, applySettings: @escaping (Restore.SettingsChange) throws -> Void = { _ in })
        throws
    {
        let backup = try Backup(reading: path)
        _ = try Restore(in: paths, applySettings: applySettings).run(
            backup, settings: .init(path: "isport.conf", settings: backup.settings()), current: .init(), at: at("12:00")
        )
    }

    @Test func aLostClubNeverReplacesAGoodBackupWhichBringsItBack() throws {
        try Backup.write(to: backup, from: paths.folder, settings: .init())
        let good = files.contents(atPath: backup)
        try Data().write(to: URL(filePath: paths.clubDatabase(isDemo: false)))
        #expect(throws: StorageError.self) { try Backup.write(to: backup, from: paths.folder, settings: .init()) }
        #expect(throws: StorageError.self) { try Backup.write(to: backup, from: folder.path, settings: .init()) }
        #expect(throws: StorageError.self) {
            try NightlyBackups(in: paths).make(on: Day(utc: at("12:00")), settings: .init())
        }
        #expect(files.contents(atPath: backup) == good)
        try restore(backup)
        #expect(try state() == ["1", "1"])
    }

    @Test func aClubThatWasNeverSetUpReplacesNeitherOneThatWasNorItsBackup() throws {
        let fresh = DataPaths(folder: "\(folder.path)/fresh")
        _ = try ClubStore(path: fresh.clubDatabase(isDemo: false))
        try KioskDatabase(path: fresh.kioskDatabase(isDemo: false)).save(Slip(stake: Stake(text: "7")))
        try Backup.write(to: backup, from: paths.folder, settings: .init())
        let refusal = #expect(throws: StorageError.self) {
            try Backup.write(to: backup, from: fresh.folder, settings: .init())
        }
        #expect(refusal?.description.contains("holds an administrator") == true)

        let early = "\(folder.path)/early"
        try Backup.write(to: early, from: fresh.folder, settings: .init())
        try restore(early)
        #expect(try state() == ["7", "1"])
        #expect(ClubFile(path: paths.clubDatabase(isDemo: false)).isMarked)

        try Data().write(to: URL(filePath: paths.clubDatabase(isDemo: false)))
        let error = #expect(throws: StorageError.self) { try restore(early) }
        #expect(error?.description.contains("holds no club") == true)
    }

    @Test func aDamagedKioskDatabaseDoesNotStopTheClubFromBeingSaved() throws {
        try Backup.write(to: backup, from: paths.folder, settings: .init())
        try change(to: "2")
        try Data("worn out".utf8).write(to: URL(filePath: kioskPath))
        #expect(try Backup.write(to: backup, from: paths.folder, settings: .init()).count == 2)
        try restore(backup)
        #expect(try state() == ["10", "2"])
        try restore("\(backup).earlier")
        #expect(try state() == ["1", "1"])
    }

    @Test func aRestoreThatFailsChangesNothingAndOneThatIsKilledIsCompleted() throws {
        let settings = Backup.SettingValues(values: ["venue.name": "The Anchor"], omittedKeys: ["ntfy.token"])
        try Backup.write(to: backup, from: paths.folder, settings: settings)
        try change(to: "2")
        let unpacked = "\(paths.backups)/restoring"
        let asIfKilled = "\(folder.path)/killed"
        #expect(throws: Interruption.self) {
            try restore(backup) { _ in
                try files.copyItem(atPath: unpacked, toPath: asIfKilled)
                throw Interruption()
            }
        }
        var applied: [Backup.SettingValues] = []
        let next = Restore(in: paths) { applied.append($0.settings) }
        #expect(try !next.completeInterrupted())
        #expect(try state() == ["2", "2"])

        try files.moveItem(atPath: asIfKilled, toPath: unpacked)
        #expect(try next.completeInterrupted())
        #expect(try state() == ["1", "1"])
        #expect(applied == [settings])
        try restore(#require(next.lastReplaced))
        #expect(try state() == ["2", "2"])
    }

    @Test func theLastFiveNightsAreKeptWhateverTheirDates() throws {
        let nightly = NightlyBackups(in: paths)
        let today = Day(utc: at("12:00"))
        for (night, days) in zip(1..., [0, 365, 1, 2, 3, 4, 5]) {
            try change(to: String(night))
            #expect(nightly.isDue(on: today.adding(days: days)))
            try nightly.make(on: today.adding(days: days), settings: .init())
        }
        #expect(!nightly.isDue(on: today.adding(days: 5)))
        #expect(nightly.all.map { $0.day.days(since: today) } == [5, 4, 3, 2, 1])
        try restore(nightly.all[4].path)
        #expect(try state() == ["3", "3"])
    }

    @Test func picturesAreCopiedOnceWithinEachNightsAllowance() throws {
        let picture = Data(repeating: 7, count: NightlyBackups.allowance / 2)
        for name in ["2", "3", "4"] { try change(to: name, picture: picture) }
        let nightly = NightlyBackups(in: paths)
        let copied = try (0..<2).map { night in
            try nightly.make(on: Day(utc: at("12:00")).adding(days: night), settings: .init())
            return try files.contentsOfDirectory(atPath: "\(nightly.all[0].path).pictures").count
        }
        #expect(copied == [2, 3])
        #expect(try #require(files.contents(atPath: nightly.all[0].path)).count < picture.count)

        func restoredPictures() throws -> [Data?] {
            try club.read { records in try records.activities().compactMap(\.picture).map(records.pictureFile) }
        }
        try restore(nightly.all[1].path)
        #expect(try restoredPictures() == [picture, picture, picture])
        try files.removeItem(atPath: paths.clubDatabase(isDemo: false))
        try restore(nightly.all[0].path)
        #expect(try restoredPictures() == [picture, picture, picture])
    }
}
