import CDRM
import Glibc
import Synchronization

/// Ends the main thread's `poll`, from another thread or from SIGTERM or SIGINT. There is one at a time.
final class WakeSignal {
    /// It is never closed, since another thread may be about to write to it.
    static let descriptor = eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))

    private static let isInUse = Atomic(false)
    private static let isEnding = Atomic(false)

    /// SDL's own handlers only set a flag, which nothing would see until the next deadline.
    init() {
        // The handler must not be the first to touch these.
        _ = (Self.descriptor, Self.isEnding.load(ordering: .relaxed))
        Self.isInUse.store(true, ordering: .relaxed)
        for number in [SIGTERM, SIGINT] {
            signal(number) { _ in
                WakeSignal.isEnding.store(true, ordering: .relaxed)
                eventfd_write(WakeSignal.descriptor, 1)
            }
        }
    }

    deinit {
        Self.isInUse.store(false, ordering: .relaxed)
        for number in [SIGTERM, SIGINT] { signal(number, SIG_DFL) }
    }

    static func postIfInUse() -> Bool { isInUse.load(ordering: .relaxed) && eventfd_write(descriptor, 1) == 0 }

    /// Clears the signal, and returns whether the process has been asked to end.
    func consume() -> Bool {
        var count: eventfd_t = 0
        eventfd_read(Self.descriptor, &count)
        return Self.isEnding.load(ordering: .relaxed)
    }
}
