import Football
import FoundationEssentials
import Updates

extension Store {
    /// The last good update on a topic, dated when it was last confirmed.
    ///
    /// `origin` names the provider and choices that it came from, so that other settings never show it.
    /// One that cannot be read counts as absent, since the next reply replaces it.
    package func lastGood(_ topic: Topic, origin: String) throws(StorageError) -> Update? {
        let rows = try database.run(
            "SELECT update_json, confirmed FROM last_good WHERE topic = ? AND origin = ?", [topic.rawValue, origin])
        guard let row = rows.first, let json = row[0],
            var update = try? JSONDecoder().decode(Update.self, from: Data(json.utf8)),
            update.version == Update.currentVersion
        else { return nil }
        update.date = row[1].flatMap(Date.init(iso8601:)) ?? update.date
        return update
    }

    /// Keeps an update that holds data, or notes the time at which an `unchanged` one confirmed it.
    package func keep(_ update: Update, origin: String) throws(StorageError) {
        let key = [update.date.iso8601, update.topic.rawValue, origin]
        switch update.content {
        case .failed:
            return
        case .unchanged:
            try database.run("UPDATE last_good SET confirmed = ? WHERE topic = ? AND origin = ?", key)
        case .matches, .odds, .predictions, .missingLeagues, .stories:
            guard let json = try? JSONEncoder().encode(update) else {
                throw StorageError(description: "cannot encode \(update.topic)")
            }
            try database.run(
                "INSERT OR REPLACE INTO last_good (confirmed, topic, origin, update_json) VALUES (?, ?, ?, ?)",
                key + [String(decoding: json, as: UTF8.self)])
        }
    }
}
