import Core
import Dispatch

/// Reads and writes the settings file off the drawing thread, since a card can take many frames over one write.
///
/// Jobs run one at a time, in order. Use it from the main thread.
final class SettingsWorker {
    private let queue = DispatchQueue(label: "isport.settings")
    /// For each job that is not finished: what is left to do on this thread, or nil while its work is under way.
    private var jobs: [() -> (() -> Void)?] = []

    var isBusy: Bool { !jobs.isEmpty }

    /// `finish` is called by the first `finishJobs` after the work is done.
    func run<Outcome: Sendable>(_ work: @escaping @Sendable () -> Outcome, finish: @escaping (Outcome) -> Void) {
        let mailbox = Mailbox<Outcome> { DisplayHost.wake() }
        queue.async { mailbox.post(work()) }
        jobs.append { mailbox.drain().first.map { outcome in { finish(outcome) } } }
    }

    func finishJobs() {
        while let finish = jobs.first?() {
            _ = jobs.removeFirst()
            finish()
        }
    }

    /// Returns once everything is on the disk.
    func wait() { queue.sync {} }
}
