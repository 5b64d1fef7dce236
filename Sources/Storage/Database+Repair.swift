import Core
import FoundationEssentials

extension Database {
    /// Throws if a database is damaged or too new for these migrations, and leaves it as it is even if it is older.
    static func check(path: String, migrations: [String]) throws(StorageError) {
        let database = try Database(path: path, isReadOnly: true)
        try database.checkIntegrity()
        _ = try Schema.version(of: database, knowing: migrations.count)
    }

    /// Reads every page, and throws if the file contradicts itself.
    func checkIntegrity() throws(StorageError) {
        guard try run("PRAGMA quick_check(1)") != [["ok"]] else { return }
        throw StorageError(description: "\(path) is damaged", cause: .damage)
    }

    /// Renames a damaged database, with its log, so that a new one can take its place. Returns the new path.
    static func setAside(path: String, at date: Date) throws(StorageError) -> String {
        let files = FileManager.default
        let aside = files.unusedPath(like: "\(path).damaged-\(date.fileStamp)")
        do {
            for suffix in ["-wal", "-shm", ""] where files.fileExists(atPath: path + suffix) {
                try files.moveItem(atPath: path + suffix, toPath: aside + suffix)
            }
        } catch {
            throw StorageError(description: "\(path) is damaged, and cannot be moved aside")
        }
        return aside
    }
}

extension Date {
    /// `20260314T151000Z`, which any file system takes.
    package var fileStamp: String { iso8601.filter { !"-:".contains($0) } }
}

extension FileManager {
    package func unusedPath(like path: String) -> String {
        (1...).lazy.map { $0 == 1 ? path : "\(path)-\($0)" }.first { !fileExists(atPath: $0) } ?? path
    }
}
