import Core
import Sport

/// The settings in force: `--set` over the environment over the file over a hub's over the defaults.
///
///     let settings = try Settings(definitions, overrides: ["scores.refresh=20"])
///     settings[.scoresRefresh]  // 20.0
package struct Settings: Sendable {
    package enum Origin: Equatable, Sendable {
        case file(path: String, line: Int)
        case environment(variable: String)
        case commandLine
    }

    package let definitions: SettingDefinitions
    /// Made once, because loading a time zone is slow.
    package private(set) var calendar: VenueCalendar = VenueCalendar()
    let systemLocale: String
    private var given: [String: (text: String, origin: Origin)] = [:]
    private var fromHub: [String: String] = [:]

    /// Checks every value, so that reading one later cannot fail.
    package init(
        _ definitions: SettingDefinitions, file: SettingsFile? = nil, environment: [String: String] = [:],
        overrides: [String] = []
    ) throws(SettingsError) {
        self.definitions = definitions
        systemLocale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
        if let file {
            for entry in try file.entries(among: definitions) {
                try set(entry.name, to: entry.value, from: .file(path: file.path, line: entry.index + 1))
            }
        }
        for row in definitions.rows {
            let variable = "ISPORT_" + row.name.uppercased().replacing(".", with: "_")
            if let text = environment[variable] { try set(row.name, to: text, from: .environment(variable: variable)) }
        }
        for assignment in overrides {
            guard let equals = assignment.firstIndex(of: "=") else {
                throw SettingsError("--set needs KEY=VALUE, such as --set scores.refresh=30")
            }
            try set(assignment[..<equals].trimmed, to: String(assignment[equals...].dropFirst()), from: .commandLine)
        }
        calendar = VenueCalendar(zone: Zone(named: self[.timeZone]), dayEnds: self[.dayEnds])
    }

    /// An empty value stands for the default.
    package subscript<Value>(setting: Setting<Value>) -> Value {
        let text = givenText(ofSettingNamed: setting.name)
        return (text.isEmpty ? nil : setting.format.read(text)) ?? defaultValue(of: setting)
    }

    func givenText(ofSettingNamed name: String) -> String { given[name]?.text ?? "" }

    func defaultValue<Value>(of setting: Setting<Value>) -> Value {
        fromHub[setting.name].flatMap(setting.format.read) ?? setting.fallback(self)
    }

    /// The same settings with a hub's in place of the defaults, if these name a hub to listen to.
    package func inheriting(_ values: [String: String]) -> Settings {
        var settings = self
        settings.fromHub = namesAHub ? values.filter { mayTakeFromHub($0.key, value: $0.value) } : [:]
        guard settings.fromHub != fromHub else { return self }
        settings.calendar = VenueCalendar(zone: Zone(named: settings[.timeZone]), dayEnds: settings[.dayEnds])
        return settings
    }

    /// Where a setting's value came from; nil for its default.
    package func origin(of row: any SettingRow) -> Origin? { given[row.name]?.origin }

    /// What overrides the file for a setting, if anything: `--set`, or a variable's name.
    package func overrider(of row: any SettingRow) -> String? {
        if case .file = origin(of: row) { nil } else { origin(of: row)?.description }
    }

    /// The same settings with the provider's default leagues, for listing the leagues that can be chosen.
    package var withDefaultLeagues: Settings {
        var settings = self
        settings.given[Setting.leagues.name] = nil
        return settings
    }

    /// The same settings with one value changed, to try it out.
    package func trying(_ text: String, for name: String) throws(SettingsError) -> Settings {
        var settings = self
        try settings.set(name, to: text, from: .commandLine)
        return settings
    }

    /// Whether anything was set about where scores or news come from.
    package var namesASource: Bool {
        let choices: [any SettingRow] = [
            Setting.scoresProviders, Setting.oddsProviders, Setting.leagues, Setting.newsProvider, Setting.feeds,
            Setting.broker, Setting.isHub,
        ]
        return (choices + definitions.providers.flatMap(\.rows)).contains { origin(of: $0) != nil }
    }

    private mutating func set(_ name: String, to text: String, from origin: Origin) throws(SettingsError) {
        do {
            let row = try definitions.row(named: name, accepting: text.trimmed)
            given[row.name] = (text.trimmed, origin)
        } catch {
            throw SettingsError("\(origin): \(error)")
        }
    }
}

extension Settings.Origin: CustomStringConvertible {
    package var description: String {
        switch self {
        case .file(let path, let line): "\(path), line \(line)"
        case .environment(let variable): variable
        case .commandLine: "--set"
        }
    }
}
