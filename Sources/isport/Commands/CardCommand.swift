import Club
import Console
import Core
import Device
import FoundationEssentials
import Providers
import Settings
import Storage

/// The card image runs this at each start, for the files that somebody has put on its boot partition.
enum CardCommand: Subcommand {
    static let name = "card"
    static let summary = "Apply a wifi.txt, settings.txt, admin.txt or .backup file, as the card image does at a start"
    static let operands = ["FILE"]
    static let options: [Option] = []

    static func run(_ arguments: Arguments) throws {
        let path = arguments.operands[0]
        let app = try arguments.dependenciesDespiteMistakes(fileIsOptional: true).app
        guard !path.lowercased().hasSuffix(".backup") else { return try restore(from: path, app) }
        // Notepad adds a second .txt where Windows hides the first.
        switch URL(filePath: path).lastPathComponent.lowercased().prefix(while: { $0 != "." }) {
        case "wifi", "wi-fi": try joinNetwork(from: path, app)
        case "settings": try changeSettings(from: path, app)
        case "admin": try resetAdministrator(from: path, app)
        default: throw UsageError("the file's name must be wifi.txt, settings.txt or admin.txt, or end in .backup")
        }
    }

    private static func restore(from path: String, _ app: Dependencies) throws {
        let restored = try BackupService(app).restore(from: path).restored
        print("Restored.")
        if restored.keptClub { print("That backup has no administrator, so the accounts and the club were kept.") }
        for key in restored.missingKeys {
            print("A backup holds no keys. Type \(key) again in the console's Settings.")
        }
        printHotspot(of: app)
    }

    private static func joinNetwork(from path: String, _ app: Dependencies) throws {
        let network = try WiFiNetwork(cardFile: contents(of: path))
        guard let device = app.device else { throw Failure("only the card image can join a network") }
        try device.join(network, keepsIfUnreachable: true)
        print("The kiosk will use the network \(network.name), in \(network.country).")
    }

    /// The others stay as they are, but for lines with a mistake, which may be why the owner is here.
    private static func changeSettings(from path: String, _ app: Dependencies) throws {
        let given = try Settings(.all, file: SettingsFile.read(path: path))
        let rows = given.definitions.rows.filter { given.origin(of: $0) != nil }
        guard given.origin(of: Setting.dataFolder) == nil else {
            throw SettingsError("\(Setting.dataFolder.name) cannot be changed from the card")
        }
        try SettingsFile.change(at: app.settingsStore.source.path) { file throws(SettingsError) in
            file.commentOutMistakes(among: .all)
            for row in rows { try file.set(row.name, to: row.givenText(in: given), among: .all) }
            try ProviderChoice(Settings(.all, file: file)).checkLeagues()
        }
        print(
            "Saved: "
                + (rows.isEmpty ? "nothing, as the file has no settings" : rows.map(\.name).joined(separator: ", ")))
    }

    private static func resetAdministrator(from path: String, _ app: Dependencies) throws {
        let file = try CardFile(contents(of: path), names: ["username", "password"])
        guard let username = Username(file["username"]) else {
            throw Failure("it needs a line 'username = NAME', with 2 to 64 plain letters or digits and no spaces")
        }
        guard let password = Password(file["password"]) else {
            throw Failure("it needs a line 'password = …', with at least \(Password.lengths.lowerBound) characters")
        }
        try recoverClub(app)
        _ = try app.club.setPassword(password, of: username, name: nil, promoting: true)
        print("\(username) is an administrator, with the password that you gave.")
        printHotspot(of: app)
    }

    /// This owner has not been through the set-up, which gives the password.
    private static func printHotspot(of app: Dependencies) {
        guard let hotspot = app.device?.hotspot else { return }
        print("When the kiosk has no network, join \(hotspot.name) with the password \(hotspot.password).")
    }

    /// An owner with no shell has no other way past a damaged club.
    private static func recoverClub(_ app: Dependencies) throws {
        let club = ClubFile(path: app.configuration.clubDatabasePath)
        do { return try club.check() } catch {
            guard error.cause == .damage else { throw error }
        }
        for backup in NightlyBackups(in: app.configuration.paths).all {
            guard (try? BackupService(app).restoreClub(from: backup.path)) != nil else { continue }
            return print("The club's data was damaged, so the club is now as in the backup of \(backup.day).")
        }
        try club.setAside(at: app.clock.now().date)
        print("The club's data was damaged, and there is no backup. It has been set aside, and a new club begun.")
    }

    private static func contents(of path: String) throws -> Data {
        guard let size = try? OpenFile(path: path).size, size <= 1 << 16,
            let bytes = FileManager.default.contents(atPath: path)
        else { throw Failure("\(path) cannot be read, or is far too large") }
        return bytes
    }
}
