import Core
import FoundationEssentials
import Glibc

/// An empty file that only its owner can read, and that is removed when it is released.
final class ScratchFile {
    static let suffix = ".tmp"

    let path: String

    init(beside other: String) throws(StorageError) {
        path = "\(other).\(UUID())\(Self.suffix)"
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0o600)
        guard descriptor >= 0 else { throw .cannotWrite(other) }
        close(descriptor)
    }

    deinit { for suffix in ["", "-wal", "-shm"] { unlink(path + suffix) } }

    /// Gives it a name to keep, in place of any file that has it.
    func move(to target: String) throws(StorageError) {
        guard rename(path, target) == 0 else { throw .cannotWrite(target) }
        FileManager.default.syncFolder(URL(filePath: target).deletingLastPathComponent().path)
    }
}

extension StorageError {
    /// For a call that has just set `errno`.
    static func cannotWrite(_ path: String) -> StorageError {
        StorageError(description: "cannot write \(path): \(String(cString: strerror(errno)))")
    }
}

extension FolderLock {
    /// It waits as long as a large restore takes on a slow card.
    static func storage(_ folder: String) throws(StorageError) -> FolderLock {
        do { return try FolderLock(folder, waitingAtMost: .seconds(45)) } catch {
            throw StorageError(description: "cannot write to \(folder): \(error)")
        }
    }
}
