import Core
import FoundationEssentials
import Glibc

/// The club's pictures for one nightly backup, in a folder beside it.
///
/// They are most of a club's size and never change, so each is written once, and linked from then on.
struct NightlyPictures {
    let folder: String

    init(ofBackup path: String) { folder = "\(path).pictures" }

    /// Writes about `bytes` at most. The pictures that do not fit are left for later nights.
    func save(from club: Database, linkingTo earlier: NightlyPictures?, writingAtMost bytes: Int) throws {
        var left = bytes
        for id in try club.run("SELECT id FROM picture ORDER BY rowid DESC").compactMap({ $0[0] }) {
            mkdir(folder, 0o700)
            if let earlier, link(earlier.path(of: id), path(of: id)) == 0 { continue }
            guard left > 0, let jpeg = try Self.jpeg(id, in: club) else { continue }
            try jpeg.write(to: URL(filePath: path(of: id)), options: .atomic)
            left -= jpeg.count
        }
    }

    /// Fills in the pictures that a copy of the club has only by their ids. One that is nowhere to be had is removed.
    func restore(into club: Database, orFrom livePath: String) throws {
        let ids = try club.run("SELECT id FROM picture WHERE length(jpeg) = 0").compactMap { $0[0] }
        let live = ids.isEmpty ? nil : try? Database(path: livePath, isReadOnly: true)
        try club.transaction { () throws(StorageError) in
            for id in ids {
                let jpeg =
                    FileManager.default.contents(atPath: path(of: id)) ?? live.flatMap { try? Self.jpeg(id, in: $0) }
                if let jpeg {
                    try club.run("UPDATE picture SET jpeg = ?2 WHERE id = ?1", [id], blob: jpeg)
                } else {
                    try club.run("DELETE FROM picture WHERE id = ?", [id])
                }
            }
        }
    }

    private func path(of id: String) -> String { "\(folder)/\(id.fingerprint).jpg" }

    private static func jpeg(_ id: String, in club: Database) throws(StorageError) -> Data? {
        try club.blob("SELECT jpeg FROM picture WHERE id = ?", [id])
    }
}
