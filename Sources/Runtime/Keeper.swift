import Betting
import Dispatch
import FoundationEssentials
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
    let slip: Slip

    init(_ setup: Setup) {
        self.setup = setup
        do {
            let store = try Store(path: setup.databasePath)
            slip = try store.slip()
            self.store = store
        } catch {
            Log.write("\(error); nothing will be saved")
            slip = Slip()
        }
    }

    /// Reads the slip without creating a database for it.
    package static func storedSlip(at path: String) throws -> Slip {
        FileManager.default.fileExists(atPath: path) ? try Store(path: path).slip() : Slip()
    }

    static func holdsNothing(at path: String) -> Bool {
        !FileManager.default.fileExists(atPath: path) || (try? Store(path: path).isEmpty()) == true
    }

    var isWorking: Bool { store != nil }

    func lastGood() -> [Update] {
        setup.topics.flatMap { (try? store?.lastGood($0, origin: setup.origin(of: $0))) ?? [] }
    }

    /// Writes before returning, so that no change is shown that a `kill -9` could lose.
    func save(_ slip: Slip) -> Bool {
        do {
            try store?.save(slip)
            return isWorking
        } catch {
            Log.write("\(error)")
            return false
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
