import Core
import FoundationEssentials
import Kiosk
import RemoteControl
import Settings
import Sport
import Storage

/// Carries out what the console and the hub ask of this screen, and says how the screen stands.
///
/// A command that lasts is saved as a setting. So it outlasts a restart, and the screen's own console can undo it.
struct RemoteReceiver {
    private let store: SettingsStore
    private let paths: DataPaths
    private var saved: SavedFromHub
    private var queue: CommandQueue
    private var isChangeLost = false
    /// By kind, the ids of the commands that could not be saved. They are tried again at the next start.
    private var unsaved: [ScreenCommand.Kind: String] = [:]
    /// The part of the report that only the settings change.
    private var reportOfSettings = ScreenReport()

    init(store: SettingsStore, paths: DataPaths) {
        self.store = store
        self.paths = paths
        saved = SavedFromHub(in: paths)
        queue = CommandQueue(doneIDs: saved.doneCommands)
        note(store.current)
    }

    mutating func add(_ command: ScreenCommand) { queue.add(command) }

    /// Returns whether the settings in force have changed.
    mutating func handle(_ event: HubEvent) -> Bool {
        switch event {
        case .commands(let commands, let isCatchingUp):
            queue.receive(fromHub: commands, isCatchingUp: isCatchingUp)
        case .settings(let values) where values != saved.settings:
            store.inherit(values)
            saved.settings = values
            writeSaved()
            return true
        case .settings, .connected, .lost:
            break
        }
        return false
    }

    /// Returns the commands to save, and the buttons to press once the kiosk has the new settings. Call `noteSaved` next.
    ///
    /// While `isDemoFallback`, a pin or a delay is not saved, since a settings file would end the demo.
    mutating func takeDue(isInUse: Bool, isDemoFallback: Bool) -> (toSave: [ScreenCommand], buttons: [Remote]) {
        let due = queue.takeDue(isInUse: isInUse)
        if !due.isEmpty { isChangeLost = false }
        return (
            due.filter { $0.kind.setting != nil && !(isDemoFallback && $0.button != nil) }, due.compactMap(\.button)
        )
    }

    /// Only now do the commands that were taken count as done.
    mutating func noteSaved(_ outcomes: [(ScreenCommand, SettingsStore.SaveOutcome)]) {
        for (command, outcome) in outcomes {
            unsaved[command.kind] = outcome == .failed ? command.id : nil
            if outcome != .saved { isChangeLost = true }
        }
        if case let done = queue.doneIDs.subtracting(unsaved.values), done != saved.doneCommands {
            saved.doneCommands = done
            writeSaved()
        }
    }

    mutating func note(_ settings: Settings) {
        reportOfSettings.ownSettings = settings.ownVenueSettings
        for kind in ScreenCommand.Kind.allCases where kind != .name {
            reportOfSettings.values[kind.rawValue] = kind.setting?.text(in: settings)
        }
    }

    func report(on kiosk: Kiosk, hasDisplay: Bool) -> ScreenReport {
        let screen = kiosk.place.screen
        let scores = kiosk.freshnessOfScores
        let problems: KeyValuePairs<ScreenReport.Problem, Bool> = [
            .noDisplay: !hasDisplay, .oldScores: scores.isOld || scores == .missing,
            .cannotSave: !kiosk.isStorageWorking || !unsaved.isEmpty, .badSettings: !kiosk.areSettingsValid,
            .clockNotSet: !kiosk.isClockSet,
        ]
        var report = reportOfSettings
        report.showing = kiosk.isAsleep ? nil : screen.rawValue
        if screen.traits.group == .matchTab, !kiosk.isAsleep, let match = kiosk.featuredMatch {
            report.teams = match.sport.sides.map { String(match.teams[$0].name.prefix(60)) }
        }
        report.isInUse = kiosk.isInUse
        report.problems = problems.filter(\.value).map(\.key.rawValue)
        report.values[ScreenCommand.Kind.pin.rawValue] = kiosk.pinnedByStaff?.rawValue ?? ""
        report.values[ScreenCommand.Kind.delay.rawValue] = String(Int(kiosk.delay))
        report.lastCommand = queue.lastIDFromHub
        report.isWaiting = queue.isWaiting
        report.isChangeLost = isChangeLost
        return report
    }

    private func writeSaved() {
        do { try saved.save(in: paths) } catch { Log.write("cannot write \(paths.savedFromHub): \(error)") }
    }
}

extension ScreenCommand {
    /// A pin and a delay work even where the settings cannot be saved.
    fileprivate var button: Remote? {
        switch kind {
        case .pin: value.isEmpty ? .unpin : .pin(MatchID(rawValue: value))
        case .delay: Int(value).map { .delay(TimeInterval($0)) }
        case .flash: .flashName
        case .next: .next
        case .screens, .face, .turn, .blank, .name: nil
        }
    }
}
