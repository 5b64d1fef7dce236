import Core
import FoundationEssentials

/// What a screen remembers from its hub, so that it starts as it was left even while the hub is away.
package struct SavedFromHub: Equatable, Codable, Sendable {
    /// The venue's, by name.
    package var settings: [String: String] = [:]
    package var doneCommands: Set<String> = []

    /// A file that is missing or damaged is an empty one, since the hub sends it all again.
    package init(in paths: DataPaths) {
        let file = FileManager.default.contents(atPath: paths.savedFromHub)
        if let stored = file.flatMap({ try? JSONDecoder().decode(SavedFromHub.self, from: $0) }) { self = stored }
    }

    package func save(in paths: DataPaths) throws {
        try Data(jsonLine().utf8).write(to: URL(filePath: paths.savedFromHub), options: .atomic)
    }
}
