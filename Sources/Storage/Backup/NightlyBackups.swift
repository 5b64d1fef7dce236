import Core
import FoundationEssentials

/// The few backups that the program keeps by itself, of what people made and not of what can be fetched again.
package struct NightlyBackups {
    package struct Entry: Equatable, Sendable {
        package let path: String
        package let day: Day
        /// Counts the backups, so that their order does not depend on the clock.
        fileprivate let number: Int
    }

    package static let keptCount: Int = 5
    /// Bytes that may be written for each night.
    static let allowance = 4 << 20

    private static let prefix = "nightly-"
    /// Messages are left out too, since a restore would send them again.
    private static let selections: [String: String] = Dictionary(
        uniqueKeysWithValues: ["last_good", "team", "standing", "fetch", "forecast", "outbox"].map {
            ($0, "SELECT * FROM source.\($0) WHERE false")
        } + [
            ("fixture", "SELECT * FROM source.fixture WHERE id IN (SELECT fixture FROM source.seen)"),
            ("picture", "SELECT id, activity, x'' FROM source.picture"),
        ])

    private let paths: DataPaths

    package init(in paths: DataPaths) { self.paths = paths }

    /// The newest first.
    package var all: [Entry] {
        let entries = names.filter { $0.hasPrefix(Self.prefix) && $0.hasSuffix(".backup") }.compactMap {
            name -> Entry? in
            let parts = name.dropFirst(Self.prefix.count).prefix { $0 != "." }.split(separator: "-", maxSplits: 1)
            guard parts.count == 2, let number = Int32(parts[0]), let day = Day(text: String(parts[1])) else {
                return nil
            }
            return Entry(path: "\(paths.backups)/\(name)", day: day, number: Int(number))
        }
        return entries.sorted { $0.number > $1.number }
    }

    /// One is due each day, or less often if the last took more than a night's allowance.
    package func isDue(on day: Day) -> Bool {
        guard let last = all.first else { return true }
        let nights = (Self.cost(ofBackup: last.path) + Self.allowance - 1) / Self.allowance
        return abs(day.days(since: last.day)) >= max(1, nights)
    }

    /// Adds one and removes the oldest. If a database is damaged it throws, and those from before the damage stay.
    package func make(on day: Day, settings: Backup.SettingValues) throws {
        let lock = try paths.lockBackups()
        defer { lock.unlock() }
        if let damage = try StoredDatabase.club.damage(in: paths.folder) { throw damage }
        let last = all.first
        let path = "\(paths.backups)/\(Self.prefix)\((last?.number ?? 0) + 1)-\(day).backup"
        removeAll(but: all)
        let databases = try [StoredDatabase.club, .kiosk].filter {
            try $0.exists(in: paths.folder) && $0.damage(in: paths.folder) == nil
        }
        let draft = try Backup.draft(beside: path, of: databases, settings: settings) {
            stored, copy throws(StorageError) in
            try Database(path: stored.path(in: paths.folder)).copy(to: copy, selecting: Self.selections)
        }
        if databases.contains(.club) {
            try NightlyPictures(ofBackup: path).save(
                from: Database(path: StoredDatabase.club.path(in: paths.folder)),
                linkingTo: last.map { NightlyPictures(ofBackup: $0.path) },
                writingAtMost: max(1, Self.allowance - Self.cost(ofBackup: draft.path)))
        }
        try draft.move(to: path)
        removeAll(but: all.prefix(Self.keptCount))
    }

    private var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: paths.backups)) ?? [] }

    /// Also removes what an interrupted backup has left.
    private func removeAll(but kept: some Sequence<Entry>) {
        let keptPaths = Set(kept.flatMap { [$0.path, NightlyPictures(ofBackup: $0.path).folder] })
        for name in names where name.hasPrefix(Self.prefix) || name.contains(ScratchFile.suffix) {
            let path = "\(paths.backups)/\(name)"
            if !keptPaths.contains(path) { try? FileManager.default.removeItem(atPath: path) }
        }
    }

    /// Each byte is written twice: to a database's copy, and then to the backup.
    private static func cost(ofBackup path: String) -> Int {
        2 * Int((try? FileManager.default.attributesOfItem(atPath: path)[.size] as? UInt64) ?? 0)
    }
}
