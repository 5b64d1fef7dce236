import Core

/// Where the console can be reached.
package struct ConsoleLocation: Sendable {
    package let address: String
    package let isReachableByPhones: Bool

    package var addressForPhones: String? { isReachableByPhones ? address : nil }
}

/// Keeps the server listening where the settings say.
struct Listener {
    private var console: Console?
    private var server: Server?
    private var failed: Server.Configuration?
    private var lastWarning: String?

    /// Nil while nothing is listening.
    func location(consoleURL: String?) -> ConsoleLocation? {
        server.map {
            ConsoleLocation(
                address: consoleURL ?? $0.location.address,
                isReachableByPhones: consoleURL != nil || !$0.location.isLoopback)
        }
    }

    /// Settings that do not work leave the console where it was, so that whoever typed them can fix them.
    mutating func listen(as wanted: Server.Configuration?, makeConsole: () throws -> Console) throws {
        if wanted != failed { failed = nil }
        guard wanted != server?.configuration, failed == nil || server == nil else { return }
        let previous = server?.configuration
        stopServer()
        guard let wanted else { return }
        let console = try console ?? makeConsole()
        self.console = console
        do {
            let server = try Server(wanted, console: console)
            Log.write("the console is at \(server.location.address)")
            self.server = server
            failed = nil
            lastWarning = nil
        } catch {
            failed = wanted
            server = previous.flatMap { try? Server($0, console: console) }
            let outcome = server.map { "it stays at \($0.location.address)" } ?? "the kiosk goes on without it"
            warnOnce("\(error); \(outcome)")
        }
    }

    mutating func warnOnce(_ warning: String) {
        guard warning != lastWarning else { return }
        lastWarning = warning
        Log.write("console: \(warning)")
    }

    mutating func close() {
        stopServer()
        console = nil
    }

    private mutating func stopServer() {
        server?.stop()
        server = nil
    }
}
