import FoundationEssentials

/// What outlasts a restart: the slip and the last good data. Use each instance from one thread at a time.
package final class Store {
    let database: Database

    /// Opens the database at `path`, creating or migrating it as needed.
    package init(path: String) throws(StorageError) {
        let folder = URL(filePath: path).deletingLastPathComponent()
        guard (try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)) != nil else {
            throw StorageError(description: "cannot create the folder \(folder.path)")
        }
        database = try Database(path: path)
        try Schema.migrate(database)
        try database.execute(script: "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -256")
    }

    /// Whether there is neither data from a provider nor a leg on the slip.
    ///
    /// The list of leagues does not count, as one provider's is built in.
    package func isEmpty() throws(StorageError) -> Bool {
        try database.run("SELECT 1 FROM last_good WHERE topic <> 'leagues' UNION ALL SELECT 1 FROM leg LIMIT 1").isEmpty
    }
}
