@preconcurrency import Dispatch
import Glibc
import Synchronization

/// Says when a file has changed and then stood still for a moment, so that one half saved is never read.
///
/// It looks twice a second, off the main thread. Unlike inotify, that also sees a file whose folder does not exist yet,
/// or that is behind a link.
final class FileWatcher: Sendable {
    private let looks: Mutex<(reported: [Int], last: [Int], hasChanged: Bool)>
    private let timer = DispatchSource.makeTimerSource(queue: DispatchQueue(label: "isport.watch"))

    init(path: String, ring: @escaping @Sendable () -> Void) {
        let first = Self.fingerprint(of: path)
        looks = Mutex((first, first, false))
        timer.schedule(deadline: .now(), repeating: .milliseconds(500), leeway: .milliseconds(100))
        timer.setEventHandler { [weak self] in
            if self?.note(Self.fingerprint(of: path)) == true { ring() }
        }
        timer.resume()
    }

    deinit { timer.cancel() }

    /// Whether it has changed since the last call.
    func takeChange() -> Bool { looks.withLock { exchange(&$0.hasChanged, with: false) } }

    private func note(_ look: [Int]) -> Bool {
        looks.withLock { looks in
            guard exchange(&looks.last, with: look) == look, look != looks.reported else { return false }
            (looks.reported, looks.hasChanged) = (look, true)
            return true
        }
    }

    private static func fingerprint(of path: String) -> [Int] {
        var file = stat()
        guard stat(path, &file) == 0, file.st_mode & S_IFMT == S_IFREG else { return [] }
        return [Int(truncatingIfNeeded: file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec]
    }
}
