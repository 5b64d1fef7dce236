import Betting
import Club
import Sport
import Updates

/// Everything that can happen to the kiosk.
package enum Action: Sendable {
    case command(Command)
    /// Somebody touched the screen or a key, whether or not that does anything.
    case touched
    /// A tap was not acted on, as an update had only just put its target there.
    case tapRefused
    case ingested(KioskUpdate)
    /// Puts a page up as the rotation would, with nobody at the screen.
    case placed(on: Screen, page: Int = 0)
    /// The current screen came to this many pages at the display's size.
    case laidOut(pages: Int)
    case storage(isWorking: Bool)
    /// The settings have changed, in ways that leave the sources of data as they are.
    case reconfigured(Kiosk.Options)
    /// Whether the settings file can be used as it is.
    case settings(areValid: Bool)
    /// A `saveList` failed.
    case listNotSaved
    /// Staff pressed a button on the console, which a locked screen obeys too.
    case remote(Remote)
    /// The pinned match as it was last stored, perhaps from another provider.
    case pinnedMatchLoaded(Match)
    /// How to become the console's first administrator; nil when there is one.
    case invited(Invitation?)
    /// How to join a hub that has been found; nil when there is none, or the screen is not looking.
    case hubFound(JoinOffer?)
    /// Where phones can reach the console; nil while they cannot.
    case consoleMoved(to: String?)
    /// The outcome of `archiveSlip`; nil when the slip could not be saved.
    case slipArchived(SavedSlip?)
    /// The outcome of `loadSavedSlip`; nil when no slip has the code.
    case savedSlipLoaded(SavedSlip?)
    /// A hub has begun or ended its demo, which has slips of its own.
    case hubDemoChanged(slips: StoredSlips)
    case tick
}

extension Action {
    /// Whether whatever it changes on the screen was asked for by the person in front of it.
    package var isFromUser: Bool {
        switch self {
        case .command, .touched, .tapRefused, .placed, .laidOut, .slipArchived, .savedSlipLoaded: true
        case .ingested, .storage, .reconfigured, .settings, .listNotSaved, .remote, .invited, .hubFound,
            .consoleMoved, .pinnedMatchLoaded, .hubDemoChanged, .tick:
            false
        }
    }
}

/// What the kiosk asks the outside world to do.
package enum Effect: Equatable, Sendable {
    /// A list of the settings that can be changed at the screen.
    package enum List: Sendable {
        case favourites, posterMatches
    }

    case saveSlip(Slip)
    /// Save a slip under a code.
    case archiveSlip(Slip, isUnclaimed: Bool)
    case loadSavedSlip(SlipCode)
    /// Write a list to the settings file.
    case saveList(List, [String])
    /// The pinned match has another id or, for nil, is over. `display.pin` is to say so.
    case savePin(MatchID?)
    case playGoalSound
    case quit
}
