import Glibc
import Synchronization

/// Puts drawing first, then the scores, and then everything else.
package enum ThreadPriority {
    /// Nice values. Beside a busy program they get a quarter of a core, and a tenth.
    private static let scores: Int32 = 5
    private static let background: Int32 = 10

    private static let isDrawing = Atomic(false)

    /// Called once by a process that draws frames.
    package static func noteDrawingThread() { isDrawing.store(true, ordering: .relaxed) }

    /// Permanently lowers the priority of the calling thread, which works on scores.
    ///
    /// It does nothing in a hub, a command or a test, where the thread would only give way to other programs.
    package static func lowerBelowDrawing() {
        if isDrawing.load(ordering: .relaxed) { lower(to: scores) }
    }

    static func lowerBelowScores() { lower(to: background) }

    private static func lower(to nice: Int32) {
        let thread = __priority_which_t(PRIO_PROCESS.rawValue)
        if getpriority(thread, 0) < nice { setpriority(thread, 0, nice) }
    }
}
