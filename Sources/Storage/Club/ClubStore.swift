import FoundationEssentials
import Glibc
import Synchronization

/// The database of accounts and of the club, for any thread.
///
///     let ageGroups = try store.read { try $0.ageGroups() }
package final class ClubStore: Sendable {
    private struct Connection {
        let database: Database
        let inode: ino_t
        var hasFailed = false
    }

    private let file: ClubFile
    private let connection: Mutex<Connection>

    /// Opens the database at `path`, migrating it as needed. It creates one only where there has never been a club.
    package init(path: String) throws(StorageError) {
        file = ClubFile(path: path)
        try file.createIfNew()
        connection = Mutex(try Self.connect(to: file))
    }

    package func read<Value: Sendable>(_ body: (ClubRecords) throws -> Value) throws -> Value {
        try connection.withLock { connection in
            // Reconnect if a restore replaced the file, or after a failure: a connection opened read-only stays read-only.
            if let inode = try file.inode(), inode != connection.inode || connection.hasFailed {
                connection = try Self.connect(to: file)
            }
            do { return try body(ClubRecords(database: connection.database)) } catch {
                connection.hasFailed = error is StorageError
                throw error
            }
        }
    }

    /// Reads on a connection of its own, so that a long read holds up no other, and no write.
    package func readSeparately<Value>(_ body: (ClubRecords) throws -> Value) throws -> Value {
        try body(ClubRecords(database: Self.connect(to: file).database))
    }

    /// Makes all of the body's changes, or none if it throws.
    @discardableResult
    package func write<Value: Sendable>(_ body: (ClubRecords) throws -> Value) throws -> Value {
        try read { records in
            try records.database.execute(script: "BEGIN IMMEDIATE")
            do {
                let value = try body(records)
                try records.database.execute(script: "COMMIT")
                if !file.isMarked { try? file.mark(asIn: records.database) }
                return value
            } catch {
                try? records.database.execute(script: "ROLLBACK")
                throw error
            }
        }
    }

    /// Writes, and then empties the write-ahead log, which would still hold what was deleted.
    package func erase(_ body: (ClubRecords) throws -> Void) throws {
        try write(body)
        try read { try $0.database.execute(script: "PRAGMA wal_checkpoint(TRUNCATE)") }
    }

    private static func connect(to file: ClubFile) throws(StorageError) -> sending Connection {
        guard let inode = try file.inode() else { throw StorageError(description: "there is no \(file.path)") }
        let database = try Database(path: file.path)
        // Unlike scores, none of this can be fetched again, so each commit waits for the disk.
        try database.execute(
            script:
                "PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -256"
        )
        try file.checkAdministrator(in: database)
        try Schema.migrate(database, through: ClubSchema.migrations)
        if !file.isMarked { try file.mark(asIn: database) }
        return Connection(database: database, inode: inode)
    }
}
