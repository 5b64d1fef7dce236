import Dispatch
import Feeds
import Storage
import Synchronization
import Updates

/// Stores the last good data on a queue and a connection of its own, so that encoding it never holds up the screen.
final class Archivist: @unchecked Sendable {
    private let setup: Setup
    private let queue = DispatchQueue(label: "isport.storage")
    private let lastFailure = Mutex<StorageError?>(nil)
    // These two are touched only on the queue.
    private var store: Store?
    private var backlog = Backlog()

    init(_ setup: Setup) { self.setup = setup }

    /// Why the last write failed; nil if it did not.
    var failure: StorageError? { lastFailure.withLock { $0 } }

    func keep(_ update: Update) {
        queue.async {
            giveWayToTheScreen()
            self.backlog.add(update)
            // That nothing has changed is not worth a write of its own. It goes with the next.
            if update.content != .unchanged { self.flush(isEnding: false) }
        }
    }

    func settle() { queue.sync {} }

    /// Lets go of the database, after writing what is waiting unless it is damaged.
    func close() {
        queue.sync {
            if failure?.cause != .damage { flush(isEnding: true) }
            store = nil
            lastFailure.withLock { $0 = nil }
        }
    }

    private func flush(isEnding: Bool) {
        do {
            try backlog.flush(at: setup.time.now().uptime, isEnding: isEnding) { update in
                let store = try self.store ?? Store(path: setup.databasePath)
                self.store = store
                let bytes = try store.keep(update, origin: setup.origin(of: update.topic))
                lastFailure.withLock { $0 = nil }
                return bytes
            }
        } catch {
            // A connection made while the disk was read-only would stay so.
            store = nil
            lastFailure.withLock { $0 = error as? StorageError }
        }
    }
}
