import Core
import FoundationEssentials
import Glibc

extension SettingsFile {
    /// Reads a file saved as UTF-8, UTF-16 or Windows-1252.
    package static func read(path: String) throws(SettingsError) -> SettingsFile {
        guard let stream = fopen(path, "rb") else { throw failure("read", path) }
        defer { fclose(stream) }
        var bytes = [UInt8](repeating: 0, count: 1 << 18)
        let count = fread(&bytes, 1, bytes.count, stream)
        guard ferror(stream) == 0 else { throw failure("read", path) }
        guard count < bytes.count else { throw SettingsError("\(path) is too large to be a settings file") }
        do {
            let text = try Data(bytes[..<count]).convertedToUTF8()
            return SettingsFile(path: path, text: String(decoding: text, as: UTF8.self))
        } catch {
            throw SettingsError("cannot read \(path): \(error)")
        }
    }

    /// Reads, changes and replaces the file, while no other thread or program can. A file that is not there starts empty.
    ///
    ///     try SettingsFile.change(at: path) { try $0.set("venue.name", to: "The Anchor", among: definitions) }
    package static func change<Value>(
        at path: String, isRequired: Bool = false, _ body: (inout SettingsFile) throws(SettingsError) -> Value
    ) throws(SettingsError) -> Value {
        let lock = try lock(path)
        defer { lock.unlock() }
        let exists = isRequired || FileManager.default.fileExists(atPath: path)
        var file = exists ? try read(path: path) : SettingsFile(path: path)
        let value = try body(&file)
        try file.replace()
        return value
    }

    /// Replaces the file, whatever it held.
    package func write() throws(SettingsError) {
        let lock = try Self.lock(path)
        defer { lock.unlock() }
        try replace()
    }

    private static func lock(_ path: String) throws(SettingsError) -> FolderLock {
        let folder = URL(filePath: path).resolvingSymlinksInPath().deletingLastPathComponent()
        guard (try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)) != nil else {
            throw failure("write", path)
        }
        do { return try FolderLock(folder.path, waitingAtMost: .seconds(10)) } catch {
            throw SettingsError("cannot write \(path): \(error)")
        }
    }

    /// Replaces the file atomically, keeping its owner and permissions. A new file is private, as it may hold keys.
    private func replace() throws(SettingsError) {
        let target = URL(filePath: path).resolvingSymlinksInPath()
        let temporary = "\(target.path).isport-new"
        // A writer that was killed leaves one behind.
        unlink(temporary)
        var old = stat()
        let existed = stat(target.path, &old) == 0
        guard !existed || old.st_mode & S_IFMT == S_IFREG else {
            throw SettingsError("\(path) is not an ordinary file")
        }

        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0o600)
        guard descriptor >= 0 else { throw Self.failure("write", path) }
        defer {
            close(descriptor)
            unlink(temporary)
        }
        if existed {
            // Only root may change a file's owner, so for anyone else this is allowed to fail.
            _ = fchown(descriptor, old.st_uid, old.st_gid)
            fchmod(descriptor, old.st_mode & 0o777)
        }
        let bytes = Array(text.utf8)
        guard Glibc.write(descriptor, bytes, bytes.count) == bytes.count, fsync(descriptor) == 0,
            rename(temporary, target.path) == 0
        else { throw Self.failure("write", path) }
        FileManager.default.syncFolder(target.deletingLastPathComponent().path)
    }

    private static func failure(_ verb: String, _ path: String) -> SettingsError {
        SettingsError("cannot \(verb) \(path): \(String(cString: strerror(errno)))")
    }
}
