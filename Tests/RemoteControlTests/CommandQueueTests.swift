import RemoteControl
import Testing

private let pin = ScreenCommand(.pin, "7")
private let delay = ScreenCommand(.delay, "30")
private let flash = ScreenCommand(.flash)

@Test func onlyTheDelayAndTheNameGoAheadOfACustomer() {
    var queue = CommandQueue()
    queue.receive(fromHub: [pin, delay], isCatchingUp: false)
    #expect(queue.takeDue(isInUse: true) == [delay])
    #expect(queue.isWaiting)
    #expect(queue.takeDue(isInUse: false) == [pin])
    #expect(!queue.isWaiting)
}

@Test func aCommandIsCarriedOutOnceThroughReconnectionsAndRestarts() {
    var queue = CommandQueue()
    queue.receive(fromHub: [pin], isCatchingUp: false)
    _ = queue.takeDue(isInUse: false)
    var restarted = CommandQueue(doneIDs: queue.doneIDs)
    restarted.receive(fromHub: [pin, delay], isCatchingUp: true)
    #expect(restarted.takeDue(isInUse: false) == [delay])
}

@Test func aCommandThatWasStillWaitingAtARestartIsNotLost() {
    var queue = CommandQueue()
    queue.receive(fromHub: [pin], isCatchingUp: false)
    _ = queue.takeDue(isInUse: true)
    var restarted = CommandQueue(doneIDs: queue.doneIDs)
    restarted.receive(fromHub: [pin], isCatchingUp: true)
    #expect(restarted.takeDue(isInUse: false) == [pin])
}

@Test func aScreenThatWasOffDoesNotFlashLater() {
    var queue = CommandQueue()
    queue.receive(fromHub: [flash], isCatchingUp: true)
    queue.receive(fromHub: [flash, pin], isCatchingUp: false)
    #expect(queue.takeDue(isInUse: false) == [pin])
}

@Test func theScreensOwnRemoteReplacesTheHubsWaitingCommandForGood() {
    var queue = CommandQueue()
    let unpin = ScreenCommand(.pin, "")
    queue.receive(fromHub: [pin], isCatchingUp: false)
    queue.add(unpin)
    queue.receive(fromHub: [pin], isCatchingUp: true)
    #expect(queue.takeDue(isInUse: false) == [unpin])
}

@Test func onlyTheIDsThatTheHubStillSendsAreKept() {
    var queue = CommandQueue(doneIDs: ["old"])
    queue.receive(fromHub: [pin], isCatchingUp: false)
    _ = queue.takeDue(isInUse: false)
    #expect(queue.doneIDs == [pin.id])
}
