import CSQLite

/// The replacement of everything in a database by another's, which other connections see as one step.
///
/// Making it does all the slow work that can fail. `commit` then takes a moment, and without it nothing changes.
final class DatabaseOverwrite {
    let target: Database
    private let source: Database
    private var copying: OpaquePointer?

    init(of target: Database, with source: Database) throws(StorageError) {
        self.target = target
        self.source = source
        let pageCount = try source.run("PRAGMA page_count").first?[0].flatMap { Int32($0) } ?? 1
        copying = sqlite3_backup_init(target.connection, "main", source.connection, "main")
        guard copying != nil else { throw target.failure("write to") }
        // SQLite commits when it has copied the last page.
        guard sqlite3_backup_step(copying, max(0, pageCount - 1)) == SQLITE_OK else { throw finishWithFailure() }
    }

    deinit { sqlite3_backup_finish(copying) }

    func commit() throws(StorageError) {
        guard sqlite3_backup_step(copying, -1) == SQLITE_DONE else { throw finishWithFailure() }
        sqlite3_backup_finish(exchange(&copying, with: nil))
    }

    /// Finishing is what gives the target its error.
    private func finishWithFailure() -> StorageError {
        sqlite3_backup_finish(exchange(&copying, with: nil))
        return target.failure("write to")
    }
}
