import Console
import Core
import FoundationEssentials
import Providers
import Settings
import Storage

/// Backs up and restores the databases together with the settings.
struct BackupService {
    private let settings: Settings
    private let source: SettingsSource
    private let paths: DataPaths
    private let clock: AppClock

    init(_ dependencies: Dependencies) {
        settings = dependencies.settings
        source = dependencies.settingsStore.source
        paths = dependencies.configuration.paths
        clock = dependencies.clock
    }

    /// Keys are left out, so that a backup can be handed round, and so is the data folder, which is this machine's.
    var settingValues: Backup.SettingValues {
        let rows = Self.rowsInFile(settings)
        let values = rows.filter { $0.shape != .secret }.map {
            ($0.name, $0.givenText(in: settings).isEmpty ? "" : $0.text(in: settings))
        }
        let keys = rows.filter { $0.shape == .secret && !$0.text(in: settings).isEmpty }.map(\.name)
        return Backup.SettingValues(values: Dictionary(uniqueKeysWithValues: values), omittedKeys: keys)
    }

    /// The nightly ones, after the one that would undo the last restore.
    var kept: [Console.KeptBackup] {
        let nightly = NightlyBackups(in: paths).all.map {
            Console.KeptBackup(path: $0.path, occasion: .nightly($0.day))
        }
        return [restore.lastReplaced].compactMap { $0.map { .init(path: $0, occasion: .beforeLastRestore) } } + nightly
    }

    func write(to path: String) throws {
        for warning in try Backup.write(to: path, from: paths.folder, settings: settingValues) { Log.write(warning) }
    }

    /// A new backup, which is gone from the disk once the file is released.
    func temporaryFile() throws -> OpenFile {
        let lock = try paths.lockBackups()
        defer { lock.unlock() }
        let path = "\(paths.backups)/\(UUID()).tmp"
        defer { try? FileManager.default.removeItem(atPath: path) }
        try write(to: path)
        return try OpenFile(path: path)
    }

    /// `before` is the path of a backup of what was replaced.
    func restore(from path: String) throws -> (restored: Console.RestoreReport, before: String) {
        completeInterruptedRestore()
        let backup = try Backup(reading: path)
        let saved = try backup.settings()
        // Settings that cannot be used are refused before anything is touched.
        var file = try source.file(isRequired: false) ?? SettingsFile(path: source.path)
        let restored = try apply(saved, to: &file)
        let outcome = try run(backup, applying: saved)

        let needed = Set(saved.omittedKeys + ProviderChoice(restored).keys.map(\.name) + restored.fleetKeys)
        let missing = restored.definitions.rows.filter { needed.contains($0.name) && $0.text(in: restored).isEmpty }
        return (Console.RestoreReport(keptClub: outcome.keptClub, missingKeys: missing.map(\.name)), outcome.before)
    }

    /// The slips and the settings stay as they are.
    func restoreClub(from path: String) throws {
        _ = try run(Backup(reading: path), onlyClub: true, applying: Backup.SettingValues())
    }

    /// Returns whether there was one.
    @discardableResult
    func completeInterruptedRestore() -> Bool {
        do {
            guard try restore.completeInterrupted() else { return false }
            Log.write("completed a restore that had been interrupted")
            return true
        } catch {
            Log.write("a restore was interrupted, and cannot be completed: \(error)")
            return false
        }
    }

    private func run(_ backup: Backup, onlyClub: Bool = false, applying saved: Backup.SettingValues) throws
        -> Restore.Outcome
    {
        // A backup with no settings changes none, so the one that undoes this names those that are not set now.
        let current = settingValues
        let unset = saved.values.mapValues { _ in "" }
        let undoing = current.values.isEmpty ? .init(values: unset, omittedKeys: current.omittedKeys) : current
        return try restore.run(
            backup, onlyClub: onlyClub, settings: Restore.SettingsChange(path: absoluteSettingsPath, settings: saved),
            current: undoing, at: clock.now().date, willCommit: DataFolderOwner.restoreOwnership)
    }

    private var absoluteSettingsPath: String { URL(filePath: source.path).resolvingSymlinksInPath().path }

    private var restore: Restore {
        Restore(in: paths) { change in
            // The path comes from the data folder, so it must not choose which file a command run as root writes to.
            guard change.path == absoluteSettingsPath, !change.settings.values.isEmpty else { return }
            _ = try SettingsFile.change(at: source.path) { file throws(SettingsError) in
                try apply(change.settings, to: &file)
            }
        }
    }

    /// Keys and comments stay, and a line with a mistake becomes a comment. Returns the settings that are then in force.
    private func apply(_ saved: Backup.SettingValues, to file: inout SettingsFile) throws(SettingsError) -> Settings {
        file.commentOutMistakes(among: source.definitions)
        let old = try Settings(source.definitions, file: file)
        for row in Self.rowsInFile(old) where row.shape != .secret && saved.values[row.name] == nil {
            try file.set(row.name, to: "", among: source.definitions)
        }
        for (name, value) in saved.values.sorted(by: <) { try file.set(name, to: value, among: source.definitions) }
        return try source.settings(with: file)
    }

    private static func rowsInFile(_ settings: Settings) -> [any SettingRow] {
        settings.definitions.rows.filter { row in
            guard case .file = settings.origin(of: row) else { return false }
            return row.name != Setting.dataFolder.name
        }
    }
}

extension Settings {
    fileprivate var fleetKeys: [String] { self[.brokerUsername] == nil ? [] : [Setting.brokerPassword.name] }
}
