import Core
import FoundationEssentials
import Updates

/// What has been spent of the providers' plans, which the kiosk and the commands all add to.
///
/// A file that cannot be read starts the counts again, and the providers' headers then put them right.
package struct QuotaFile: Sendable {
    private struct Entry: Codable {
        let name: String
        let count: QuotaCount
    }

    /// The counts that were changed longest ago are of days that are over.
    private static let mostEntries = 12

    private let paths: DataPaths

    package init(in paths: DataPaths) { self.paths = paths }

    package func count(named name: String) -> QuotaCount? { entries.first { $0.name == name }?.count }

    package func change(_ name: String, _ change: (QuotaCount?) -> QuotaCount) throws {
        try FileManager.default.createDirectory(atPath: paths.folder, withIntermediateDirectories: true)
        let lock = try FolderLock(paths.folder, waitingAtMost: .seconds(1))
        defer { lock.unlock() }
        let old = entries
        let new =
            old.filter { $0.name != name } + [Entry(name: name, count: change(old.first { $0.name == name }?.count))]
        try JSONEncoder().encode(Array(new.suffix(Self.mostEntries))).write(
            to: URL(filePath: paths.quotas), options: .atomic)
    }

    private var entries: [Entry] {
        let read = FileManager.default.contents(atPath: paths.quotas).flatMap {
            try? JSONDecoder().decode([Entry].self, from: $0)
        }
        return (read ?? []).filter { entry in
            ([entry.count.limit, entry.count.used] + entry.count.usedByDay.values).allSatisfy(
                (0...Int(Int32.max)).contains)
        }
    }
}
