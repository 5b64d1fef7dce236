import Console
import Core
import FoundationEssentials
import Settings

enum BackupCommand: Subcommand {
    static let name = "backup"
    static let summary = "Copy the stored data and the settings, without keys, to one file; the kiosk may be running"
    static let operands = ["FILE"]
    static let options: [Option] = []

    static func run(_ arguments: Arguments) throws {
        let (app, mistakes) = try arguments.dependenciesDespiteMistakes()
        for mistake in mistakes { Log.write("\(mistake); that line is left out") }
        // The usual folder is made by the first run, and until then there are only settings to save.
        let isNamed = arguments.has(.dataFolder) || app.settings[.dataFolder] != nil
        if isNamed || !app.settingsStore.hasFile,
            !FileManager.default.fileExists(atPath: app.configuration.paths.folder)
        {
            throw Failure("there is no data folder \(app.configuration.paths.folder), so no backup was made")
        }
        try BackupService(app).write(to: arguments.operands[0])
        Log.write("backed up \(app.configuration.paths.folder) to \(arguments.operands[0])")
    }
}

enum RestoreCommand: Subcommand {
    static let name = "restore"
    static let summary = "Bring a backup back, keeping what it replaces; the kiosk may be running"
    static let operands = ["FILE"]
    static let options: [Option] = []

    static func run(_ arguments: Arguments) throws {
        let (app, mistakes) = try arguments.dependenciesDespiteMistakes(fileIsOptional: true)
        for mistake in mistakes { Log.write("\(mistake); going on without that line") }
        let (restored, before) = try BackupService(app).restore(from: arguments.operands[0])
        Log.write("restored; what was there before is in \(before)")
        if restored.keptClub { Log.write("that backup has no administrator, so the accounts and the club were kept") }
        for key in restored.missingKeys {
            Log.write("a backup holds no keys, so type this again: isport config set \(key) …")
        }
    }
}
