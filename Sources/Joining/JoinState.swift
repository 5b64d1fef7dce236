import Club
import Core
import FoundationEssentials
import RemoteControl
import Settings
import Updates

/// When a screen looks for a hub. Times are on the steady clock.
///
/// Whoever reads its code can take the screen over, so it has one only while the set-up code would show too, or for a
/// while after a first run has begun or its own administrator has asked.
package struct JoinState: Sendable {
    private static let secondsOnOffer: TimeInterval = 10 * .minute
    /// After a power cut the hub, or the router, may be the last to start.
    private static let secondsForHubToStart: TimeInterval = 5 * .minute

    private var askedUntil: TimeInterval = -.infinity
    private var hasEverConnected = false
    private var fault: FleetFault?

    package init() {}

    package mutating func ask(at time: TimeInterval) { askedUntil = time + Self.secondsOnOffer }

    package mutating func handle(_ event: HubEvent) {
        switch event {
        case .connected:
            hasEverConnected = true
            fault = nil
        case .lost(let new): fault = new
        case .settings, .commands: break
        }
    }

    package mutating func didJoin() {
        askedUntil = -.infinity
        handle(.connected)
    }

    /// From when it joins, until that hub has removed it or is gone.
    package func isRunByHub(under settings: Settings, at time: TimeInterval) -> Bool {
        let isAbandoned = fault == .loginRefused || !hasEverConnected && time >= Self.secondsForHubToStart
        return settings.hasJoinedHub && !isAbandoned
    }

    /// `invitation` is the one on the wall. It `isFirstRun` for as long as nothing is set up.
    package func search(
        showing invitation: Invitation?, isFirstRun: Bool = false, under settings: Settings, at time: TimeInterval
    )
        -> HubFinder.Search
    {
        let isFree = (settings[.broker] == nil || settings.hasJoinedHub) && !isRunByHub(under: settings, at: time)
        let isInviting = invitation != nil && invitation?.hotspot == nil || isFirstRun && time < Self.secondsOnOffer
        let hasLostHub = settings.hasJoinedHub && [.brokerUnreachable, .brokerNotTrusted].contains(fault)
        return HubFinder.Search(
            offersCode: !settings[.isHub] && (isInviting && isFree || time < askedUntil),
            lostHub: hasLostHub ? settings[.joinedHub] : nil)
    }
}
