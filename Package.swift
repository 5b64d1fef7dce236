// swift-tools-version: 6.2
import PackageDescription

// Each target has one job, which docs/architecture.md names.
// The compiler lets an undeclared import through, so ArchitectureTests holds the sources to this list.

let models: [Target.Dependency] = [
    "Core", "Sport", "Betting", "Club", "Promotions", "Guide", "Updates", "RemoteControl",
]

let targets: [Target] = [
    .target(name: "Core", dependencies: ["CLibC", "CICU", "CCCTZ", "CPageRelease"]),
    .target(name: "Sport", dependencies: ["Core"]),
    .target(name: "Betting", dependencies: ["Core", "Sport"]),
    .target(name: "Club", dependencies: ["Core", "Sport"]),
    .target(name: "Promotions", dependencies: ["Core", "Sport", "Club"]),
    .target(name: "Guide", dependencies: ["Core", "Sport", "Club"]),
    .target(name: "Updates", dependencies: ["Core", "Sport", "Betting", "Club", "Promotions", "Guide"]),
    .target(name: "RemoteControl", dependencies: ["Core", "Updates"]),
    .target(name: "Wording", dependencies: models + ["Device"]),
    .target(name: "Settings", dependencies: ["Core", "Sport", "Betting", "Club", "RemoteControl", "Wording"]),
    .target(name: "Layout", dependencies: ["Core"]),
    .target(name: "Networking", dependencies: ["Core", "CCurl", "CGLib"]),
    .target(name: "Pictures", dependencies: ["Core", "Layout", "Networking", "CSDL", "CQREncode", "CExif", "CGIF"]),
    .target(name: "Polling", dependencies: models + ["Networking"]),
    .target(
        name: "Providers",
        dependencies: models + ["Ingest", "Networking", "Polling", "Settings", "Wording", "CJSMN", "CXML"]),
    .target(name: "Ingest", dependencies: models + ["Settings"]),
    .target(name: "Monitoring", dependencies: models + ["Ingest", "Wording"]),
    .target(name: "Storage", dependencies: models + ["CSQLite"]),
    .target(name: "Kiosk", dependencies: models + ["Ingest", "Settings"]),
    .target(name: "Screens", dependencies: models + ["Ingest", "Kiosk", "Layout", "Settings", "Wording"]),
    .target(name: "Display", dependencies: ["Core", "Layout", "Pictures", "CSDL", "CDRM", "CFontconfig", "CFribidi"]),
    .target(name: "Device", dependencies: ["Core"]),
    .target(name: "Sheets", dependencies: ["Core", "Sport", "Club", "CCSV", "CICal"]),
    .target(name: "ClubChanges", dependencies: models + ["Settings", "Sheets", "Storage", "Wording"]),
    .target(
        name: "Console",
        dependencies: models + [
            "ClubChanges", "Device", "Ingest", "Storage", "Settings", "Sheets", "Wording", "Pictures", "CMicroHTTPD",
            "CSodium",
        ]),
    .target(name: "Notifications", dependencies: models + ["Storage", "Networking"]),
    .target(
        name: "ConsoleJobs",
        dependencies: models + [
            "ClubChanges", "Ingest", "Monitoring", "Networking", "Notifications", "Polling", "Settings", "Sheets",
            "Storage", "Wording",
        ]),
    .target(name: "Fleet", dependencies: models + ["Networking", "CMosquitto"]),
    .target(name: "OwnBroker", dependencies: ["Core", "CGnuTLS"]),
    .target(name: "Joining", dependencies: models + ["Console", "Networking", "Settings", "CAvahi"]),
    .target(
        name: "KioskApp",
        dependencies: models + [
            "Console", "Display", "HubApp", "Ingest", "Joining", "Kiosk", "Layout", "Monitoring", "Pictures", "Screens",
            "Settings", "Storage", "Wording",
        ]),
    .target(
        name: "HubApp",
        dependencies: models + [
            "Console", "Fleet", "Ingest", "Joining", "Monitoring", "Networking", "OwnBroker", "Pictures",
            "Settings",
        ]),
    .executableTarget(
        name: "isport",
        dependencies: models + [
            "ClubChanges", "Console", "ConsoleJobs", "Device", "Display", "Fleet", "HubApp", "Ingest", "Joining",
            "Kiosk", "KioskApp",
            "Layout", "Monitoring", "Networking", "OwnBroker", "Pictures", "Polling", "Providers", "Screens",
            "Settings", "Sheets", "Storage", "Wording",
        ]),
]

// Most of the program's memory is its own code, so only the targets with hot loops are compiled for speed.
let hotTargets: Set<String> = ["Core", "Sport", "Betting", "Layout", "Display", "Providers"]
for target in targets {
    // A section for each function lets the linker drop, merge and order them.
    let flags = ["-Xfrontend", "-function-sections"] + (hotTargets.contains(target.name) ? [] : ["-Osize"])
    target.swiftSettings = [.unsafeFlags(flags, .when(configuration: .release))]
}

// The kernel maps code 64 kB at a time, so the functions that a running kiosk calls are put side by side.
// `make link-order` lists them. Nothing looks the program's own symbols up, so none is exported.
// Packed relocations leave the loader 1.5 MB less to read, and need glibc 2.36.
let linkerFlags: [String] = [
    "--symbol-ordering-file=\(Context.packageDirectory)/Packaging/link-order.txt", "--no-warn-symbol-ordering",
    "--script=\(Context.packageDirectory)/Packaging/link-unnamed.ld", "--icf=safe", "--no-export-dynamic",
    "-zpack-relative-relocs",
]
targets.first { $0.name == "isport" }?.linkerSettings = [
    .unsafeFlags(["-use-ld=lld"] + linkerFlags.flatMap { ["-Xlinker", $0] }, .when(configuration: .release))
]

// SDL's pkg-config file has a flag that SwiftPM forbids, and of the others only GLib needs one.
let headerOnly: [String] = [
    "CAvahi", "CCSV", "CCurl", "CDRM", "CExif", "CFontconfig", "CFribidi", "CGIF", "CGnuTLS", "CICal", "CLibC",
    "CMicroHTTPD",
    "CMosquitto", "CQREncode", "CSDL", "CSodium", "CSQLite", "CXML",
]
let systemLibraries: [Target] =
    headerOnly.map { .systemLibrary(name: $0, path: "Sources/System/\($0)") } + [
        .systemLibrary(name: "CGLib", path: "Sources/System/CGLib", pkgConfig: "glib-2.0"),
        .target(name: "CICU", path: "Sources/System/CICU"),
        .target(name: "CJSMN", path: "Sources/System/CJSMN"),
        .target(name: "CPageRelease", path: "Sources/System/CPageRelease"),
        .target(name: "CCCTZ", path: "Sources/System/CCCTZ", linkerSettings: [.linkedLibrary("cctz")]),
    ]

// Every test target also gets these.
let support: [Target.Dependency] = models + ["Ingest", "Kiosk", "Providers", "Settings"]

let testDependencies: KeyValuePairs<String, [Target.Dependency]> = [
    "ArchitectureTests": [],
    "BettingTests": [],
    "ClubTests": [],
    "ConsoleJobsTests": ["ConsoleJobs", "Networking", "Storage"],
    "ConsoleTests": ["Console", "Device", "Pictures", "Polling", "Storage"],
    "CoreTests": [],
    "DeviceTests": ["Device"],
    "DisplayTests": ["Display", "Layout", "Pictures", "CSDL"],
    "FleetTests": ["Fleet"],
    "GuideTests": [],
    "HubAppTests": ["Fleet", "HubApp"],
    "IngestTests": [],
    "JoiningTests": ["Joining"],
    "KioskTests": [],
    "LayoutTests": ["Layout"],
    "NotificationsTests": ["Networking", "Notifications", "Storage"],
    "PromotionsTests": [],
    "ProvidersTests": ["Networking", "Polling", "Wording"],
    "RemoteControlTests": [],
    "ScreensTests": ["Display", "Fleet", "Layout", "Networking", "Pictures", "Polling", "Screens", "Wording"],
    "SettingsTests": [],
    "SheetsTests": ["Sheets"],
    "SportTests": [],
    "StorageTests": ["Storage"],
    "WordingTests": ["Wording"],
]

let tests: [Target] =
    [.target(name: "TestSupport", dependencies: support, path: "Tests/TestSupport")]
    + testDependencies.map { name, own in .testTarget(name: name, dependencies: support + ["TestSupport"] + own) }

// These are loaded on first use, and their pkg-config files would link them. Whatever imports a target that uses one
// needs its headers, which in a build for another machine are in that machine's root.
let includes: [String] = ["libxml2", "libdrm"].flatMap { ["-Xcc", "-iwithsysroot/usr/include/\($0)"] }
for target in targets + tests {
    target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(includes)]
}

let package = Package(name: "iSport", targets: targets + systemLibraries + tests, swiftLanguageModes: [.v6])
