import Club
import Console
import Core
import FoundationEssentials
import Glibc
import Networking
import Settings
import Storage
import Wording

extension Doctor {
    func console() -> Finding {
        if let problem = clubDatabaseProblem() { return problem }
        guard let configuration = Server.Configuration(app.settings) else { return Finding("console", "off") }
        let endpoint = configuration.endpoint
        do { try configuration.checkCertificate() } catch {
            return Finding(
                "console", "\(error)", remedy: "Name a PEM file that the kiosk can read, or clear the setting.")
        }
        if let bindError = configuration.bindError, !isAnswering(at: endpoint) {
            return Finding(
                "console", "\(bindError)", remedy: "Stop what has the port, or choose another with console.listen.")
        }
        let reach = endpoint.isLoopback && app.settings[.consoleURL] == nil ? ", for this machine only" : ""
        // The invitation is the one that the running kiosk gave out.
        let invitation = (try? app.club.invitation()).map {
            "; to set up, open \($0.address) and give the code \($0.code)"
        }
        return Finding("console", "\(endpoint)\(reach)\(invitation ?? "")")
    }

    /// Nil while ntfy's limits leave room enough.
    func notifications() -> Finding? {
        guard let load = try? app.club.ntfyLoad() else { return nil }
        let words = ConsoleWording(Wording())
        guard case .dailyLimitReached = load else {
            return Finding("notifications", "\(words.describe(load)) \(words.ntfyRemedy)")
        }
        return Finding("notifications", words.describe(load), remedy: words.ntfyRemedy)
    }

    func clubDatabaseProblem() -> Finding? {
        let path = app.configuration.clubDatabasePath
        let file = ClubFile(path: path)
        let permissions = "Run this as the kiosk's user or with sudo, and check the disk and the file's permissions."
        guard access(path, W_OK) == 0 || errno == ENOENT else {
            return Finding(
                "console", "cannot write to \(path): \(String(cString: strerror(errno)))", remedy: permissions)
        }
        do throws(StorageError) {
            try file.check()
            return nil
        } catch {
            let remedy =
                switch error.cause {
                case .damage:
                    """
                    'isport restore \(NightlyBackups(in: app.configuration.paths).all.first?.path ?? "FILE")' sets it aside \
                    and brings a backup back. To start a new club instead, delete it and \(file.markerPath).
                    """
                case .newerFormat: "Install that newer version again."
                case .temporary: permissions
                }
            return Finding("console", "\(error)", remedy: remedy)
        }
    }

    /// Whether the console is what has the port. With HTTPS its certificate is not for this address, so a bad one counts.
    private func isAnswering(at endpoint: Endpoint) -> Bool {
        let scheme = app.settings[.consoleCertificate] == nil ? "http" : "https"
        let address = endpoint.isEveryAddress ? "127.0.0.1:\(endpoint.port)" : "\(endpoint)"
        switch runBlocking({ [network = app.network] in
            await network.fetch(Request(url: "\(scheme)://\(address)/sign-in"))
        }) {
        case .success(let reply): return reply.body.contains("/assets/console.css".utf8)
        case .failure(let failure): return failure == .badCertificate
        }
    }
}
