import RemoteControl
import Storage
import Wording

/// What the hub keeps about a screen, with what the screen last said.
struct ListedScreen {
    var record: ScreenRecord
    /// Nil for the console's own kiosk, and for one that has not been heard from since the broker started.
    var presence: Console.FleetScreen?
    var report: ScreenReport?
    var isOnline = false

    var takesCommands: Bool { presence == nil || report != nil }

    /// What has become of the last command.
    var delivery: Delivery {
        guard takesCommands else { return .tooOld }
        let isSent = record.commands.isEmpty || report?.lastCommand == record.commands.last?.id
        guard record.address == .here ? report != nil : isSent else { return isOnline ? .sending : .whenItIsBack }
        if report?.isWaiting == true { return isOnline ? .waitingForCustomer : .whenItIsBack }
        return report?.isChangeLost == true ? .notKept : .done
    }
}
