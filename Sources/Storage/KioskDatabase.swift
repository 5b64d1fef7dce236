import FoundationEssentials

/// What outlasts a restart: the slip and the last good data. Use each instance from one thread at a time.
package final class KioskDatabase {
    let database: Database

    /// Opens the database at `path`, creating or migrating it as needed.
    package init(path: String) throws(StorageError) {
        let folder = URL(filePath: path).deletingLastPathComponent()
        guard (try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)) != nil else {
            throw StorageError(description: "cannot create the folder \(folder.path)")
        }
        database = try Database(path: path)
        try Schema.migrate(database)
        try database.execute(script: "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -256")
        // A short log keeps the folder's size steady.
        try database.execute(script: "PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 1048576")
    }

    /// Opens a database without writing to it, as on a read-only disk. Every change then fails.
    package init(readingOnly path: String) throws(StorageError) {
        let file = try Database(path: path, isReadOnly: true)
        guard try Schema.version(of: file, knowing: Schema.migrations.count) < Schema.migrations.count else {
            database = file
            return
        }
        // One of an older format is migrated in memory.
        database = try Database(path: ":memory:")
        try DatabaseOverwrite(of: database, with: file).commit()
        try Schema.migrate(database)
        try database.execute(script: "PRAGMA query_only = ON")
    }

    /// Throws if a database is damaged or too new, and leaves it as it is even if it is of an older format.
    package static func check(path: String) throws(StorageError) {
        try Database.check(path: path, migrations: Schema.migrations)
    }

    /// Throws unless every page and the kiosk's slip can be read.
    package func checkIntegrity() throws(StorageError) {
        try database.checkIntegrity()
        _ = try slip()
    }

    /// Starts afresh in place of a damaged database, with whichever of its slips can still be read.
    package static func replacingDamaged(at path: String, on date: Date) throws(StorageError) -> (
        database: KioskDatabase, oldPath: String
    ) {
        let oldPath = try Database.setAside(path: path, at: date)
        let new = try KioskDatabase(path: path)
        if let old = try? KioskDatabase(readingOnly: oldPath) { new.copySlips(from: old) }
        return (new, oldPath)
    }

    /// Whether there is neither data from a provider nor a leg on the slip.
    ///
    /// The list of leagues does not count, as one provider's is built in.
    package func isEmpty() throws(StorageError) -> Bool {
        try database.run("SELECT 1 FROM last_good WHERE topic <> 'leagues' UNION ALL SELECT 1 FROM leg LIMIT 1").isEmpty
    }
}
