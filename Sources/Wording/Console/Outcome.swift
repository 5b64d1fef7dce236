/// What a form just did, which the next page confirms. The raw values appear in addresses.
package enum Outcome: String, Sendable {
    case saved, savedButOverridden, approved, removed, cancelled, sent, seasonStarted, accountDeleted
    case screenAdded, lookingForHub
}
