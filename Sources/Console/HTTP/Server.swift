import CMicroHTTPD
import Core
import Dispatch
import FoundationEssentials
import Glibc
import Settings
import Synchronization

extension LibMicroHTTPD: SharedLibrary {}

/// The console on a port: one thread of libmicrohttpd's for all the connections, and a queue for each `WorkQueue`.
///
/// A connection is suspended while its page is made, so a slow page holds up only its own queue. Call `stop` once
/// before releasing a server.
package final class Server: @unchecked Sendable {
    package struct Configuration: Equatable, Sendable {
        package let endpoint: Endpoint
        let certificatePath: String?
        let keyPath: String?

        /// Nil when the console is off.
        package init?(_ settings: Settings) {
            guard let endpoint = settings[.consoleListen] else { return nil }
            self.endpoint = endpoint
            certificatePath = settings[.consoleCertificate]
            keyPath = settings[.consoleKey] ?? certificatePath
        }

        package func checkCertificate() throws(ConsoleError) {
            _ = try Server.pem(at: certificatePath, from: .consoleCertificate)
            _ = try Server.pem(at: keyPath, from: .consoleKey)
        }

        /// Why the port cannot be opened; nil if it can.
        package var bindError: ConsoleError? {
            do {
                close(try ListeningSocket(endpoint).descriptor)
                return nil
            } catch {
                return error
            }
        }
    }

    /// Behind a proxy or a club's router, every phone has the same address.
    private static let mostConnections: (all: UInt32, perAddress: UInt32) = (480, 320)
    private static let idleSeconds: UInt32 = 15

    package let configuration: Configuration
    private let mhd: LibMicroHTTPD
    private let console: Console
    private let socket: ListeningSocket
    /// libmicrohttpd keeps these pointers.
    private let certificate: UnsafeMutablePointer<CChar>?
    private let key: UnsafeMutablePointer<CChar>?
    /// Written only by `init`.
    private var daemon: OpaquePointer?
    private let budget = BodyBudget()
    private let isStopping = Mutex(false)
    private let suspended = DispatchGroup()
    private let unanswered = DispatchGroup()

    package init(_ configuration: Configuration, console: Console) throws(ConsoleError) {
        let certificate = try Self.pem(at: configuration.certificatePath, from: .consoleCertificate)
        let key = try Self.pem(at: configuration.keyPath, from: .consoleKey)
        guard key == nil || certificate != nil else {
            throw ConsoleError("console.tls_key needs console.tls_certificate")
        }
        do { mhd = try LibMicroHTTPD.load() } catch { throw ConsoleError(error.description) }
        socket = try ListeningSocket(configuration.endpoint)
        self.configuration = configuration
        self.console = console
        self.certificate = certificate.flatMap { strdup($0) }
        self.key = key.flatMap { strdup($0) }
        daemon = isport_mhd_start(
            mhd, socket.descriptor, Self.mostConnections.all, Self.mostConnections.perAddress, Self.idleSeconds,
            self.certificate, self.key, handleRequest, completeRequest, Unmanaged.passUnretained(self).toOpaque())
        guard daemon != nil else {
            throw ConsoleError(
                certificate == nil
                    ? "libmicrohttpd would not start"
                    : "console.tls_certificate and console.tls_key are not a PEM certificate and its key")
        }
    }

    deinit {
        free(certificate)
        free(key)
    }

    /// Where others on the network find it, or else where this machine does.
    package var location: (address: String, isLoopback: Bool) {
        let endpoint = socket.reachableEndpoint
        return ("\(certificate == nil ? "http" : "https")://\(endpoint)", endpoint.isLoopback)
    }

    /// Lets the requests under way finish first, as one of them may be what changed the port.
    package func stop() {
        isStopping.withLock { $0 = true }
        // libmicrohttpd aborts if it is stopped with a connection suspended.
        suspended.wait()
        _ = unanswered.wait(timeout: .now() + 2)
        mhd.MHD_stop_daemon(daemon)
    }

    fileprivate func begin(_ connection: OpaquePointer, method: String, path: String) -> PendingRequest {
        unanswered.enter()
        var request = WebRequest(connection, mhd: mhd, method: method, path: path, cookieNames: console.cookieNames)
        request.isEncrypted = certificate != nil
        return PendingRequest(connection, mhd: mhd, request: request, console: console, budget: budget)
    }

    fileprivate func answer(_ pending: PendingRequest) -> MHD_Result {
        if let response = pending.response.withLock({ $0 }) { return pending.send(response) }
        let request = pending.finishReading()
        let isAdmitted = isStopping.withLock { isStopping in
            if !isStopping { suspended.enter() }
            return !isStopping
        }
        guard isAdmitted else { return pending.send(.busy) }
        mhd.MHD_suspend_connection(pending.connection)
        console.workQueue(for: request).queue.async { [self] in
            let response = response(to: request)
            pending.response.withLock { $0 = response }
            mhd.MHD_resume_connection(pending.connection)
            suspended.leave()
        }
        return .YES
    }

    /// Every page needs libsodium, which is not loaded until somebody asks for one.
    private func response(to request: WebRequest) -> Response {
        do {
            try Secret.loadLibrary()
            return console.respond(to: request)
        } catch {
            return Response(status: 503, type: "text/plain; charset=utf-8", body: Data(error.description.utf8))
        }
    }

    fileprivate func end() { unanswered.leave() }

    private static func pem(at path: String?, from setting: Setting<String?>) throws(ConsoleError) -> String? {
        guard let path else { return nil }
        guard let text = try? String(contentsOfFile: path, encoding: .utf8) else {
            throw ConsoleError("\(setting.name): cannot read \(path)")
        }
        return text
    }
}

/// Called for a request's head, for each piece of its body, at its end, and once more after it is resumed.
private func handleRequest(
    context: UnsafeMutableRawPointer?, connection: OpaquePointer?, path: UnsafePointer<CChar>?,
    method: UnsafePointer<CChar>?, version: UnsafePointer<CChar>?, piece: UnsafePointer<CChar>?,
    pieceSize: UnsafeMutablePointer<Int>?, slot: UnsafeMutablePointer<UnsafeMutableRawPointer?>?
) -> MHD_Result {
    guard let context, let connection, let path, let method, let pieceSize, let slot else { return .NO }
    let server = Unmanaged<Server>.fromOpaque(context).takeUnretainedValue()
    guard let known = slot.pointee else {
        let pending = server.begin(connection, method: String(cString: method), path: String(cString: path))
        slot.pointee = Unmanaged.passRetained(pending).toOpaque()
        return pending.declaresOversizedBody ? pending.send(Response(status: 413)) : .YES
    }
    let current = Unmanaged<PendingRequest>.fromOpaque(known).takeUnretainedValue()
    guard pieceSize.pointee > 0 else { return server.answer(current) }
    let count = pieceSize.pointee
    // Zero tells libmicrohttpd that the whole piece was consumed.
    pieceSize.pointee = 0
    return current.read(piece, count: count) ? .YES : .NO
}

private func completeRequest(
    context: UnsafeMutableRawPointer?, connection: OpaquePointer?,
    slot: UnsafeMutablePointer<UnsafeMutableRawPointer?>?,
    reason: MHD_RequestTerminationCode
) {
    guard let context, let known = slot?.pointee else { return }
    slot?.pointee = nil
    _ = Unmanaged<PendingRequest>.fromOpaque(known).takeRetainedValue().finishReading()
    Unmanaged<Server>.fromOpaque(context).takeUnretainedValue().end()
}
