// swift-tools-version: 6.2
import PackageDescription

// Each target is a room with one job; docs/architecture.md is the floor plan.
// The compiler lets an undeclared import through, so ArchitectureTests holds the sources to this list.

let models: [Target.Dependency] = ["Football", "Betting", "Club", "Updates"]

let rooms: [Target] = [
    .target(name: "Football"),
    .target(name: "Betting", dependencies: ["Football"]),
    .target(name: "Club", dependencies: ["Football"]),
    .target(name: "Updates", dependencies: ["Football", "Betting", "Club"]),
    .target(name: "Wording", dependencies: models),
    .target(name: "Settings", dependencies: ["Football", "Betting", "Club"]),
    .target(name: "Layout"),
    .target(name: "Networking", dependencies: ["CCurl"]),
    .target(name: "Pictures", dependencies: ["CSDL", "CQREncode", "CExif"]),
    .target(name: "Feeds", dependencies: models + ["Networking", "CXML"]),
    .target(name: "Storage", dependencies: models + ["CSQLite"]),
    .target(name: "Kiosk", dependencies: models + ["Settings"]),
    .target(name: "Screens", dependencies: models + ["Kiosk", "Layout", "Settings", "Wording"]),
    .target(name: "Display", dependencies: ["Layout", "Pictures", "CSDL", "CFontconfig"]),
    .target(
        name: "Console",
        dependencies: models + ["Storage", "Settings", "Wording", "Pictures", "CMicroHTTPD", "CSodium", "CCSV"]),
    .target(name: "Notifications", dependencies: models + ["Storage", "Networking"]),
    .target(name: "Fleet", dependencies: models + ["Networking", "CMosquitto"]),
    .target(
        name: "Runtime",
        dependencies: models + [
            "Wording", "Settings", "Layout", "Networking", "Pictures", "Feeds", "Storage", "Kiosk", "Screens",
            "CMalloc", "Display", "Console", "Notifications", "Fleet",
        ]),
    .executableTarget(
        name: "isport",
        dependencies: models + ["Wording", "Settings", "Layout", "Feeds", "Kiosk", "Console", "Runtime"]),
]

// Most of the program's memory is its own code, so only the rooms with hot loops are compiled for speed.
for room in rooms where !["Display", "Layout", "Football", "Betting", "Feeds"].contains(room.name) {
    room.swiftSettings = [.unsafeFlags(["-Osize"], .when(configuration: .release))]
}

// SDL's pkg-config file has a flag that SwiftPM forbids, and only libxml2's headers need finding.
let systemLibraries: [Target] =
    ["CSDL", "CCurl", "CSQLite", "CQREncode", "CFontconfig", "CMalloc", "CMicroHTTPD", "CSodium", "CCSV", "CExif"].map {
        .systemLibrary(name: $0, path: "Sources/System/\($0)")
    }
    + [.systemLibrary(name: "CMosquitto", path: "Sources/System/CMosquitto")]
    + [.systemLibrary(name: "CXML", path: "Sources/System/CXML", pkgConfig: "libxml-2.0")]

let tests: [Target] =
    [.target(name: "TestSupport", dependencies: models, path: "Tests/TestSupport")]
    + [
        ("ArchitectureTests", []), ("FootballTests", []), ("BettingTests", []), ("SettingsTests", ["Settings"]),
        ("FeedsTests", ["Feeds", "Networking"]), ("StorageTests", ["Storage"]), ("LayoutTests", ["Layout"]),
        ("KioskTests", ["Kiosk", "Settings"]), ("DisplayTests", ["Display", "Layout", "Pictures", "CSDL"]),
        (
            "RuntimeTests",
            [
                "Runtime", "Kiosk", "Layout", "Display", "Screens", "Settings", "Console", "Storage", "Feeds",
                "Networking", "Pictures", "Fleet",
            ]
        ),
        ("ClubTests", []), ("ConsoleTests", ["Console", "Storage", "Settings", "Pictures"]),
        ("NotificationsTests", ["Notifications", "Networking", "Storage"]),
        ("FleetTests", ["Fleet", "Kiosk", "Settings"]),
    ].map { name, rooms in .testTarget(name: name, dependencies: models + ["TestSupport"] + rooms) }

let package = Package(name: "iSport", targets: rooms + systemLibraries + tests, swiftLanguageModes: [.v6])
