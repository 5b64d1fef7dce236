import Football
import FoundationEssentials
import Kiosk
import Layout
import Runtime
import Settings

/// The meaning of the options that commands share.
extension Arguments {
    private var environment: [String: String] { ProcessInfo.processInfo.environment }
    private var folders: Folders { Folders(environment: environment) }

    /// The settings file in use, or the one that `config set` would create.
    var settingsPath: String { self[.config] ?? folders.existingSettingsFile ?? folders.userSettingsFile }

    /// Nil when there is none; one named by `--config` must exist unless it is `optional`.
    func settingsFile(optional: Bool = false) throws -> SettingsFile? {
        let isRequired = has(.config) && !optional
        return isRequired || FileManager.default.fileExists(atPath: settingsPath)
            ? try SettingsFile.read(path: settingsPath) : nil
    }

    func setup(fileIsOptional: Bool = false, overriding overrides: [String] = []) throws -> Setup {
        let file = try settingsFile(optional: fileIsOptional)
        let start = try value(
            .now, expected: "a time with its zone, such as 2019-01-12T19:30:00Z", read: Date.init(iso8601:))
        return Setup(
            settings: try Settings(file: file, environment: environment, overrides: all(.set) + overrides),
            hasSettingsFile: file != nil,
            dataFolder: self[.dataFolder] ?? folders.data, time: .system(startingAt: start), isDemo: has(.demo))
    }

    func size(_ option: Option) throws -> PixelSize? {
        try value(option, expected: "a size from 320x320 to 7680x7680, such as 1280x720") { text in
            let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
            return sides.count == 2 && sides.allSatisfy((320...7680).contains)
                ? PixelSize(width: sides[0], height: sides[1]) : nil
        }
    }

    func screen(_ option: Option, in setup: Setup) throws -> Screen? {
        let names = Screen.allCases.map(\.rawValue).joined(separator: ", ")
        let screen = try value(option, expected: "one of \(names)", read: Screen.init(rawValue:))
        if let screen, !setup.options.allows(screen) {
            throw UsageError("there is no \(screen.rawValue) screen while betting.mode is off")
        }
        return screen
    }
}
