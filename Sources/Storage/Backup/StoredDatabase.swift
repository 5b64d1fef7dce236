import FoundationEssentials
import Glibc

/// The databases that a backup can hold. Theirs are the only names that a restore ever writes to.
enum StoredDatabase: String, CaseIterable {
    // A restore holds each one's lock from its turn until the end, so the kiosk's own comes last.
    case demoClub = "demo-club.sqlite"
    case club = "club.sqlite"
    case demoKiosk = "demo.sqlite"
    case kiosk = "isport.sqlite"

    var isClub: Bool { self == .club || self == .demoClub }
    var migrations: [String] { isClub ? ClubSchema.migrations : Schema.migrations }

    func path(in folder: String) -> String { "\(folder)/\(rawValue)" }

    func exists(in folder: String) -> Bool { FileManager.default.fileExists(atPath: path(in: folder)) }

    /// How it is damaged or lost; nil if it is whole, or was never there.
    func damage(in folder: String) throws(StorageError) -> StorageError? {
        let path = path(in: folder)
        do throws(StorageError) {
            var file = stat()
            if isClub {
                try ClubFile(path: path).check()
            } else if stat(path, &file) == 0 {
                guard file.st_size > 0 else { return StorageError(description: "\(path) is empty", cause: .damage) }
                try KioskDatabase.check(path: path)
            }
            return nil
        } catch {
            guard error.cause != .temporary else { throw error }
            return error.cause == .damage ? error : nil
        }
    }
}
