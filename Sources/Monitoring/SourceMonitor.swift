import Core
import Ingest
import Synchronization
import Updates
import Wording

/// Logs each change of provider in a list, whose faults the data no longer shows, and keeps its state for the console.
package final class SourceMonitor: Sendable {
    private struct State {
        var failover: Failover?
        var statuses: [SourceStatus] = []
    }

    private let state = Mutex(State())

    package init() {}

    /// Empty until a list has been asked.
    package var report: SourcesReport {
        guard let failover = state.withLock({ $0.failover }) else { return SourcesReport() }
        var report = failover.report
        report.doubts += failover.doubtsAboutPrices
        return report
    }

    package func note(_ failover: Failover) {
        let statuses = failover.report.statuses
        let earlier = state.withLock { exchange(&$0, with: State(failover: failover, statuses: statuses)).statuses }
        for (place, status) in statuses.enumerated() {
            let old = earlier.first { $0.name == status.name }
            if status.fault != old?.fault {
                Log.write(
                    "sources: "
                        + (status.fault.map { Wording().describe($0, from: status.name) }
                            ?? "\(status.name) is answering again"))
            }
            // That the first provider serves a league from the start is no news.
            let taken = status.scores.filter { league in
                old?.scores.contains { $0.id == league.id } != true
                    && (place > 0 || earlier.contains { $0.scores.contains { $0.id == league.id } })
            }
            if !taken.isEmpty, place == 0 || statuses[..<place].contains(where: { $0.fault != nil }) {
                Log.write("sources: \(status.name) now serves \(taken.map(\.name).joined(separator: ", "))")
            }
        }
    }
}
