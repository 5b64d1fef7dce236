import Core
import Display
import FoundationEssentials
import Glibc
import Ingest
import Kiosk
import KioskApp
import Monitoring
import Sport
import Storage
import Updates
import Wording

/// What one check of the installation found.
struct Finding: Sendable {
    let check: String
    let state: String
    /// How to fix it; nil when all is well.
    let remedy: String?

    init(_ check: String, _ state: String, remedy: String? = nil) {
        self.check = check
        self.state = state
        self.remedy = remedy
    }
}

/// The checks of `isport doctor`. None changes anything that is stored.
struct Doctor {
    private static let leastFreeMegabytes = 50

    let app: Dependencies

    init(_ app: Dependencies) { self.app = app }

    func display() -> Finding {
        let configuration = Displays.Configuration(app.settings, environment: app.settingsStore.source.environment)
        do { return Finding("display", try Displays.describe(configuration)) } catch {
            // Over SSH, or beside the running kiosk, the screen is taken but the kernel still knows of it.
            let outputs = (try? FileManager.default.contentsOfDirectory(atPath: "/sys/class/drm")) ?? []
            let connected = outputs.filter {
                (try? String(contentsOfFile: "/sys/class/drm/\($0)/status", encoding: .utf8)) == "connected\n"
            }
            guard connected.isEmpty else {
                return Finding(
                    "display", "connected, and not free for this command: " + connected.joined(separator: ", "))
            }
            return Finding(
                "display", "\(error)",
                remedy:
                    "Switch the screen on and check its cable. On a desktop, set DISPLAY; without one, join the video and input groups."
            )
        }
    }

    func clock() -> Finding {
        let now = app.clock.now()
        let calendar = app.settings.calendar
        let reading =
            "\(calendar.date(at: now.date)) \(calendar.time(at: now.date)) in \(app.settings[.timeZone] ?? "the system's time zone")"
        let remedy = "Connect it to the internet and run 'sudo timedatectl set-ntp true'."
        guard now.isClockSet else { return Finding("clock", "not set: \(reading)", remedy: remedy) }
        let stored = try? KioskDatabase(readingOnly: app.configuration.databasePath).lastGood(
            .matches, origin: app.configuration.origin(of: .matches))
        guard let latest = stored?.map(\.date).max(), latest > now.date + .hour else {
            return Finding("clock", reading)
        }
        return Finding("clock", "\(reading), but scores were stored at \(latest.iso8601)", remedy: remedy)
    }

    func storage() -> Finding {
        let files = FileManager.default
        let path = app.configuration.databasePath
        let folders = sequence(first: URL(filePath: app.configuration.paths.folder).standardizedFileURL) {
            $0.path == "/" ? nil : $0.deletingLastPathComponent()
        }
        let nearest = folders.first { files.fileExists(atPath: $0.path) }?.path ?? "/"
        var disk = statvfs()
        guard access(nearest + "/", W_OK) == 0, statvfs(nearest, &disk) == 0,
            !files.fileExists(atPath: path) || access(path, W_OK) == 0
        else {
            return Finding(
                "storage", "cannot write to \(app.configuration.paths.folder): \(String(cString: strerror(errno)))",
                remedy:
                    "Run this as the kiosk's user or with sudo, or choose another --data-dir. A card that has turned read-only is worn out."
            )
        }
        let free = Int(clamping: (disk.f_bavail * disk.f_frsize) >> 20)
        guard free >= Self.leastFreeMegabytes else {
            return Finding(
                "storage", "only \(free) MB free for \(app.configuration.paths.folder)",
                remedy: "Free some space on that disk.")
        }
        do throws(StorageError) {
            if files.fileExists(atPath: path) { try KioskDatabase.check(path: path) }
            return Finding("storage", "\(app.configuration.paths.folder), \(free) MB free")
        } catch {
            let remedy =
                switch error.cause {
                case .damage: "The kiosk sets it aside at its next start; 'isport restore FILE' brings a backup back."
                case .newerFormat: "Install that newer version again, or choose another --data-dir."
                case .temporary: "Check the disk and the file's permissions."
                }
            return Finding(
                "storage", "\(error)", remedy: remedy)
        }
    }

    /// A warning and no fault, since the owner's plan may be larger than the free one.
    func allowance() -> Finding? {
        app.configuration.overspending.map {
            Finding("allowance", "warning: " + ConsoleWording(Wording()).describe($0))
        }
    }

    /// Asks each provider once, or else the broker and the hub, as the kiosk would.
    func providers() throws -> (findings: [Finding], stories: [Story]) {
        let source = try app.dataSource(of: app.configuration.kinds.intersection([.leagues, .matches, .odds, .news]))
        var fetch = OneShotFetch(
            from: source.updates, options: app.configuration.ingestOptions(for: .command), clock: app.clock)
        fetch.ask()
        let hasScores = app.settings.asksForScores || source.hub != nil
        let updates = fetch.updates.filter {
            $0.kind == .leagues ? UpdateLog.complaint(about: $0) != nil : hasScores || $0.kind != .matches
        }
        let fleet = source.hub.map { Self.fleet($0, app) } ?? []
        guard fleet.allSatisfy({ $0.remedy == nil }) else { return (fleet, []) }
        let groups = Dictionary(grouping: updates) { "\($0.kind.rawValue) from \($0.provider)" }
        let findings = groups.sorted { $0.key < $1.key }.map { check, updates in
            if let failed = updates.first(where: { $0.content.fault != nil || $0.kind == .leagues }) {
                let part =
                    failed.kind == .matches && !failed.key.part.isEmpty ? " (\(failed.key.part))" : ""
                return Finding(
                    check, (UpdateLog.complaint(about: failed) ?? "") + part,
                    remedy: (failed.content.fault ?? .notInPlan).remedy)
            }
            let count = updates.map { $0.content.matches.count + $0.content.stories.count }.reduce(0, +)
            return Finding(check, updates[0].kind == .odds ? "answering" : "answering, with \(count) listed")
        }
        return (fleet + findings, fetch.data.stories)
    }
}

extension Fault {
    fileprivate var remedy: String {
        switch self {
        case .unknownLeague, .notInPlan: "'isport leagues' lists what scores.leagues can hold."
        case .keyMissing(let setting), .keyRefused(let setting):
            "Copy the key from your account: isport config set \(setting) KEY"
        case .insecureAddress(let setting): "Restore the usual address: isport config set \(setting) ''"
        case .rateLimited: "Raise scores.refresh or news.refresh, and use each key on one kiosk only."
        case .unreachable, .timedOut, .cutOff:
            "Check the cable or the Wi-Fi, and that other devices on it reach the internet."
        case .badCertificate: "Check the clock. A guest Wi-Fi with a sign-in page does not work."
        case .httpError(status: 403), .webPage(status: 403):
            "The provider turns this kiosk away: try another network.user_agent, or another provider."
        case .webPage: "Check the address in the settings. A guest Wi-Fi with a sign-in page does not work."
        case .fleet(let fault): fault.remedy
        default: "Check the address in the settings. If it is right, the provider is at fault: wait, or choose another."
        }
    }
}
