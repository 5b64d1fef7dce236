/// The settings in force: `--set` over the environment over the file over the defaults.
///
///     let settings = try Settings(overrides: ["scores.refresh=20"])
///     settings[.scoresRefresh]  // 20.0
package struct Settings: Sendable {
    package enum Origin: Equatable, Sendable {
        case file(path: String, line: Int)
        case environment(variable: String)
        case commandLine
    }

    private var given: [String: (text: String, origin: Origin)] = [:]
    let systemLocale: String

    /// Checks every value, so that reading one later cannot fail.
    package init(file: SettingsFile? = nil, environment: [String: String] = [:], overrides: [String] = [])
        throws(SettingsError)
    {
        systemLocale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
        if let file {
            for entry in try file.entries() {
                try give(entry.value, to: entry.name, from: .file(path: file.path, line: entry.index + 1))
            }
        }
        for row in Self.table {
            let variable = "ISPORT_" + row.name.uppercased().replacing(".", with: "_")
            if let text = environment[variable] { try give(text, to: row.name, from: .environment(variable: variable)) }
        }
        for assignment in overrides {
            guard let equals = assignment.firstIndex(of: "=") else {
                throw SettingsError("--set needs KEY=VALUE, such as --set scores.refresh=30")
            }
            try give(String(assignment[equals...].dropFirst()), to: assignment[..<equals].trimmed, from: .commandLine)
        }
    }

    /// An empty value stands for the default.
    package subscript<Value>(setting: Setting<Value>) -> Value {
        guard let text = given[setting.name]?.text, !text.isEmpty else { return setting.fallback(self) }
        return setting.format.read(text) ?? setting.fallback(self)
    }

    /// Where a setting's value came from; nil for its default.
    package func origin(of row: any SettingRow) -> Origin? { given[row.name]?.origin }

    /// Whether anything was said about where scores or news come from.
    package var namesAProvider: Bool {
        let sections = [
            "espn.", "apifootball.", "newsapi.", "scores.provider", "scores.leagues", "news.provider", "news.feeds",
            "fleet.broker",
        ]
        return given.keys.contains { name in sections.contains(where: name.hasPrefix) }
    }

    package static func row(named name: String) throws(SettingsError) -> any SettingRow {
        let name = name.lowercased()
        guard let row = table.first(where: { $0.name == name }) else {
            let hint = name.suggestion(among: table.map(\.name))
            throw SettingsError(
                "there is no setting '\(name)'" + (hint.isEmpty ? "; 'isport config list' names them all" : hint))
        }
        return row
    }

    /// The named setting, provided that `text` is a value it can take.
    static func row(named name: String, accepting text: String) throws(SettingsError) -> any SettingRow {
        let row = try row(named: name)
        guard let problem = row.problem(with: text) else { return row }
        let mayHoldAKey = [.secret, .address].contains(row.shape)
        throw SettingsError("\(row.name) \(problem)" + (mayHoldAKey ? "" : ", not \(text.debugDescription)"))
    }

    private mutating func give(_ text: String, to name: String, from origin: Origin) throws(SettingsError) {
        do {
            given[try Self.row(named: name, accepting: text.trimmed).name] = (text.trimmed, origin)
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
