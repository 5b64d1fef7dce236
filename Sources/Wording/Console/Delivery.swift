/// What has become of a command to one screen.
package enum Delivery: Sendable {
    case done, sending, waitingForCustomer, whenItIsBack
    /// The screen cannot save it, or its own `--set` overrides it.
    case notKept
    /// The screen's version takes no commands.
    case tooOld
}
