import Core

extension Console {
    /// Backups of the data and the settings. Each call may take as long as the disk does.
    package struct BackupClient: Sendable {
        /// A new one, which `isport restore` takes.
        let make: @Sendable () throws -> OpenFile
        /// Those on this machine, the newest first.
        let kept: @Sendable () -> [KeptBackup]
        let restore: @Sendable (KeptBackup) throws -> RestoreReport

        package init(
            make: @escaping @Sendable () throws -> OpenFile, kept: @escaping @Sendable () -> [KeptBackup],
            restore: @escaping @Sendable (KeptBackup) throws -> RestoreReport
        ) {
            self.make = make
            self.kept = kept
            self.restore = restore
        }
    }

    package struct RestoreReport: Sendable {
        /// The club stayed as it was, since the backup has none that was set up.
        package let keptClub: Bool
        /// The names of the keys that must be typed again.
        package let missingKeys: [String]

        package init(keptClub: Bool, missingKeys: [String]) {
            self.keptClub = keptClub
            self.missingKeys = missingKeys
        }
    }

    package struct KeptBackup: Sendable {
        package enum Occasion: Sendable {
            case nightly(Day)
            case beforeLastRestore
        }

        package let path: String
        let occasion: Occasion

        package init(path: String, occasion: Occasion) {
            self.path = path
            self.occasion = occasion
        }
    }
}
