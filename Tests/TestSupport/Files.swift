import FoundationEssentials

/// Where tests find their files.
package enum Files {
    package static let root: String = String(#filePath.dropLast("/Tests/TestSupport/Files.swift".count))
    /// A folder of replies captured from the real providers, which are not part of the project.
    package static let samples: String? = ProcessInfo.processInfo.environment["ISPORT_SAMPLES"].flatMap {
        $0.isEmpty ? nil : $0
    }

    package static func fixture(_ name: String) throws -> Data {
        try Data(contentsOf: URL(filePath: "\(root)/Fixtures/\(name)"))
    }

    package static func sample(_ name: String) throws -> Data {
        try Data(contentsOf: URL(filePath: "\(samples ?? "")/\(name)"))
    }

    package static func sampleNames(in folder: String) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: "\(samples ?? "")/\(folder)").sorted()
    }
}

/// A folder that is removed when the test lets go of it.
package final class ScratchFolder: Sendable {
    package let path: String = FileManager.default.temporaryDirectory.appending(path: "isport-test-\(UUID())").path

    package init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: path) }
}
