@preconcurrency import Dispatch
import Glibc
import Synchronization

/// Says when a file has changed and then stayed the same for a moment, so that a half-saved one is never read.
///
/// It polls twice a second, off the main thread. Unlike inotify, that also sees a file whose folder does not exist yet,
/// or that is behind a link.
package final class FileWatcher: Sendable {
    private struct Version: Equatable {
        let inode: ino_t
        let size: Int
        let seconds: Int
        let nanoseconds: Int

        /// Nil unless there is an ordinary file.
        init?(path: String) {
            var file = stat()
            guard stat(path, &file) == 0, file.st_mode & S_IFMT == S_IFREG else { return nil }
            inode = file.st_ino
            size = file.st_size
            seconds = file.st_ctim.tv_sec
            nanoseconds = file.st_ctim.tv_nsec
        }
    }

    private struct State {
        var reported: Version?
        var last: Version?
        var hasChanged = false
    }

    /// Every watcher ticks on one queue at the same instants, so that another costs no more wake-ups.
    private static let queue = DispatchQueue(label: "isport.watch")
    private static let firstTick = DispatchTime.now()

    private let state: Mutex<State>
    private let timer = DispatchSource.makeTimerSource(queue: queue)

    package init(path: String, wake: @escaping @Sendable () -> Void) {
        let first = Version(path: path)
        state = Mutex(State(reported: first, last: first))
        timer.schedule(deadline: Self.firstTick, repeating: .milliseconds(500), leeway: .milliseconds(100))
        timer.setEventHandler { [weak self] in
            if self?.record(Version(path: path)) == true { wake() }
        }
        timer.resume()
    }

    deinit { timer.cancel() }

    /// Whether it has changed since the last call.
    package func consumeChange() -> Bool { state.withLock { exchange(&$0.hasChanged, with: false) } }

    /// Returns whether that makes a change to report.
    private func record(_ version: Version?) -> Bool {
        state.withLock { state in
            defer { state.last = version }
            guard version == state.last, version != state.reported else { return false }
            state.reported = version
            state.hasChanged = true
            return true
        }
    }
}
