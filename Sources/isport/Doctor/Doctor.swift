import Core
import Display
import FoundationEssentials
import Glibc
import Kiosk
import KioskApp
import Sport
import Storage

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
}
