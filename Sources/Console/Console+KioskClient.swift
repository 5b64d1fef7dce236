import FoundationEssentials
import Sport
import Updates

extension Console {
    /// What the console needs from the running wall. Each closure is called on one of the console's own threads, and may
    /// block it briefly. The defaults are those of a program with no wall.
    package struct KioskClient: Sendable {
        /// A JPEG of what is showing.
        package var picture: @Sendable () -> Data? = { nil }
        package var health: @Sendable () -> [SourceHealth] = { [] }
        /// Nil when there is nothing to control, which hides the remote.
        package var remoteState: @Sendable () -> RemoteState? = { nil }
        /// The TV delay that the wall is running under, in seconds. It never blocks. Nil where there is no wall.
        package var delay: @Sendable () -> TimeInterval? = { nil }
        package var remote: @Sendable (Remote) -> Void = { _ in }
        /// Nil when no slip has the token. It throws if the wall does not answer.
        package var liveSlip: @Sendable (_ token: UUID) throws -> LiveSlip? = { _ in nil }
        /// Something about the club, or the invitation to set up, is different.
        package var clubChanged: @Sendable () -> Void = {}
        package var isHub: Bool = false
        /// Nil except on a hub.
        package var fleet: @Sendable () -> FleetReport? = { nil }

        package init() {}
    }

    /// What the remote can choose from, and what it has chosen.
    package struct RemoteState: Sendable {
        /// Today's, as the wall knows them, so that the console gives no goal away.
        let matches: [Match]
        let pinned: MatchID?
        let delay: TimeInterval

        package init(matches: [Match], pinned: MatchID?, delay: TimeInterval) {
            self.matches = matches
            self.pinned = pinned
            self.delay = delay
        }
    }

    package struct SourceHealth: Sendable {
        package enum State: String, Sendable {
            case loading, fresh, old, missing
        }

        let name: String
        let kind: DataKind
        let state: State
        let age: TimeInterval?
        let fault: Fault?

        package init(name: String, kind: DataKind, state: State, age: TimeInterval?, fault: Fault?) {
            self.name = name
            self.kind = kind
            self.state = state
            self.age = age
            self.fault = fault
        }
    }
}
