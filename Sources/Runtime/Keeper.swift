import Betting
import Dispatch
import FoundationEssentials
import Kiosk
import Storage
import Updates

/// The kiosk's dealings with its database. Failures are logged and survived: scores matter more than storing them.
package final class Keeper {
    /// A connection for the queue alone, so that encoding a day's matches never holds up the screen.
    private final class Background: @unchecked Sendable {
        let queue = DispatchQueue(label: "isport.storage")
        var store: Store?
        var hasComplained = false
    }

    private let setup: Setup
    private let background = Background()
    /// Nil when the database or the slip in it could not be read; it is then left as it is.
    private var store: Store?
    let desk: Desk

    init(_ setup: Setup) {
        self.setup = setup
        do {
            let store = try Store(path: setup.databasePath)
            desk = try Desk(slip: store.slip(), lastUsed: store.slipDate(), unclaimed: store.unclaimedSlips())
            self.store = store
        } catch {
            Log.write("\(error); nothing will be saved")
            desk = Desk()
        }
    }

    /// Reads the kiosk's slip, or a saved one, without creating a database for it.
    package static func storedSlip(at path: String, code: SlipCode? = nil) throws -> Slip? {
        let store = FileManager.default.fileExists(atPath: path) ? try Store(path: path) : nil
        return if let code { try store?.savedSlip(code)?.slip } else { try store?.slip() ?? Slip() }
    }

    static func holdsNothing(at path: String) -> Bool {
        !FileManager.default.fileExists(atPath: path) || (try? Store(path: path).isEmpty()) == true
    }

    var isWorking: Bool { store != nil }

    func lastGood() -> [Update] {
        setup.topics.flatMap { (try? store?.lastGood($0, origin: setup.origin(of: $0))) ?? [] }
    }

    /// Writes before returning, so that no change is shown that a `kill -9` could lose.
    func save(_ slip: Slip, lastUsed: Date?) -> Bool { attempt { try $0.save(slip, lastUsed: lastUsed) } != nil }

    func putAway(_ slip: Slip, isUnclaimed: Bool) -> SavedSlip? {
        attempt { try $0.putAway(slip, isUnclaimed: isUnclaimed, at: setup.time.now().date) }
    }

    func savedSlip(_ code: SlipCode) -> SavedSlip? { attempt { try $0.savedSlip(code) } ?? nil }

    private func attempt<Value>(_ work: (Store) throws -> Value) -> Value? {
        do {
            return try store.map(work)
        } catch {
            Log.write("\(error)")
            return nil
        }
    }

    /// The demo's data is never stored, as it is always to hand.
    func keep(_ update: Update) {
        guard isWorking, !setup.isDemo else { return }
        background.queue.async { [background, setup] in
            do {
                if background.store == nil { background.store = try Store(path: setup.databasePath) }
                try background.store?.keep(update, origin: setup.origin(of: update.topic))
                background.hasComplained = false
            } catch {
                if !exchange(&background.hasComplained, with: true) { Log.write("\(error)") }
            }
        }
    }

    /// Waits for the writes under way.
    func finish() { background.queue.sync { background.store = nil } }
}
