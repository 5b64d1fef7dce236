import Core
import Dispatch

/// Reads and writes the settings file off the drawing thread, since a card can take many frames over one write.
///
/// Jobs run one at a time, in order. Use it from the main thread.
final class SettingsWorker {
    private let queue = DispatchQueue(label: "isport.settings")
    /// One for each job that is not finished. It finishes the job if the work is done, and returns whether it did.
    private var jobs: [() -> Bool] = []

    var isBusy: Bool { !jobs.isEmpty }

    /// `finish` is called by the first `finishJobs` after the work is done.
    func run<Outcome: Sendable>(_ work: @escaping @Sendable () -> Outcome, finish: @escaping (Outcome) -> Void) {
        let mailbox = Mailbox<Outcome> { DisplayHost.wake() }
        queue.async { mailbox.post(work()) }
        jobs.append {
            guard let outcome = mailbox.drain().first else { return false }
            finish(outcome)
            return true
        }
    }

    func finishJobs() {
        while let job = jobs.first, job() { _ = jobs.removeFirst() }
    }

    /// Returns once everything is on the disk.
    func wait() { queue.sync {} }
}
