import CSQLite
import FoundationEssentials

package struct StorageError: Error, Equatable, CustomStringConvertible {
    package enum Cause: Sendable {
        /// The file is no database, or its contents contradict themselves.
        case damage
        case newerFormat
        /// Something that may pass, such as a full disk.
        case temporary
    }

    package let description: String
    package var cause: Cause = .temporary
}

/// One SQLite connection. Values are always bound, never spliced into SQL.
final class Database {
    /// The columns of a result row, as text.
    typealias Row = [String?]

    let path: String
    private(set) var connection: OpaquePointer?

    init(path: String, isReadOnly: Bool = false) throws(StorageError) {
        self.path = path
        // To read a database in WAL mode takes files beside it, which a read-only disk may neither have nor allow.
        let isImmutable = isReadOnly && !FileManager.default.fileExists(atPath: path + "-wal")
        let name = isImmutable ? "\(URL(filePath: path).absoluteString)?immutable=1" : path
        let mode = isReadOnly ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        guard sqlite3_open_v2(name, &connection, mode, nil) == SQLITE_OK else { throw failure("open") }
        sqlite3_busy_timeout(connection, 2000)
    }

    deinit { sqlite3_close_v2(connection) }

    /// Runs statements that take no values.
    func execute(script: String) throws(StorageError) {
        guard sqlite3_exec(connection, script, nil, nil, nil) == SQLITE_OK else { throw failure("write to") }
    }

    /// `blob` is bound after the values.
    @discardableResult
    func run(_ sql: String, _ values: [String?] = [], blob: Data? = nil) throws(StorageError) -> [Row] {
        try rows(of: sql, values, blob: blob) { statement in
            (0..<sqlite3_column_count(statement)).map { sqlite3_column_text(statement, $0).map { String(cString: $0) } }
        }
    }

    /// The first column of the first row, as bytes.
    func blob(_ sql: String, _ values: [String?] = []) throws(StorageError) -> Data? {
        try rows(of: sql, values, blob: nil) { statement in
            sqlite3_column_blob(statement, 0).map { Data(bytes: $0, count: Int(sqlite3_column_bytes(statement, 0))) }
        }
        .first ?? nil
    }

    func hasTable(_ name: String) throws(StorageError) -> Bool {
        try !run("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", [name]).isEmpty
    }

    /// Makes all of the body's changes, or none.
    @discardableResult
    func transaction<Value>(_ body: () throws(StorageError) -> Value) throws(StorageError) -> Value {
        try execute(script: "BEGIN IMMEDIATE")
        do {
            let value = try body()
            try execute(script: "COMMIT")
            return value
        } catch {
            try? execute(script: "ROLLBACK")
            throw error
        }
    }

    func failure(_ verb: String) -> StorageError {
        StorageError(
            description: "cannot \(verb) \(path): \(String(cString: sqlite3_errmsg(connection)))",
            cause: [SQLITE_CORRUPT, SQLITE_NOTADB].contains(sqlite3_errcode(connection)) ? .damage : .temporary)
    }

    private func rows<Value>(of sql: String, _ values: [String?], blob: Data?, read: (OpaquePointer?) -> Value)
        throws(StorageError) -> [Value]
    {
        var statement: OpaquePointer?
        defer { sqlite3_finalize(statement) }
        guard sqlite3_prepare_v2(connection, sql, -1, &statement, nil) == SQLITE_OK else { throw failure("read") }
        for case (let index, let value?) in zip(Int32(1)..., values) {
            isport_sqlite_bind_text(statement, index, value, Int32(clamping: value.utf8.count))
        }
        _ = blob?.withUnsafeBytes {
            isport_sqlite_bind_blob(statement, Int32(values.count + 1), $0.baseAddress, Int32(clamping: $0.count))
        }
        var rows: [Value] = []
        while true {
            switch sqlite3_step(statement) {
            case SQLITE_ROW: rows.append(read(statement))
            case SQLITE_DONE: return rows
            default: throw failure(sqlite3_stmt_readonly(statement) == 0 ? "write to" : "read")
            }
        }
    }
}
