import Core
import Providers
import Settings

enum ConfigListCommand: Subcommand {
    static let name = "config list"
    static let summary = "List every setting with the value in force; keys are hidden"
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let settings = try arguments.dependencies(fileIsOptional: true).settings
        let rows = SettingDefinitions.all.rows.map { row in
            let text = row.text(in: settings)
            return (
                name: row.name, value: row.shape == .secret && !text.isEmpty ? "(hidden)" : text,
                help: row.help.description
            )
        }
        try arguments.output(
            json: Dictionary(uniqueKeysWithValues: rows.map { ($0.name, $0.value) }),
            orText: TextTable(rows.map { [$0.name, $0.value, $0.help] }))
    }
}

enum ConfigGetCommand: Subcommand {
    static let name = "config get"
    static let summary = "Print the value in force for one setting"
    static let operands = ["KEY"]
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let value = try SettingDefinitions.all.row(named: arguments.operands[0]).text(
            in: arguments.dependencies(fileIsOptional: true).settings)
        print(arguments.has(.json) ? try value.jsonLine() : value)
    }
}

enum ConfigSetCommand: Subcommand {
    static let name = "config set"
    static let summary = "Change a setting in the settings file; an empty value restores the default"
    static let operands = ["KEY", "VALUE"]
    static let options: [Option] = []

    static func run(_ arguments: Arguments) throws {
        func set(in file: inout SettingsFile) throws(SettingsError) {
            try file.set(arguments.operands[0], to: arguments.operands[1], among: .all)
        }
        // A wrong value is refused before the file is locked, and with another status than a failure to write it.
        var trial = try arguments.settingsFile(optional: true) ?? SettingsFile(path: arguments.settingsPath)
        try set(in: &trial)
        // This completes an interrupted restore, which would otherwise undo the change later.
        _ = try? arguments.dependenciesDespiteMistakes(fileIsOptional: true)
        // A league that is known to be wrong would stop the kiosk at its next start.
        // Numbers are let through, as they may be apifootball's, set before the provider is.
        if arguments.operands[0].lowercased() == Setting.leagues.name,
            !arguments.operands[1].allSatisfy({ $0.isNumber || ", ".contains($0) })
        {
            let change = arguments.operands.joined(separator: "=")
            if let app = try? arguments.dependencies(fileIsOptional: true, overriding: [change]) {
                try ProviderChoice(app.settings).checkLeagues()
            }
        }
        do { try SettingsFile.change(at: arguments.settingsPath, set) } catch { throw Failure(error.description) }

        let row = try SettingDefinitions.all.row(named: arguments.operands[0])
        Log.write("saved \(row.name) in \(arguments.settingsPath)")
        do {
            let app = try arguments.dependencies()
            try ProviderChoice(app.settings).checkLeagues()
            app.logOverspending()
            if case .environment(let variable) = app.settings.origin(of: row) {
                Log.write("\(variable) is set, and overrides it")
            }
        } catch {
            Log.write("still to fix: \(error)")
        }
    }
}
