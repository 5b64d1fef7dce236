import Dispatch
import Glibc
import Synchronization

/// Does slow work one piece at a time, on a thread of its own that gives way to the scores.
///
///     let article = await BackgroundWorker.articles.run { read(page) }
///
/// Swift's pool has one thread for each core, so two slow tasks on it would stop every poll. An actor moves all of its
/// work here by taking a worker's `unownedExecutor`.
package actor BackgroundWorker {
    package static let articles: BackgroundWorker = BackgroundWorker()
    /// Feeds, tables, seasons and every other reply but the scores.
    package static let replies: BackgroundWorker = BackgroundWorker()
    package static let pictures: BackgroundWorker = BackgroundWorker()
    /// Whatever waits for a database.
    package static let storage: BackgroundWorker = BackgroundWorker()

    private let executor = BackgroundExecutor()

    package nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

    /// The work belongs to the caller's task, so `Task.isCancelled` tells it when to stop.
    package func run<Value: Sendable>(_ work: @Sendable () -> Value) -> Value { work() }
}

/// It has a thread only while it has jobs. Dispatch's threads will not do, as a lowered priority cannot be raised again.
private final class BackgroundExecutor: SerialExecutor {
    private struct State {
        var jobs: [UnownedJob] = []
        var hasThread = false
    }

    private let state = Mutex(State())

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let hadThread = state.withLock { state in
            state.jobs.append(job)
            return exchange(&state.hasThread, with: true)
        }
        if !hadThread { startThread() }
    }

    private func startThread() {
        var thread = pthread_t()
        let status = pthread_create(
            &thread, nil,
            { context in
                pthread_detach(pthread_self())
                ThreadPriority.lowerBelowScores()
                context.map { Unmanaged<BackgroundExecutor>.fromOpaque($0).takeUnretainedValue().runJobs() }
                return nil
            }, Unmanaged.passUnretained(self).toOpaque())
        if status != 0 { DispatchQueue.global().async(execute: runJobs) }
    }

    private func runJobs() {
        while case let jobs = takeJobs(), !jobs.isEmpty {
            for job in jobs { job.runSynchronously(on: asUnownedSerialExecutor()) }
        }
    }

    private func takeJobs() -> [UnownedJob] {
        state.withLock { state in
            state.hasThread = !state.jobs.isEmpty
            return exchange(&state.jobs, with: [])
        }
    }
}
