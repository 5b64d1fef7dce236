import CSQLite

package struct StorageError: Error, Equatable, CustomStringConvertible {
    package let description: String
}

/// One SQLite connection. Values are always bound, never spliced into SQL.
final class Database {
    /// The columns of a result row, as text.
    typealias Row = [String?]

    let path: String
    private var connection: OpaquePointer?

    init(path: String) throws(StorageError) {
        self.path = path
        guard sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nil) == SQLITE_OK else {
            throw failure("open")
        }
        sqlite3_busy_timeout(connection, 2000)
    }

    deinit { sqlite3_close_v2(connection) }

    /// Runs statements that take no values.
    func execute(script: String) throws(StorageError) {
        guard sqlite3_exec(connection, script, nil, nil, nil) == SQLITE_OK else { throw failure("write to") }
    }

    @discardableResult
    func run(_ sql: String, _ values: [String?] = []) throws(StorageError) -> [Row] {
        var statement: OpaquePointer?
        defer { sqlite3_finalize(statement) }
        guard sqlite3_prepare_v2(connection, sql, -1, &statement, nil) == SQLITE_OK else { throw failure("read") }
        for case (let index, let value?) in zip(Int32(1)..., values) {
            isport_sqlite_bind_text(statement, index, value, Int32(clamping: value.utf8.count))
        }
        var rows: [Row] = []
        while true {
            switch sqlite3_step(statement) {
            case SQLITE_ROW:
                rows.append(
                    (0..<sqlite3_column_count(statement)).map {
                        sqlite3_column_text(statement, $0).map { String(cString: $0) }
                    })
            case SQLITE_DONE:
                return rows
            default:
                throw failure(sqlite3_stmt_readonly(statement) == 0 ? "write to" : "read")
            }
        }
    }

    /// Makes all of the body's changes, or none.
    func transaction(_ body: () throws(StorageError) -> Void) throws(StorageError) {
        try execute(script: "BEGIN IMMEDIATE")
        do {
            try body()
            try execute(script: "COMMIT")
        } catch {
            try? execute(script: "ROLLBACK")
            throw error
        }
    }

    private func failure(_ verb: String) -> StorageError {
        StorageError(description: "cannot \(verb) \(path): \(String(cString: sqlite3_errmsg(connection)))")
    }
}
