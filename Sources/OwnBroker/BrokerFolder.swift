import Core
import FoundationEssentials
import Glibc

/// The files of a hub's own Mosquitto. Only the certificate and its key cannot be made again.
package struct BrokerFolder: Equatable, Sendable {
    /// The hub's own account, which alone may write anything but a screen's presence.
    package static let hubUser: String = "hub"

    private let path: String

    package init(path: String) { self.path = URL(filePath: path).path }

    package var certificatePath: String { "\(path)/hub.crt" }
    var configurationPath: String { "\(path)/mosquitto.conf" }
    private var keyPath: String { "\(path)/hub.key" }
    private var passwordsPath: String { "\(path)/passwords" }

    /// Mosquitto's hash of a password. It goes through a file, since any user can read a program's arguments.
    package func hash(_ password: String) throws -> String {
        let scratch = "\(path)/\(UUID()).tmp"
        defer { unlink(scratch) }
        try write("user:\(password)\n", to: scratch)
        let tool = try ChildProcess(["mosquitto_passwd", "-U", scratch])
        guard tool.waitForExit(), let hash = hashes(in: scratch)["user"], hash != password else {
            throw BrokerError("mosquitto_passwd failed: \(tool.takeErrorLines().joined(separator: " "))")
        }
        return hash
    }

    /// The certificate, which is made the first time.
    func certificate() throws -> String {
        if !FileManager.default.fileExists(atPath: certificatePath) {
            let new = try Certificate()
            try write(new.key, to: keyPath)
            try write(new.text, to: certificatePath)
        }
        return try String(contentsOfFile: certificatePath, encoding: .utf8)
    }

    /// By user.
    var passwordHashes: [String: String] { hashes(in: passwordsPath) }

    func write(passwordHashes: [String: String]) throws {
        try write(passwordHashes.sorted(by: <).map { "\($0):\($1)\n" }.joined(), to: passwordsPath)
    }

    func writeConfiguration(port: Int, isLoopbackOnly: Bool, topicRoot: String) throws {
        let readable = [
            "status", "hub", "venue", "watch", "data/#", "matches/#", "odds/#", "pictures/#", "commands/%u/+",
        ]
        let rules =
            ["user \(Self.hubUser)", "topic readwrite \(topicRoot)/#", "pattern write \(topicRoot)/screens/%u/screen"]
            + readable.map { "pattern read \(topicRoot)/\($0)" }
        try write(rules.joined(separator: "\n") + "\n", to: "\(path)/acl")
        // Run as root, Mosquitto would change to a user that cannot read this folder.
        try write(
            """
            \(geteuid() == 0 ? "user root" : "")
            listener \(port) \(isLoopbackOnly ? "127.0.0.1" : "0.0.0.0")
            certfile \(certificatePath)
            keyfile \(keyPath)
            allow_anonymous false
            password_file \(passwordsPath)
            acl_file \(path)/acl
            set_tcp_nodelay true
            max_packet_size 5000000
            max_queued_messages 20000
            log_dest stderr
            log_type error
            log_type information
            log_timestamp false
            connection_messages false

            """, to: configurationPath)
    }

    private func hashes(in file: String) -> [String: String] {
        let lines = ((try? String(contentsOfFile: file, encoding: .utf8)) ?? "").split(separator: "\n")
        let pairs = lines.map { $0.split(separator: ":", maxSplits: 1).map(String.init) }.filter { $0.count == 2 }
        return Dictionary(pairs.map { ($0[0], $0[1]) }) { $1 }
    }

    /// Leaves a file alone that already has the text, to spare the card.
    private func write(_ text: String, to file: String) throws {
        guard FileManager.default.contents(atPath: file) != Data(text.utf8) else { return }
        try FileManager.default.createDirectory(
            atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        try Data(text.utf8).write(to: URL(filePath: file), options: .atomic)
        chmod(file, 0o600)
    }
}
