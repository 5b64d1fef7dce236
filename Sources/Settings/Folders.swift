import FoundationEssentials

/// Where settings and data live, by the XDG base directory rules.
package struct Folders: Sendable {
    private let environment: [String: String]

    package init(environment: [String: String]) { self.environment = environment }

    /// Where a new settings file goes.
    package var userSettingsFile: String { "\(base("XDG_CONFIG_HOME", or: ".config"))/isport/isport.conf" }

    /// The first settings file that exists.
    package var existingSettingsFile: String? {
        let listed = (environment["XDG_CONFIG_DIRS"] ?? "").split(separator: ":").filter { $0.hasPrefix("/") }
        let shared = ((listed.isEmpty ? ["/etc/xdg"] : listed) + ["/etc"]).map { "\($0)/isport/isport.conf" }
        return ([userSettingsFile] + shared).first(where: FileManager.default.fileExists(atPath:))
    }

    package var data: String { "\(base("XDG_DATA_HOME", or: ".local/share"))/isport" }

    private func base(_ variable: String, or underHome: String) -> String {
        if let path = environment[variable], path.hasPrefix("/") { return path }
        return "\(environment["HOME"] ?? FileManager.default.homeDirectoryForCurrentUser.path)/\(underHome)"
    }
}
