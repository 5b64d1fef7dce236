import FoundationEssentials
import Ingest
import RemoteControl
import Settings
import Sport
import Storage
import Wording

extension RequestContext {
    /// This kiosk first, then those that need attention, and then by name.
    func screens() throws -> [ListedScreen] {
        var screens = try screensOfHub()
        if screens.isEmpty, console.kiosk.hasWall {
            screens = [ListedScreen(record: ScreenRecord(address: .here, name: settings.screenName))]
        }
        if screens.first?.record.address == .here {
            screens[0].report = console.kiosk.report()
            screens[0].isOnline = screens[0].report != nil
        }
        return screens
    }

    /// None unless this is a hub. It does not wait for the wall, and so has no report from that.
    func screensOfHub() throws -> [ListedScreen] {
        guard let fleet = console.kiosk.fleet.report() else { return [] }
        let records = try store.read { try $0.screens() }
        var listed = Dictionary(records.map { ($0.address, ListedScreen(record: $0)) }) { $1 }
        // A screen that was removed leaves its last message at the broker.
        for presence in fleet.screens where fleet.ownBroker == nil || listed[presence.address] != nil {
            var record = listed[presence.address]?.record ?? ScreenRecord(address: presence.address, name: "")
            let hasCaughtUp = presence.report?.lastCommand == record.commands.last?.id
            let newName = hasCaughtUp ? nil : record.commands.first { $0.kind == .name }?.value
            record.name = newName ?? presence.name
            // With no broker, nothing is reaching any screen, whatever each last said.
            listed[presence.address] = ListedScreen(
                record: record, presence: presence, report: presence.report,
                isOnline: presence.isOnline && fleet.fault == nil)
        }
        var here = listed.removeValue(forKey: .here) ?? ListedScreen(record: ScreenRecord(address: .here, name: ""))
        here.record.name = settings.screenName
        let others = listed.values.sorted {
            ($0.isOnline ? 1 : 0, $0.record.name, $0.record.address.description)
                < ($1.isOnline ? 1 : 0, $1.record.name, $1.record.address.description)
        }
        return (console.kiosk.hasWall ? [here] : []) + others
    }

    /// The hub passes a command on from its database, so that a screen which is off gets it later.
    func send(_ command: ScreenCommand, to screens: [ListedScreen]) throws {
        if screens.contains(where: { $0.record.address == .here }) { console.kiosk.command(command) }
        let others = screens.filter { $0.record.address != .here && ($0.isOnline || !command.kind.isMomentary) }.map(
            \.record)
        guard !others.isEmpty else { return }
        try store.change(others) { $0.commands = $0.commands.adding(command) }
        console.kiosk.clubChanged()
    }

    func todaysMatches() -> [Match] {
        console.kiosk.data().map { $0.todaysMatches(at: $0.time(at: console.time.now())) } ?? []
    }

    /// A match that is over cannot be pinned, but may still be `pinned`.
    func pinChoices(keeping pinned: String) -> [WebForm.Choice] {
        let wording = wording
        let matches = todaysMatches().filter { $0.status.isOpen || $0.id.rawValue == pinned }
        return [("", words.noMatchPinned)]
            + matches.sorted { $0.kickoff < $1.kickoff }.map { match in
                (match.id.rawValue, "\(wording.time(of: match, in: calendar)) \(wording.title(of: match))")
            }
    }
}

extension ClubStore {
    /// Changes screens as they are stored now, so that neither of two phones undoes the other, nor a removal.
    func change(_ screens: [ScreenRecord], _ change: (inout ScreenRecord) -> Void) throws {
        try write { records in
            let stored = Dictionary(try records.screens().map { ($0.address, $0) }) { $1 }
            for screen in screens where stored[screen.address] != nil || screen.passwordHash == nil {
                var record = stored[screen.address] ?? screen
                record.name = screen.name
                change(&record)
                try records.save(record)
            }
        }
    }
}
