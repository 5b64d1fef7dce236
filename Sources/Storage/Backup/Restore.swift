import Core
import FoundationEssentials
import Glibc

/// Puts a backup back, under any kiosk that has the databases open: all of it or none, wherever it is interrupted.
///
/// The backup is first unpacked and checked in a folder of its own. A note in that folder then commits the restore:
/// without the note the folder is thrown away, and with it whichever program comes next completes the work.
package struct Restore {
    /// What is to be done to the settings file at `path`.
    package struct SettingsChange: Codable, Sendable {
        package let path: String
        package let settings: Backup.SettingValues

        package init(path: String, settings: Backup.SettingValues) {
            self.path = path
            self.settings = settings
        }
    }

    package struct Outcome {
        /// The path of a backup of what was replaced.
        package let before: String
        /// The club stayed as it was, since the backup has none that was set up.
        package let keptClub: Bool
    }

    private struct Note: Codable {
        let settings: SettingsChange
        /// The name of the backup of what was there before.
        let replaced: String
    }

    private let paths: DataPaths
    private let applySettings: (SettingsChange) throws -> Void
    private let files = FileManager.default

    /// `applySettings` must make all of a change or none, and may be given the same one twice.
    package init(in paths: DataPaths, applySettings: @escaping (SettingsChange) throws -> Void) {
        self.paths = paths
        self.applySettings = applySettings
    }

    private var unpacked: String { "\(paths.backups)/restoring" }
    private var note: String { "\(unpacked)/committed.json" }
    private var club: ClubFile { ClubFile(path: StoredDatabase.club.path(in: paths.folder)) }

    /// The backup that would undo the last restore.
    package var lastReplaced: String? {
        guard let name = try? String(contentsOfFile: paths.restoreMarker, encoding: .utf8),
            (try? files.contentsOfDirectory(atPath: paths.folder))?.contains(name) == true
        else { return nil }
        return "\(paths.folder)/\(name)"
    }

    /// The backup of what it replaces gets the `current` settings.
    ///
    /// `willCommit` is called when everything is ready and nothing has changed.
    package func run(
        _ backup: Backup, onlyClub: Bool = false, settings: SettingsChange, current: Backup.SettingValues,
        at date: Date, willCommit: () -> Void = {}
    ) throws -> Outcome {
        let lock = try paths.lockBackups()
        defer { lock.unlock() }
        try? files.removeItem(atPath: unpacked)
        defer { if !files.fileExists(atPath: note) { try? files.removeItem(atPath: unpacked) } }
        try unpack(backup.databases().filter { !onlyClub || $0 == .club }, from: backup)
        let hasClub = StoredDatabase.club.exists(in: unpacked)
        if !hasClub, let damage = try StoredDatabase.club.damage(in: paths.folder) {
            throw StorageError(description: "\(damage), and \(backup.archive.path) holds no club; use another backup")
        }
        let before = try keepWhatIsThere(settings: current, at: date)
        let contents = Note(settings: settings, replaced: URL(filePath: before).lastPathComponent)
        try apply(contents) {
            willCommit()
            try JSONEncoder().encode(contents).write(to: URL(filePath: note), options: .atomic)
            files.syncFolder(unpacked)
            do { try applySettings(settings) } catch {
                unlink(note)
                throw error
            }
        }
        return Outcome(before: before, keptClub: !hasClub && club.hasBeenSetUp)
    }

    /// Completes a restore that was committed and then interrupted, and returns whether there was one.
    package func completeInterrupted() throws -> Bool {
        guard files.fileExists(atPath: note) else { return false }
        let lock = try paths.lockBackups()
        defer { lock.unlock() }
        // It may only have been under way.
        guard files.fileExists(atPath: note) else { return false }
        let contents = try JSONDecoder().decode(Note.self, from: Data(contentsOf: URL(filePath: note)))
        try apply(contents) { try applySettings(contents.settings) }
        try? files.removeItem(atPath: unpacked)
        return true
    }

    private func unpack(_ databases: [StoredDatabase], from backup: Backup) throws {
        try files.createDirectory(atPath: unpacked, withIntermediateDirectories: true)
        for stored in databases {
            let file = try ScratchFile(beside: stored.path(in: unpacked))
            try backup.archive.extractFile(named: stored.rawValue, to: file.path)
            try prepare(Database(path: file.path), as: stored, from: backup)
            // A club from before its set-up would let anybody in the room become the administrator.
            if stored == .club, club.hasBeenSetUp, try !ClubFile.hasAdministrator(Database(path: file.path)) {
                continue
            }
            try file.move(to: stored.path(in: unpacked))
        }
    }

    private func prepare(_ database: Database, as stored: StoredDatabase, from backup: Backup) throws {
        try database.checkIntegrity()
        guard try Schema.version(of: database, knowing: stored.migrations.count) > 0 || !stored.isClub else {
            throw StorageError(
                description: "the \(stored.rawValue) in \(backup.archive.path) is empty; use an earlier backup")
        }
        try Schema.migrate(database, through: stored.migrations)
        if stored == .club {
            try NightlyPictures(ofBackup: backup.archive.path).restore(
                into: database, orFrom: stored.path(in: paths.folder))
        }
        try database.execute(script: "PRAGMA journal_mode = WAL")
    }

    /// A damaged database that is about to be replaced is set aside, and the others are backed up.
    private func keepWhatIsThere(settings: Backup.SettingValues, at date: Date) throws -> String {
        var whole: [StoredDatabase] = []
        for stored in StoredDatabase.allCases {
            if try stored.damage(in: paths.folder) == nil {
                if stored.exists(in: paths.folder) { whole.append(stored) }
            } else if stored.exists(in: unpacked) {
                _ = try Database.setAside(path: stored.path(in: paths.folder), at: date)
            }
        }
        let path = files.unusedPath(like: "\(paths.folder)/before-restore-\(date.fileStamp).backup")
        let draft = try Backup.draft(beside: "\(unpacked)/before", of: whole, settings: settings) {
            stored, copy throws(StorageError) in try Database(path: stored.path(in: paths.folder)).copy(to: copy)
        }
        try draft.move(to: path)
        return path
    }

    /// What can fail for want of space or of a lock comes before `commit`, and what follows it takes a moment.
    private func apply(_ contents: Note, commit: () throws -> Void) throws {
        let databases = StoredDatabase.allCases.filter { $0.exists(in: unpacked) }
        var overwrites: [StoredDatabase: DatabaseOverwrite] = [:]
        for stored in databases where stored.exists(in: paths.folder) {
            let live = try Database(path: stored.path(in: paths.folder))
            try live.execute(script: "PRAGMA journal_mode = WAL")
            let source = try Database(path: stored.path(in: unpacked), isReadOnly: true)
            overwrites[stored] = try DatabaseOverwrite(of: live, with: source)
        }
        try commit()
        for stored in databases {
            let source = stored.path(in: unpacked)
            let target = stored.path(in: paths.folder)
            if stored.isClub { try ClubFile(path: target).mark(asIn: Database(path: source, isReadOnly: true)) }
            if let overwrite = overwrites[stored] {
                try overwrite.commit()
            } else if rename(source, target) != 0 {
                throw StorageError.cannotWrite(target)
            }
        }
        files.syncFolder(paths.folder)
        try Data(contents.replaced.utf8).write(to: URL(filePath: paths.restoreMarker), options: .atomic)
        unlink(note)
        files.syncFolder(unpacked)
        for overwrite in overwrites.values { try? overwrite.target.execute(script: "PRAGMA wal_checkpoint(TRUNCATE)") }
    }
}

extension DataPaths {
    /// Lets one restore, nightly backup or download at a time use the folder of backups, which it creates.
    package func lockBackups() throws(StorageError) -> FolderLock {
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        guard mkdir(backups, 0o700) == 0 || errno == EEXIST else { throw .cannotWrite(backups) }
        return try .storage(backups)
    }
}
