import Core
import FoundationEssentials
import Glibc

/// The club's database as a file, which tells a club that was lost from one that never was.
///
/// A new club lets anybody in the room become its administrator. So once there is one, an empty file beside the
/// database says so, and from then on a database with no administrator is damage.
package struct ClubFile: Sendable {
    let path: String
    package let markerPath: String

    package init(path: String) {
        self.path = path
        let url = URL(filePath: path)
        markerPath = "\(url.deletingLastPathComponent().path)/has-\(url.deletingPathExtension().lastPathComponent)"
    }

    /// A change to this file tells a running console that a command has written to the database.
    package var changeMarkerPath: String { "\(path).changed" }

    package func markChanged() { try? Data().write(to: URL(filePath: changeMarkerPath), options: .atomic) }

    /// Whether there is a database, or should be.
    package var isExpected: Bool { isMarked || FileManager.default.fileExists(atPath: path) }

    /// Whether it has an administrator, or has had one.
    var hasBeenSetUp: Bool { isMarked || (try? Self.hasAdministrator(Database(path: path, isReadOnly: true))) == true }

    /// Throws if the database is lost, damaged or too new, without changing it.
    package func check() throws(StorageError) {
        guard try inode() != nil else { return }
        try Database.check(path: path, migrations: ClubSchema.migrations)
        try checkAdministrator(in: Database(path: path, isReadOnly: true))
    }

    /// Throws if the database is missing or empty, without opening it.
    package func checkPresence() throws(StorageError) { _ = try inode() }

    /// Gives up on a damaged club, so that a new one can begin. What is left of it is renamed.
    package func setAside(at date: Date) throws(StorageError) {
        _ = try Database.setAside(path: path, at: date)
        unlink(markerPath)
    }

    /// Nil where there has never been a club. SQLite would take an empty file for a new database, so this comes first.
    func inode() throws(StorageError) -> ino_t? {
        var file = stat()
        guard stat(path, &file) == 0 else {
            guard errno == ENOENT, isMarked else { return nil }
            throw damage("is missing, although there has been a club here")
        }
        guard file.st_size > 0 else { throw damage("is damaged: it is empty") }
        return file.st_ino
    }

    /// Makes a database that only its owner can read, unless there is one. It takes its name only when it is whole.
    func createIfNew() throws(StorageError) {
        guard try inode() == nil else { return }
        let folder = URL(filePath: path).deletingLastPathComponent().path
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        let draft = try ScratchFile(beside: path)
        try Schema.migrate(Database(path: draft.path), through: ClubSchema.migrations)
        let lock = try FolderLock.storage(folder)
        defer { lock.unlock() }
        if try inode() == nil { try draft.move(to: path) }
    }

    func checkAdministrator(in database: Database) throws(StorageError) {
        if isMarked, try !Self.hasAdministrator(database) { throw damage("is damaged: it has lost its accounts") }
    }

    /// Brings the marker into line with a database that is, or is about to be, the club's.
    func mark(asIn database: Database) throws(StorageError) {
        if try Self.hasAdministrator(database) {
            _ = FileManager.default.createFile(atPath: markerPath, contents: nil)
        } else {
            unlink(markerPath)
        }
    }

    var isMarked: Bool { FileManager.default.fileExists(atPath: markerPath) }

    static func hasAdministrator(_ database: Database) throws(StorageError) -> Bool {
        guard try database.hasTable("account") else { return false }
        return try !database.run("SELECT 1 FROM account WHERE is_approved AND is_administrator LIMIT 1").isEmpty
    }

    private func damage(_ state: String) -> StorageError {
        StorageError(description: "\(path) \(state)", cause: .damage)
    }
}
