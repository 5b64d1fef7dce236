import Core
import Fleet
import FoundationEssentials
import Kiosk
import Layout
import Polling
import Settings
import Storage

/// The meaning of the options that commands share.
extension Arguments {
    private var environment: [String: String] { ProcessInfo.processInfo.environment }
    private var folders: Folders { Folders(environment: environment) }

    /// The settings file in use, or the one that `config set` would create.
    var settingsPath: String { self[.config] ?? folders.existingSettingsFile ?? folders.userSettingsFile }

    /// One named by `--config` must exist unless it is `optional`.
    func settingsFile(optional: Bool = false) throws -> SettingsFile? {
        try SettingsSource(definitions: .all, path: settingsPath).file(isRequired: has(.config) && !optional)
    }

    /// With `--unattended`, a mistake in the settings file falls back on the last good copy.
    func dependencies(fileIsOptional: Bool = false, overriding overrides: [String] = [], isHubCommand: Bool = false)
        throws
        -> Dependencies
    {
        do {
            let app = try afterAnyRestore {
                try dependencies(
                    with: settingsFile(optional: fileIsOptional), overriding: overrides, isHubCommand: isHubCommand)
            }
            if app.isUnattended { try app.configuration.checkLeagues() }
            return app
        } catch let mistake as SettingsError where has(.unattended) {
            let copy = DataPaths(folder: self[.dataFolder] ?? folders.data).lastGoodSettings
            guard let file = try? SettingsFile.read(path: copy),
                let app = try? dependencies(
                    with: file, isFileValid: false, overriding: overrides, isHubCommand: isHubCommand)
            else { throw mistake }
            Log.write("\(mistake); starting with the last good settings")
            return app
        }
    }

    /// For the commands that put things right. The lines of the settings file that have a mistake are left out.
    func dependenciesDespiteMistakes(fileIsOptional: Bool = false) throws
        -> (app: Dependencies, mistakes: [SettingsFile.Mistake])
    {
        var mistakes: [SettingsFile.Mistake] = []
        let app = try afterAnyRestore {
            var file = try settingsFile(optional: fileIsOptional)
            mistakes = file?.commentOutMistakes(among: .all) ?? []
            return try dependencies(with: file)
        }
        if !has(.dataFolder), app.settings[.dataFolder] == nil,
            let mistake = mistakes.first(where: { $0.mayConcern(Setting.dataFolder.name) })
        {
            throw SettingsError("\(mistake). That line may say where the data is: correct it, or give --data-dir")
        }
        return (app, mistakes)
    }

    /// Completes a restore that was interrupted, so that no command sees half of one.
    private func afterAnyRestore(_ make: () throws -> Dependencies) throws -> Dependencies {
        let app = try make()
        return BackupService(app).completeInterruptedRestore() ? try make() : app
    }

    func dependencies(
        with file: SettingsFile?, isFileValid: Bool = true, overriding overrides: [String] = [],
        isHubCommand: Bool = false
    )
        throws -> Dependencies
    {
        let start = try startTime()
        let speed = try value(.speed, expected: "a whole number from 1 to 65535") {
            UInt16($0).flatMap { $0 > 0 ? Double($0) : nil }
        }
        let source = SettingsSource(
            definitions: .all, path: settingsPath, environment: environment, overrides: all(.set) + overrides)
        let settings = try source.settings(with: file)
        let paths = DataPaths(folder: self[.dataFolder] ?? settings[.dataFolder] ?? folders.data)
        DataFolderOwner.remember(folder: paths.folder)

        let demo: Kiosk.Options.Demo? = has(.demo) ? .asked : nil
        let store = SettingsStore(
            settings, from: source, hasFile: file != nil, isFileValid: isFileValid,
            lastGoodPath: has(.unattended) ? paths.lastGoodSettings : nil
        ) { new, names throws(SettingsError) in
            try Configuration(settings: new, paths: paths, demo: demo, isHubCommand: isHubCommand).check(saving: names)
        }
        if !isHubCommand, demo == nil { store.inherit(SavedFromHub(in: paths).settings) }
        return Dependencies(
            configuration: Configuration(settings: store.current, paths: paths, demo: demo, isHubCommand: isHubCommand),
            settingsStore: store,
            hubClock: HubClockSync(correcting: .system(startingAt: start, speed: speed ?? 1), followsHub: start == nil),
            isUnattended: has(.unattended), quotas: QuotaCounter(savingIn: paths))
    }

    /// `--now`, to the second.
    func startTime() throws -> Date? {
        try value(.now, expected: "a time with its zone, such as 2019-01-12T19:30:00Z", read: Date.init(iso8601:))
    }

    func size(_ option: Option) throws -> PixelSize? {
        try value(option, expected: "a size from 320x320 to 7680x7680, such as 1280x720") { text in
            let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
            return sides.count == 2 && sides.allSatisfy((320...7680).contains)
                ? PixelSize(width: sides[0], height: sides[1]) : nil
        }
    }

    func screen(_ option: Option, under settings: Settings) throws -> Screen? {
        let names = Screen.allCases.map(\.rawValue).joined(separator: ", ")
        let screen = try value(option, expected: "one of \(names)", read: Screen.init(rawValue:))
        if let screen, !Kiosk.Options(settings).allows(screen) {
            throw UsageError("there is no \(screen.rawValue) screen while betting.mode is off")
        }
        return screen
    }
}
