/// The database's history. `PRAGMA user_version` counts the steps that a file has been through.
enum Schema {
    /// Only ever add to this list: files in use have run the earlier steps as they stand.
    static let migrations: [String] = [
        """
        CREATE TABLE slip (
            id INTEGER PRIMARY KEY,
            stake_cents INTEGER NOT NULL
        );
        CREATE TABLE leg (
            slip INTEGER NOT NULL REFERENCES slip (id),
            position INTEGER NOT NULL,
            match_id TEXT NOT NULL,
            home TEXT NOT NULL,
            away TEXT NOT NULL,
            league_id TEXT NOT NULL,
            league TEXT NOT NULL,
            country TEXT,
            kickoff TEXT NOT NULL,
            market TEXT NOT NULL,
            pick TEXT NOT NULL,
            fractional_price TEXT NOT NULL,
            bookmaker TEXT NOT NULL,
            PRIMARY KEY (slip, position)
        );
        CREATE TABLE last_good (
            topic TEXT NOT NULL,
            part TEXT NOT NULL,
            period TEXT NOT NULL,
            origin TEXT NOT NULL,
            confirmed TEXT NOT NULL,
            update_json TEXT NOT NULL,
            PRIMARY KEY (topic, part, period)
        );
        """,
        // Slip 1 is the one on the kiosk; any other id is a saved slip's code.
        """
        ALTER TABLE slip ADD COLUMN bonus_percent TEXT;
        ALTER TABLE slip ADD COLUMN system TEXT;
        ALTER TABLE slip ADD COLUMN left_at TEXT;
        ALTER TABLE slip ADD COLUMN is_unclaimed INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE leg ADD COLUMN line TEXT;
        ALTER TABLE leg ADD COLUMN state TEXT NOT NULL DEFAULT 'waiting';
        ALTER TABLE leg ADD COLUMN home_goals INTEGER;
        ALTER TABLE leg ADD COLUMN away_goals INTEGER;
        """,
        "ALTER TABLE leg ADD COLUMN is_time_known INTEGER NOT NULL DEFAULT 1;",
        "ALTER TABLE slip ADD COLUMN token TEXT; CREATE INDEX slip_by_token ON slip (token) WHERE token NOT NULL;",
        "ALTER TABLE leg ADD COLUMN house_rule TEXT;",
    ]

    /// Brings a database up to date, all steps or none. One from a newer version is refused untouched.
    static func migrate(_ database: Database, through steps: [String] = migrations) throws(StorageError) {
        guard try version(of: database, knowing: steps.count) < steps.count else { return }
        // The log makes a commit survive `kill -9` without waiting for the disk, and lets commands read meanwhile.
        try database.execute(script: "PRAGMA journal_mode = WAL")
        try database.transaction { () throws(StorageError) in
            // Another process may have got here first.
            for step in steps.dropFirst(try version(of: database, knowing: steps.count)) {
                try database.execute(script: step)
            }
            try database.execute(script: "PRAGMA user_version = \(steps.count)")
        }
    }

    static func version(of database: Database, knowing newest: Int) throws(StorageError) -> Int {
        let version = try database.run("PRAGMA user_version").first?[0].flatMap { Int($0) } ?? 0
        guard (0...newest).contains(version) else {
            throw StorageError(
                description:
                    "\(database.path) was written by a newer iSport (format \(version); this one reads up to \(newest))",
                cause: .newerFormat
            )
        }
        return version
    }
}
