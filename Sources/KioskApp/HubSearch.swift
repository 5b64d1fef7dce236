import Club
import Core
import FoundationEssentials
import Joining
import RemoteControl
import Settings

/// The kiosk's search for a hub to join, as its loop sees it. Times are on the steady clock.
struct HubSearch {
    var state = JoinState()
    private(set) var offer: JoinOffer?

    private let events = Mailbox<HubFinder.Event> { DisplayHost.wake() }
    private let finder: HubFinder?

    /// With nil it never searches.
    init(_ dependencies: HubFinder.Dependencies?) {
        finder = dependencies.map { [events] in HubFinder($0, report: events.post) }
    }

    /// `invitation` is the one on the wall. Returns whether a hub has just been joined, and so the settings changed.
    mutating func advance(
        showing invitation: Invitation?, isFirstRun: Bool, under settings: Settings, at time: TimeInterval
    ) -> Bool {
        let happened = events.drain()
        for case .offer(let new) in happened { offer = new }
        guard !happened.contains(.joined) else {
            state.didJoin()
            return true
        }
        finder?.setSearch(state.search(showing: invitation, isFirstRun: isFirstRun, under: settings, at: time))
        return false
    }
}
