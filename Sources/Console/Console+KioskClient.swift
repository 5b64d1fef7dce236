import Club
import FoundationEssentials
import Ingest
import RemoteControl
import Sport
import Updates

extension Console {
    /// What the console needs from the running wall. Each closure is called on one of the console's own threads, and may
    /// block it briefly.
    package struct KioskClient: Sendable {
        /// A JPEG of what is showing.
        package var picture: @Sendable () -> Data? = { nil }
        package var health: @Sendable () -> [SourceHealth] = { [] }
        /// What the wall believes, so that the console gives no goal away; with no wall, what the hub does.
        package var data: @Sendable () -> MatchData? = { nil }
        /// It takes in every command sent before it. Nil when there is nothing to control, which hides the remote.
        package var report: @Sendable () -> ScreenReport? = { nil }
        /// The TV delay that the wall is running under, in seconds. It never blocks. Nil where there is no wall.
        package var delay: @Sendable () -> TimeInterval? = { nil }
        package var command: @Sendable (ScreenCommand) -> Void = { _ in }
        /// Has the wall show a code to any hub that it finds.
        package var lookForHub: @Sendable () -> Void = {}
        package var canJoinHub: Bool = false
        /// What the wall shows to a hub that it has found. It never blocks, and nor does the next.
        package var joinOffer: @Sendable () -> JoinOffer? = { nil }
        /// While a hub runs this screen, nobody may become its first administrator from the wall.
        package var isRunByHub: @Sendable () -> Bool = { false }
        /// Nil when no slip has the token. It throws if the wall does not answer.
        package var liveSlip: @Sendable (_ token: UUID) throws -> LiveSlip? = { _ in nil }
        /// Something about the club, or the invitation to set up, is different.
        package var clubChanged: @Sendable () -> Void = {}
        /// False for `isport hub`.
        package var hasWall: Bool = true
        package var fleet: FleetClient = FleetClient(report: { nil }, watch: {}, forget: { _ in })

        package init() {}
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
