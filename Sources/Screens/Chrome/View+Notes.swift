import Ingest
import Kiosk
import Layout

/// What both faces have to say about the kiosk itself.
extension View {
    typealias Note = (text: String, colour: Colour)

    /// What a touch or a key has just done, or else the worst thing that is wrong.
    var urgentNote: Note? {
        switch kiosk.feedback {
        case .changed(let change): return (words.describe(change), theme.pick)
        case .cleared: return (words.slipCleared, theme.pick)
        case .undone: return (words.undone, theme.pick)
        case .archived(let code): return (words.slipArchived(as: code), theme.pick)
        case .opened(let code): return (words.opened(code), theme.pick)
        case .notSaved: return (words.notSaved, theme.red)
        case .noSuchSlip: return (words.noSuchSlip, theme.red)
        case .refused(let error): return (words.describe(error), theme.red)
        case .settingNotSaved: return (words.settingNotSaved, theme.red)
        case .screenChanged: return (words.screenChanged, theme.pick)
        case .delaySet: return (words.delay(kiosk.delay), theme.pick)
        case nil: break
        }
        if !kiosk.isClockSet { return (words.clockNotSet, theme.red) }
        if let failure = kiosk.faultOnScreen {
            return (words.describe(failure.fault, from: failure.provider), theme.red)
        }
        if !kiosk.isStorageWorking { return (words.cannotSave, theme.red) }
        if case .refused = kiosk.data.fault(in: .all(.club), at: kiosk.now)?.fault {
            return (words.clubUnreadable, theme.red)
        }
        if !kiosk.areSettingsValid { return (words.badSettings, theme.red) }
        return nil
    }

    /// What the owner should change in the settings.
    var setUpNote: Note? {
        if kiosk.options.demo == .noProvider { return (words.demoFallbackNote, theme.pick) }
        if kiosk.place.screen == .live, let complaint = words.complaint(about: kiosk.data.catalogue) {
            return (complaint, theme.pick)
        }
        if [.live, .upnext, .teams].contains(kiosk.place.screen), case let unmatched = kiosk.unmatchedFavourites,
            !unmatched.isEmpty
        {
            return (words.unmatchedFavourites(unmatched), theme.pick)
        }
        return nil
    }
}
