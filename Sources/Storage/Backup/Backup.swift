import FoundationEssentials

/// One file that holds a copy of each database in a data folder, and the settings. It is itself an SQLite database.
package struct Backup {
    /// What a backup holds of the settings.
    package struct SettingValues: Equatable, Codable, Sendable {
        /// By name.
        package let values: [String: String]
        /// The names of the keys that were set, and left out.
        package let omittedKeys: [String]

        package init(values: [String: String] = [:], omittedKeys: [String] = []) {
            self.values = values
            self.omittedKeys = omittedKeys
        }
    }

    /// `iSpB`, which tells a backup from any other database.
    private static let applicationID = "1767075906"
    /// A backup may lack `omitted_key`.
    private static let format = [
        """
        CREATE TABLE file (name TEXT PRIMARY KEY, content BLOB NOT NULL);
        CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL);
        CREATE TABLE omitted_key (name TEXT PRIMARY KEY);
        """
    ]

    let archive: Database

    package init(reading path: String) throws(StorageError) {
        guard FileManager.default.fileExists(atPath: path) else {
            throw StorageError(description: "there is no file \(path)")
        }
        archive = try Database(path: path, isReadOnly: true)
        guard (try? archive.run("PRAGMA application_id")) == [[Self.applicationID]] else {
            throw StorageError(description: "\(path) is not an iSport backup, or is cut short")
        }
        try Schema.migrate(archive, through: Self.format)
        try archive.checkIntegrity()
    }

    package func settings() throws(StorageError) -> SettingValues {
        let values = try archive.run("SELECT name, value FROM setting").map { ($0[0] ?? "", $0[1] ?? "") }
        let keys = try archive.hasTable("omitted_key") ? archive.run("SELECT name FROM omitted_key ORDER BY name") : []
        return SettingValues(values: Dictionary(values) { first, _ in first }, omittedKeys: keys.compactMap { $0[0] })
    }

    func databases() throws(StorageError) -> [StoredDatabase] {
        let names = try archive.run("SELECT name FROM file")
        return StoredDatabase.allCases.filter { names.contains([$0.rawValue]) }
    }

    /// Copies the databases as they stand, whoever is writing to them, and returns a warning for each that is damaged.
    ///
    /// A damaged club is an error. Only an earlier backup is ever replaced, and never by one that holds less.
    @discardableResult
    package static func write(to path: String, from folder: String, settings: SettingValues) throws(StorageError)
        -> [String]
    {
        let files = FileManager.default
        let earlier = try? Backup(reading: path)
        guard earlier != nil || !files.fileExists(atPath: path) else {
            throw StorageError(description: "\(path) exists and is not an iSport backup; choose another name")
        }
        var damage: [StoredDatabase: StorageError] = [:]
        for database in StoredDatabase.allCases { damage[database] = try database.damage(in: folder) }
        if let error = damage[.club] { throw StorageError(description: "\(error); no backup was made", cause: .damage) }
        if let lacking = try earlier?.content(missingFrom: folder) {
            throw StorageError(
                description:
                    "\(path) holds \(lacking), and \(folder) has none; check the folder, or choose another name"
            )
        }

        let databases = StoredDatabase.allCases.filter { $0.exists(in: folder) && (damage[$0] == nil || $0 == .kiosk) }
        let draft = try draft(beside: path, of: databases, settings: settings) { database, copy throws(StorageError) in
            guard damage[database] != nil else { return try Database(path: database.path(in: folder)).copy(to: copy) }
            let rescued = try KioskDatabase(path: copy)
            if let old = try? KioskDatabase(readingOnly: database.path(in: folder)) { rescued.copySlips(from: old) }
        }
        var warnings = damage.map {
            "\($1), so " + ($0 == .kiosk ? "only the slips that could be read are saved" : "it is left out")
        }
        if damage[.kiosk] != nil, earlier != nil {
            let kept = files.unusedPath(like: "\(path).earlier")
            do { try files.moveItem(atPath: path, toPath: kept) } catch { throw .cannotWrite(kept) }
            warnings.append("the earlier backup is kept as \(kept)")
        }
        try draft.move(to: path)
        return warnings
    }

    /// What would be lost if a backup of `folder` replaced this one, in words.
    private func content(missingFrom folder: String) throws(StorageError) -> String? {
        let held = try databases()
        if let lacking = held.first(where: { [.club, .kiosk].contains($0) && !$0.exists(in: folder) }) {
            return lacking.rawValue
        }
        guard held.contains(.club), !ClubFile(path: StoredDatabase.club.path(in: folder)).hasBeenSetUp else {
            return nil
        }
        let club = try ScratchFile(beside: archive.path)
        try archive.extractFile(named: StoredDatabase.club.rawValue, to: club.path)
        return (try? ClubFile.hasAdministrator(Database(path: club.path))) == true ? "an administrator" : nil
    }

    /// A whole backup that has no name yet. `copy` fills an empty file with one of the databases.
    static func draft(
        beside path: String, of databases: [StoredDatabase], settings: SettingValues,
        copy: (StoredDatabase, _ path: String) throws(StorageError) -> Void
    ) throws(StorageError) -> ScratchFile {
        let draft = try ScratchFile(beside: path)
        let archive = try Database(path: draft.path)
        try archive.execute(script: "PRAGMA journal_mode = OFF")
        try archive.transaction { () throws(StorageError) in
            try archive.execute(
                script: "PRAGMA application_id = \(applicationID); PRAGMA user_version = \(format.count)")
            try archive.execute(script: format.joined())
            for (name, value) in settings.values {
                try archive.run("INSERT INTO setting VALUES (?, ?)", [name, value])
            }
            for name in settings.omittedKeys { try archive.run("INSERT INTO omitted_key VALUES (?)", [name]) }
            for database in databases {
                let file = try ScratchFile(beside: path)
                try copy(database, file.path)
                try archive.addFile(at: file.path, named: database.rawValue)
            }
        }
        return draft
    }
}
