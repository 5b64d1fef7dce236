import Updates

/// What a screen learns from its hub, apart from the data.
package enum HubEvent: Equatable, Sendable {
    case connected
    case lost(FleetFault)
    /// The venue's settings, by name.
    case settings([String: String])
    /// It `isCatchingUp` when they were sent before it connected.
    case commands([ScreenCommand], isCatchingUp: Bool)
}
