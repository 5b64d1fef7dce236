import Core
import FoundationEssentials
import Sport
import Updates

extension KioskDatabase {

    /// The last good updates of a kind, each dated when it was last confirmed.
    ///
    /// `origin` names the provider and choices that they came from, so that other settings never show them.
    /// One that cannot be read counts as absent, since the next reply replaces it.
    package func lastGood(_ kind: DataKind, origin: String) throws(StorageError) -> [Update] {
        try lastGood(kind, where: "origin = ?", origin)
    }

    func lastGood(_ kind: DataKind, withOriginPrefix prefix: String) throws(StorageError) -> [Update] {
        try lastGood(kind, where: "instr(origin, ?) = 1", prefix)
    }

    /// One of the day's matches, under whatever settings it was stored.
    func lastGoodMatch(_ id: MatchID) throws(StorageError) -> Match? {
        try lastGood(.matches, where: "instr(update_json, ?)", id.rawValue).flatMap(\.content.matches).first {
            $0.id == id
        }
    }

    private func lastGood(_ kind: DataKind, where condition: String, _ value: String) throws(StorageError) -> [Update] {
        try database.run(
            "SELECT update_json, confirmed FROM last_good WHERE topic = ? AND \(condition)", [kind.rawValue, value]
        ).compactMap { row in
            guard let json = row[0], var update = try? JSONDecoder().decode(Update.self, from: Data(json.utf8)),
                update.version == Update.currentVersion
            else { return nil }
            update.date = row[1].flatMap(Date.init(iso8601:)) ?? update.date
            return update
        }
    }

    /// Saves an update that holds data, or notes the time at which an `unchanged` one confirmed it.
    ///
    /// Returns about how many bytes that sends to the disk: each page goes to the log and later to the database.
    @discardableResult
    package func save(_ update: Update, origin: String) throws(StorageError) -> Int {
        guard update.content.fault == nil else { return 0 }
        let columns = [update.date.iso8601, update.kind.rawValue, update.key.part, update.key.period, origin]
        guard update.content != .unchanged else {
            try database.run(
                "UPDATE last_good SET confirmed = ? WHERE topic = ? AND part = ? AND period = ? AND origin = ?", columns
            )
            return 16 << 10
        }
        guard update.content != .withdrawn else {
            try database.run(
                "DELETE FROM last_good WHERE topic = ? AND part = ? AND period = ? AND origin = ?",
                Array(columns.dropFirst()))
            return 16 << 10
        }
        guard let json = try? update.storedJSON() else {
            throw StorageError(description: "cannot encode \(update.kind)")
        }

        try database.transaction { () throws(StorageError) in
            try database.run(
                "INSERT OR REPLACE INTO last_good (confirmed, topic, part, period, origin, update_json) VALUES (?, ?, ?, ?, ?, ?)",
                columns + [String(decoding: json, as: UTF8.self)])
            try database.run(
                "DELETE FROM last_good WHERE topic = ? AND confirmed < ?",
                [update.kind.rawValue, (update.date - update.kind.lifetime).iso8601])
        }
        return 2 * json.count + (24 << 10)
    }
}
