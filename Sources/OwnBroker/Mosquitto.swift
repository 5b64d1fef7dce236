import Core
import FoundationEssentials
import Glibc

/// Debian's Mosquitto as a child of the hub, with TLS and an account for each screen. It needs no privileges.
///
/// Use it from one thread, which must outlive it: the broker ends with that thread, so that a crash leaves none behind.
package final class Mosquitto {
    package struct Configuration: Equatable, Sendable {
        package let folder: BrokerFolder
        package let port: Int
        let isLoopbackOnly: Bool
        let topicRoot: String
        let hubPassword: String

        package init(folder: BrokerFolder, port: Int, isLoopbackOnly: Bool, topicRoot: String, hubPassword: String) {
            self.folder = folder
            self.port = port
            self.isLoopbackOnly = isLoopbackOnly
            self.topicRoot = topicRoot
            self.hubPassword = hubPassword
        }
    }

    package enum State: Equatable, Sendable {
        /// With its certificate, as PEM.
        case running(certificate: String)
        case notInstalled
        case failed(cause: String)
    }

    /// How often `keepRunning` should be called.
    package static let checkInterval: TimeInterval = 5
    private static let longestStart: Duration = .seconds(5)

    package let configuration: Configuration
    package private(set) var state: State = .notInstalled

    private var process: ChildProcess?
    private var nextStart = ContinuousClock.now
    private var hubHash: String?
    /// By user. Until the hub has read its database, they are those of the last run.
    private var screenHashes: [String: String]
    private var lastComplaint: String?

    /// Returns once the broker is listening, or has failed.
    package init(_ configuration: Configuration) {
        self.configuration = configuration
        screenHashes = configuration.folder.passwordHashes.filter { $0.key != BrokerFolder.hubUser }
        keepRunning()
    }

    /// A screen that loses its account is disconnected at once.
    package func setAccounts(_ hashes: [String: String]) {
        guard hashes != screenHashes else { return }
        screenHashes = hashes
        do {
            try writePasswords()
            process?.send(SIGHUP)
        } catch {
            // A screen that was removed must not stay in.
            process = nil
            fail(.failed(cause: "\(error)"))
        }
    }

    /// Starts the broker again if it has ended.
    package func keepRunning() {
        _ = process?.takeErrorLines()
        guard process?.isRunning != true, .now >= nextStart else { return }
        nextStart = .now + .seconds(Self.checkInterval / 2)
        process = nil
        guard let program = Self.program else { return fail(.notInstalled) }
        do {
            let folder = configuration.folder
            let certificate = try folder.certificate()
            hubHash = try hubHash ?? folder.hash(configuration.hubPassword)
            try writePasswords()
            try folder.writeConfiguration(
                port: configuration.port, isLoopbackOnly: configuration.isLoopbackOnly,
                topicRoot: configuration.topicRoot)
            process = try start(program)
            state = .running(certificate: certificate)
            lastComplaint = nil
        } catch {
            fail(.failed(cause: "\(error)"))
        }
    }

    private static var program: String? {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":") + ["/usr/sbin"]
        return folders.map { "\($0)/mosquitto" }.first { access($0, X_OK) == 0 }
    }

    private func start(_ program: String) throws -> ChildProcess {
        let process = try ChildProcess([
            "setpriv", "--pdeathsig", "TERM", program, "-c", configuration.folder.configurationPath,
        ])
        let deadline = ContinuousClock.now + Self.longestStart
        var lines: [String] = []
        while process.isRunning, .now < deadline {
            lines += process.takeErrorLines(waitingAtMost: 100)
            if lines.contains(where: { $0.hasSuffix(" running") }) { return process }
        }
        let cause = (lines + process.takeErrorLines()).first { $0.contains("Error") } ?? "it gave no reason"
        throw BrokerError("Mosquitto does not start on port \(configuration.port): \(cause)")
    }

    private func writePasswords() throws {
        var hashes = screenHashes
        hashes[BrokerFolder.hubUser] = hubHash
        try configuration.folder.write(passwordHashes: hashes)
    }

    private func fail(_ new: State) {
        state = new
        let complaint =
            if case .failed(let cause) = new { cause } else { "a hub needs Mosquitto: apt-get install mosquitto" }
        if complaint != lastComplaint { Log.write(complaint) }
        lastComplaint = complaint
    }
}
