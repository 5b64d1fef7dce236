import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// The kiosk's database, with recovery. Failures are logged and survived: scores matter more than storing them.
package final class KioskStore {
    package struct Location: Sendable {
        let path: String
        /// Names the settings that a kind of data came from, so that other settings never show it.
        let origin: @Sendable (DataKind) -> String

        package init(path: String, origin: @escaping @Sendable (DataKind) -> String) {
            self.path = path
            self.origin = origin
        }
    }

    private static let secondsBetweenRetries: TimeInterval = 30

    private let location: Location
    private let clock: AppClock
    private let writer: UpdateWriter
    /// Nil while it cannot be opened.
    private var database: KioskDatabase?
    private var failure: StorageError?
    private var isFailureLogged = false
    /// The slip on the screen, while that is ahead of the stored one.
    private var unsaved: (slip: Slip, lastUsed: Date?)?
    private var nextRetry: TimeInterval = 0

    package init(at location: Location, clock: AppClock) {
        self.location = location
        self.clock = clock
        writer = UpdateWriter(at: location, clock: clock)
        attempt { database throws(StorageError) in try database.checkIntegrity() }
    }

    package var isWorking: Bool { failure == nil && writer.failure == nil }

    package func slips() -> StoredSlips {
        guard let reader, let slip = try? reader.slip() else { return StoredSlips() }
        return StoredSlips(
            current: slip, lastUsed: try? reader.slipDate(), unclaimed: (try? reader.unclaimedSlips()) ?? [])
    }

    package func lastGood(_ kinds: Set<DataKind>) -> [Update] { location.lastGood(Array(kinds), in: reader) }

    package func lastGoodMatch(_ id: MatchID) -> Match? { try? reader?.lastGoodMatch(id) }

    package func savedSlip(_ code: SlipCode) -> SavedSlip? { try? reader?.savedSlip(code) }

    package func savedSlip(token: UUID) -> SavedSlip? { try? reader?.savedSlip(token: token) }

    /// Writes before returning, so that no change is shown that a `kill -9` could lose.
    package func save(_ slip: Slip, lastUsed: Date?) {
        attempt { database throws(StorageError) in try database.save(slip, lastUsed: lastUsed) }
        unsaved = failure == nil ? nil : (slip, lastUsed)
    }

    package func archive(_ slip: Slip, isUnclaimed: Bool) -> SavedSlip? {
        attempt { database throws(StorageError) in
            try database.archive(slip, isUnclaimed: isUnclaimed, at: clock.now().date)
        }
    }

    /// Writes in the background. A database that is damaged or too new is left alone.
    package func save(_ updates: [Update]) {
        guard failure == nil || failure?.cause == .temporary else { return }
        for update in updates { writer.save(update) }
    }

    /// Tries again now and then after a failure, since a disk can be cleared or mounted again.
    package func retryIfFailed() {
        defer { logChangeOfState() }
        let time = clock.now().uptime
        guard !isWorking, time >= nextRetry else { return }
        nextRetry = time + Self.secondsBetweenRetries
        if let damage = writer.failure, damage.cause == .damage { try? replaceDatabase(after: damage) }
        if let unsaved { save(unsaved.slip, lastUsed: unsaved.lastUsed) } else { attempt { _ in } }
    }

    /// Afterwards `isWorking` covers every write so far.
    package func waitForWrites() {
        writer.waitForWrites()
        logChangeOfState()
    }

    /// Writes whatever was being held back.
    package func close() { writer.close() }

    /// On a read-only disk, what is there can still be read.
    private var reader: KioskDatabase? { database ?? (try? KioskDatabase(readingOnly: location.path)) }

    /// Replaces a damaged database and tries once more. Any failure is left in `failure`.
    @discardableResult
    private func attempt<Value>(_ work: (KioskDatabase) throws(StorageError) -> Value) -> Value? {
        func run() throws(StorageError) -> Value {
            let open = if let database { database } else { try KioskDatabase(path: location.path) }
            database = open
            return try work(open)
        }
        do throws(StorageError) {
            failure = nil
            do { return try run() } catch {
                guard error.cause == .damage else { throw error }
                try replaceDatabase(after: error)
            }
            return try run()
        } catch {
            database = nil
            failure = error
            return nil
        }
    }

    private func replaceDatabase(after damage: StorageError) throws(StorageError) {
        writer.close()
        database = nil
        let replacement = try KioskDatabase.replacingDamaged(at: location.path, on: clock.now().date)
        database = replacement.database
        Log.write("\(damage); it is kept as \(replacement.oldPath), and a new one has the slips that could be read")
    }

    private func logChangeOfState() {
        let current = failure ?? writer.failure
        guard isFailureLogged != (current != nil) else { return }
        isFailureLogged = current != nil
        Log.write(current.map { "\($0); nothing is being saved" } ?? "saving works again")
    }
}

/// Reading for a command. None of these creates a database.
extension KioskStore.Location {
    package var isEmpty: Bool { !exists || (try? KioskDatabase(path: path).isEmpty()) == true }

    /// The kiosk's slip, or a saved one; nil when no slip has the code.
    package func slip(code: SlipCode?) throws -> Slip? {
        guard exists else { return code == nil ? Slip() : nil }
        let database = try (try? KioskDatabase(path: path)) ?? KioskDatabase(readingOnly: path)
        return if let code { try database.savedSlip(code)?.slip } else { try database.slip() }
    }

    package func lastGood(_ kinds: [DataKind]) -> [Update] {
        lastGood(kinds, in: try? KioskDatabase(readingOnly: path))
    }

    /// The same under any settings whose origin begins so.
    package func lastGood(_ kinds: [DataKind], withOriginPrefix prefix: String) -> [Update] {
        let database = try? KioskDatabase(readingOnly: path)
        return kinds.flatMap { (try? database?.lastGood($0, withOriginPrefix: prefix)) ?? [] }
    }

    fileprivate func lastGood(_ kinds: [DataKind], in database: KioskDatabase?) -> [Update] {
        kinds.flatMap { (try? database?.lastGood($0, origin: origin($0))) ?? [] }
    }

    private var exists: Bool { FileManager.default.fileExists(atPath: path) }
}
