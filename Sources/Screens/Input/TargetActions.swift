import Kiosk
import Layout

/// What a target does.
package struct TargetActions: TargetPayload {
    package let target: TargetID
    /// On a tap or Enter.
    package var chosen: Command?
    /// On a swipe to the left or Delete.
    package var dismissed: Command?
    /// While a finger is on it, given how far across it is, from 0 to 1.
    package var slid: (@Sendable (Double) -> Command)?
    /// What a tap agrees to that the command does not name, such as the price.
    package var terms: String?

    package var id: String { target.description }

    /// Whether a tap on one would do the same as on the other.
    func isSame(as other: TargetActions?) -> Bool { target == other?.target && terms == other?.terms }
}

extension TargetActions {
    /// A button that gives one command.
    init(_ command: Command) { self.init(target: .command(command), chosen: command) }
}

extension Scene.Target {
    package var actions: TargetActions? { payload as? TargetActions }
}

extension Scene {
    func target(_ id: TargetID?) -> Target? { id.flatMap { id in targets.first { $0.actions?.target == id } } }
}

extension Node {
    consuming func does(_ command: Command) -> Node { withPayload(TargetActions(command)) }
    consuming func does(_ command: SlipCommand) -> Node { does(.slip(command)) }

    consuming func does(_ command: SlipCommand, on terms: String) -> Node {
        withPayload(TargetActions(target: .command(.slip(command)), chosen: .slip(command), terms: terms))
    }
}
