import CLibC
@preconcurrency import Dispatch
import FoundationEssentials
import Glibc
import Synchronization

/// Says when a file has changed and then stayed the same for a moment, so that a half-saved one is never read.
///
/// It sleeps until inotify reports something in the file, or in the nearest of its folders that exists.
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
        var watches: Set<Int32> = []
    }

    private static let settlingTime: DispatchTimeInterval = .milliseconds(500)
    /// inotify misses a disk that is mounted over the file, and a change made by another machine.
    private static let longestSleep: DispatchTimeInterval = .seconds(60)
    private static let fileEvents = UInt32(IN_MODIFY | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF)
    private static let folderEvents = UInt32(IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_MOVE_SELF)
    private static let queue = DispatchQueue(label: "isport.watch")

    private let path: String
    private let wake: @Sendable () -> Void
    private let state: Mutex<State>
    private let inotify = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    /// Nil when the user has used up the kernel's allowance of inotify instances.
    private let events: (any DispatchSourceRead)?
    private let timer = DispatchSource.makeTimerSource(queue: queue)

    package init(path: String, wake: @escaping @Sendable () -> Void) {
        self.path = path
        self.wake = wake
        let first = Version(path: path)
        state = Mutex(State(reported: first, last: first))
        events = inotify < 0 ? nil : DispatchSource.makeReadSource(fileDescriptor: inotify, queue: Self.queue)
        events?.setEventHandler { [weak self] in self?.handleEvents() }
        events?.setCancelHandler { [inotify] in close(inotify) }
        events?.resume()
        timer.setEventHandler { [weak self] in self?.check() }
        timer.schedule(deadline: .now())
        timer.resume()
    }

    deinit {
        events?.cancel()
        timer.cancel()
    }

    /// Whether it has changed since the last call.
    package func consumeChange() -> Bool { state.withLock { exchange(&$0.hasChanged, with: false) } }

    private func handleEvents() {
        withUnsafeTemporaryAllocation(byteCount: 1024, alignment: 8) { _ = read(inotify, $0.baseAddress, $0.count) }
        // While the file is settling, the timer has the next look.
        if state.withLock({ $0.last == $0.reported }) { check() }
    }

    private func check() {
        let isWatched = renewWatches()
        let version = Version(path: path)
        let (isNews, isSettled) = state.withLock { state in
            let isNews = version == state.last && version != state.reported
            if isNews {
                state.reported = version
                state.hasChanged = true
            }
            state.last = version
            return (isNews, version == state.reported)
        }
        timer.schedule(deadline: .now() + (isWatched && isSettled ? Self.longestSleep : Self.settlingTime))
        if isNews { wake() }
    }

    /// A watch stays with a file that is replaced, so they are set afresh each time. False if one could not be.
    private func renewWatches() -> Bool {
        let files = FileManager.default
        let folders = sequence(first: URL(filePath: path).absoluteURL) { $0.deletingLastPathComponent() }
        let folder =
            folders.dropFirst().prefix(path.utf8.count).first { files.fileExists(atPath: $0.path) }?.path ?? "/"
        var watches: Set<Int32> = [inotify_add_watch(inotify, folder, Self.folderEvents)]
        // A link to a file that is not there yet fails here, and so is polled.
        if Version(path: path) != nil || (try? files.destinationOfSymbolicLink(atPath: path)) != nil {
            watches.insert(inotify_add_watch(inotify, path, Self.fileEvents))
        }
        let old = state.withLock { exchange(&$0.watches, with: watches) }
        for watch in old.subtracting(watches) { inotify_rm_watch(inotify, watch) }
        return !watches.contains(-1)
    }
}
