import CSQLite
import Glibc

/// Copies between databases and files, none of which holds more than a piece in memory.
extension Database {
    private static let pieceSize = 64 << 10

    /// Fills an empty file with the database as it stands, whoever is writing to it.
    func copy(to path: String) throws(StorageError) { try run("VACUUM INTO ?", [path]) }

    /// Likewise, but each table in `selections` gets only the rows of that query, in which this database is `source`.
    func copy(to path: String, selecting selections: [String: String]) throws(StorageError) {
        let copy = try Database(path: path)
        try copy.execute(script: "PRAGMA journal_mode = OFF")
        try copy.run("ATTACH ? AS source", [self.path])
        // One transaction, so that every table is from the same moment.
        try copy.execute(script: "BEGIN")
        let schema = try copy.run("SELECT type, name, sql FROM source.sqlite_master WHERE sql NOT NULL ORDER BY rowid")
        for row in schema where row[1] != "sqlite_sequence" { try copy.execute(script: row[2] ?? "") }
        let tables = schema.filter { $0[0] == "table" }.compactMap { $0[1] }
        // The counters come last, since inserting rows changes them.
        for table in tables.filter({ $0 != "sqlite_sequence" }) + tables.filter({ $0 == "sqlite_sequence" }) {
            let name = "\"\(table.replacing("\"", with: "\"\""))\""
            let rows = selections[table] ?? "SELECT * FROM source.\(name)"
            try copy.execute(script: "DELETE FROM main.\(name); INSERT INTO main.\(name) \(rows)")
        }
        let version = try copy.run("PRAGMA source.user_version").first?[0].flatMap { Int($0) } ?? 0
        try copy.execute(script: "PRAGMA main.user_version = \(version); COMMIT")
    }

    /// Adds a file to a backup's `file` table.
    func addFile(at path: String, named name: String) throws(StorageError) {
        var file = stat()
        guard let stream = fopen(path, "rb") else { throw .cannotWrite(self.path) }
        defer { fclose(stream) }
        fstat(fileno(stream), &file)
        try run("INSERT INTO file VALUES (?, zeroblob(?))", [name, String(file.st_size)])
        try forEachPiece(ofFileNamed: name, isWriting: true) { blob, piece, offset throws(StorageError) in
            guard fread(&piece, 1, piece.count, stream) == piece.count else { throw .cannotWrite(self.path) }
            return sqlite3_blob_write(blob, piece, Int32(piece.count), offset)
        }
    }

    /// Writes out a file of a backup's `file` table, and waits for the disk.
    func extractFile(named name: String, to path: String) throws(StorageError) {
        guard let stream = fopen(path, "wb") else { throw .cannotWrite(path) }
        defer { fclose(stream) }
        try forEachPiece(ofFileNamed: name, isWriting: false) { blob, piece, offset throws(StorageError) in
            let status = sqlite3_blob_read(blob, &piece, Int32(piece.count), offset)
            guard fwrite(piece, 1, piece.count, stream) == piece.count else { throw .cannotWrite(path) }
            return status
        }
        guard fflush(stream) == 0, fsync(fileno(stream)) == 0 else { throw .cannotWrite(path) }
    }

    /// `body` is given a buffer of the piece's size, and returns SQLite's status.
    private func forEachPiece(
        ofFileNamed name: String, isWriting: Bool,
        _ body: (_ blob: OpaquePointer?, _ piece: inout [UInt8], _ offset: Int32) throws(StorageError) -> Int32
    ) throws(StorageError) {
        let verb = isWriting ? "write to" : "read"
        let row = try run("SELECT rowid FROM file WHERE name = ?", [name]).first?[0].flatMap { Int64($0) } ?? 0
        var blob: OpaquePointer?
        defer { sqlite3_blob_close(blob) }
        guard sqlite3_blob_open(connection, "main", "file", "content", row, isWriting ? 1 : 0, &blob) == SQLITE_OK
        else {
            throw failure(verb)
        }
        let size = Int(sqlite3_blob_bytes(blob))
        for offset in stride(from: 0, to: size, by: Self.pieceSize) {
            var piece = [UInt8](repeating: 0, count: min(Self.pieceSize, size - offset))
            guard try body(blob, &piece, Int32(offset)) == SQLITE_OK else { throw failure(verb) }
        }
    }
}
