import Glibc

/// Keeps other threads and programs from taking the same folder's lock. It ends with `unlock`, or with the program.
///
///     let lock = try FolderLock(folder, waitingAtMost: .seconds(10))
///     defer { lock.unlock() }
///
/// A lock on a file would not outlast that file's replacement.
package struct FolderLock {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    private let descriptor: Int32

    package init(_ folder: String, waitingAtMost patience: Duration) throws(Failure) {
        descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { throw Failure(description: String(cString: strerror(errno))) }
        let deadline = ContinuousClock.now + patience
        while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK, .now < deadline else {
                let reason = errno == EWOULDBLOCK ? "another program is busy there" : String(cString: strerror(errno))
                close(descriptor)
                throw Failure(description: reason)
            }
            usleep(2000)
        }
    }

    package func unlock() { close(descriptor) }
}
