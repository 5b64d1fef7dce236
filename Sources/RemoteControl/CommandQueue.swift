/// The commands that a screen has yet to carry out, from its own console and from its hub.
///
/// A hub always sends the latest command of every kind, so a screen that was off needs only to skip those it has done.
package struct CommandQueue: Sendable {
    /// The ids of the hub's commands that are dealt with. They must outlast a restart, or an old command would undo
    /// whatever was changed at the screen since.
    package private(set) var doneIDs: Set<String>
    private var waiting: [ScreenCommand] = []
    private var fromHub: [ScreenCommand] = []

    package init(doneIDs: Set<String> = []) { self.doneIDs = doneIDs }

    package var isWaiting: Bool { !waiting.isEmpty }
    /// What the screen confirms to its hub.
    package var lastIDFromHub: String? { fromHub.last?.id }

    package mutating func add(_ command: ScreenCommand) {
        markDone(waiting.filter { $0.kind == command.kind })
        waiting = waiting.adding(command)
    }

    /// A screen that `isCatchingUp` has missed the moment for a flash.
    package mutating func receive(fromHub commands: [ScreenCommand], isCatchingUp: Bool) {
        fromHub = commands
        doneIDs.formIntersection(commands.map(\.id))
        for command in commands where !doneIDs.contains(command.id) && !waiting.contains(command) {
            if isCatchingUp, command.kind.isMomentary { markDone([command]) } else { add(command) }
        }
    }

    /// Those to carry out now, oldest first.
    package mutating func takeDue(isInUse: Bool) -> [ScreenCommand] {
        let due = waiting.filter { !isInUse || !$0.kind.waitsForCustomer }
        waiting.removeAll(where: due.contains)
        markDone(due)
        return due
    }

    private mutating func markDone(_ commands: [ScreenCommand]) {
        doneIDs.formUnion(commands.filter(fromHub.contains).map(\.id))
    }
}
