import CCurl
import FoundationEssentials
import Synchronization

/// One request in flight: a libcurl easy handle and the bytes received so far.
final class Transfer {
    typealias Completion = @Sendable (Result<Reply, TransferFailure>) -> Void

    /// Lets another thread give a transfer up.
    final class Cancellation: Sendable {
        let isRequested = Atomic(false)
    }

    struct Options {
        let userAgent: String
        let timeout: Int
    }

    let handle: UnsafeMutableRawPointer
    private let curl: LibCurl
    private let sizeLimit: Int
    private let wantedHeaders: [String]
    private let stallTimeout: Duration
    private let cancellation: Cancellation
    private let completion: Completion
    private var addressGuard: AddressGuard
    private var headers: UnsafeMutablePointer<curl_slist>?
    private var body = Data()
    private var lastActivity = ContinuousClock.now

    init?(
        _ request: Request, curl: LibCurl, options: Options, cancellation: Cancellation,
        completion: @escaping Completion
    ) {
        guard let handle = curl.curl_easy_init() else { return nil }
        self.handle = handle
        self.curl = curl
        self.cancellation = cancellation
        self.completion = completion
        sizeLimit = request.sizeLimit
        wantedHeaders = request.wantedHeaders
        stallTimeout = .seconds(options.timeout)
        addressGuard = AddressGuard(for: request, environment: ProcessInfo.processInfo.environment)
        for (name, value) in request.headers { headers = curl.curl_slist_append(headers, "\(name): \(value)") }

        curl.setText(handle, CURLOPT_URL, request.url)
        curl.setText(handle, CURLOPT_PROTOCOLS_STR, "http,https")
        curl.setText(handle, CURLOPT_USERAGENT, options.userAgent)
        // The empty string asks for every compression that libcurl can decode.
        curl.setText(handle, CURLOPT_ACCEPT_ENCODING, "")
        if !addressGuard.isProxied { curl.setText(handle, CURLOPT_NOPROXY, "*") }
        if let bundle = ProcessInfo.processInfo.environment["SSL_CERT_FILE"] {
            curl.setText(handle, CURLOPT_CAINFO, bundle)
        }
        curl.setNumber(handle, CURLOPT_FOLLOWLOCATION, request.carriesKey || request.body != nil ? 0 : 1)
        curl.setNumber(handle, CURLOPT_MAXREDIRS, 5)
        curl.setNumber(handle, CURLOPT_NOSIGNAL, 1)
        // Without this, giving up on a request waits for its name look-up, and every other request with it.
        curl.setNumber(handle, CURLOPT_QUICK_EXIT, 1)
        curl.setNumber(handle, CURLOPT_TIMEOUT, options.timeout * 6)
        curl.setPointer(handle, CURLOPT_HTTPHEADER, headers)
        if let body = request.body {
            // The size comes first, as it says how much to copy.
            curl.setNumber(handle, CURLOPT_POSTFIELDSIZE, body.count)
            body.withUnsafeBytes { curl.setBytes(handle, CURLOPT_COPYPOSTFIELDS, $0.baseAddress) }
        }
        setCallbacks()
    }

    deinit {
        curl.curl_easy_cleanup(handle)
        curl.curl_slist_free_all(headers)
    }

    /// libcurl's own low-speed limit averages over several seconds, so it would overshoot the setting.
    var hasStalled: Bool { lastActivity.duration(to: .now) > stallTimeout }

    var isCancelled: Bool { cancellation.isRequested.load(ordering: .relaxed) }

    func finish(_ code: CURLcode) {
        switch code {
        case _ where isCancelled:
            completion(.failure(.cancelled))
        case CURLE_OK, CURLE_TOO_MANY_REDIRECTS:
            completion(.success(reply))
        case CURLE_OPERATION_TIMEDOUT:
            completion(.failure(.timedOut))
        case CURLE_WRITE_ERROR:
            completion(.failure(.tooLarge))
        case CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_GOT_NOTHING, CURLE_BAD_CONTENT_ENCODING, CURLE_HTTP2_STREAM:
            completion(.failure(.cutOff))
        case CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE:
            completion(.failure(.badCertificate))
        default:
            completion(
                .failure(
                    addressGuard.hasRefused || code == CURLE_UNSUPPORTED_PROTOCOL ? .forbiddenAddress : .unreachable))
        }
    }

    private var reply: Reply {
        func header(_ name: String) -> String? { curl.header(handle, name).map { String(cString: $0) } }
        var reply = Reply(status: curl.status(handle), body: body)
        let wait = curl.retryAfter(handle)
        reply.retryAfter = wait > 0 ? TimeInterval(wait) : nil
        reply.conditions["If-None-Match"] = header("ETag")
        reply.conditions["If-Modified-Since"] = header("Last-Modified")
        for name in wantedHeaders { reply.headers[name] = header(name) }
        reply.charset = header("Content-Type")?.lowercased().split(separator: "charset=").dropFirst().first
            .map { $0.prefix { $0 != ";" }.filter { !"\"' ".contains($0) } }
        reply.isFromLocalAddress = addressGuard.addressPolicy == .internetOrLocal
        return reply
    }

    private func setCallbacks() {
        for option in [CURLOPT_WRITEDATA, CURLOPT_OPENSOCKETDATA, CURLOPT_PREREQDATA] {
            curl.setPointer(handle, option, Unmanaged.passUnretained(self).toOpaque())
        }
        curl.setWriter(handle) { bytes, _, count, context in
            Transfer.from(context)?.accept(UnsafeRawBufferPointer(start: bytes, count: count)) == true ? count : 0
        }
        curl.setSocketOpener(handle) { context, _, address in
            guard let address, let target = Address(socket: isport_curl_socket_address(address)),
                Transfer.from(context)?.addressGuard.allowsConnection(to: target) == true
            else { return -1 }
            return socket(address.pointee.family, address.pointee.socktype, address.pointee.protocol)
        }
        // A connection that is reused opens no socket, so each request is checked as well.
        curl.setRequestCheck(handle) { context, peer, _, _, _ in
            guard let transfer = Transfer.from(context), let peer, let url = transfer.curl.currentURL(transfer.handle),
                transfer.addressGuard.allowsRequest(to: String(cString: url), peer: Address(String(cString: peer)))
            else { return CURL_PREREQFUNC_ABORT }
            transfer.lastActivity = .now
            return CURL_PREREQFUNC_OK
        }
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> Transfer? {
        context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private func accept(_ bytes: UnsafeRawBufferPointer) -> Bool {
        guard body.count + bytes.count <= sizeLimit else { return false }
        body.append(contentsOf: bytes)
        lastActivity = .now
        return true
    }
}
