import Foundation
import TestSupport
import Testing

private let sources = "\(Files.root)/Sources"

/// Full Foundation is not among them: it brings ICU, and tens of megabytes.
private let toolchain: Set<String> = ["FoundationEssentials", "Glibc", "Dispatch", "Synchronization"]

private func targets() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: sources).filter { $0 != "System" }.sorted()
}

/// The modules that some source imports, with any attributes, access level or kind of declaration.
private func imports(in source: String) -> Set<String> {
    let statement = /(?m)^\s*(?:(?:@\w+(?:\(.*\))?|\w+)\s+)*import\s+(?:[a-z]+\s+)?(\w+)/
    return Set(source.split(separator: "\n").compactMap { $0.prefixMatch(of: statement).map { String($0.1) } })
}

private func imports(of target: String) throws -> Set<String> {
    let folder = "\(sources)/\(target)"
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
    try #require(!files.isEmpty)
    let lines = try files.flatMap {
        try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8).split(separator: "\n")
    }
    return imports(in: lines.filter { $0.contains("import") }.joined(separator: "\n"))
}

private func declaredDependencies(of target: String) throws -> Set<String> {
    let manifest = try String(contentsOfFile: "\(Files.root)/Package.swift", encoding: .utf8)
    let start = try #require(manifest.range(of: "name: \"\(target)\""))
    let declaration = manifest[start.upperBound...].prefix { $0 != ")" }
    let named = declaration.matches(of: /"(\w+)"/).map { String($0.1) }
    let models = ["Core", "Sport", "Betting", "Club", "Promotions", "Guide", "Updates", "RemoteControl"]
    return Set(named + (declaration.contains("models") ? models : []))
}

@Test(arguments: [
    "import Foundation", "package import Foundation", "@preconcurrency import Foundation",
    "@_spi(Private) internal import Foundation", "    import struct Foundation.URL",
])
func everyFormOfImportIsSeen(line: String) {
    #expect(imports(in: "// import Other\n\(line)\n") == ["Foundation"])
}

@Test(arguments: try targets())
func aTargetImportsOnlyWhatItDeclares(target: String) throws {
    #expect(try imports(of: target).subtracting(toolchain).subtracting(declaredDependencies(of: target)) == [])
}

@Test func eachCLibraryStaysInItsTarget() throws {
    let imported = try targets().map { (target: $0, modules: try imports(of: $0)) }
    let libraries = try FileManager.default.contentsOfDirectory(atPath: "\(sources)/System").filter {
        !$0.hasSuffix(".h")
    }
    try #require(libraries.contains("CSDL"))
    for library in libraries {
        let users = imported.filter { $0.modules.contains(library) }.map(\.target)
        #expect(
            library == "CSDL" ? users == ["Display", "Pictures"] : users.count == 1, "\(library) is used by \(users)")
    }
}

@Test(arguments: ["Ingest", "Kiosk", "Screens", "Layout"])
func theMiddleImportsNothingThatDoesIO(target: String) throws {
    var io: Set<String> = ["Glibc", "Networking", "Storage", "Display", "Pictures", "Fleet", "Console", "Polling"]
    // Layout needs `pow` for the contrast of colours.
    if target == "Layout" { io.remove("Glibc") }
    #expect(try imports(of: target).intersection(io) == [])
}
