import CCurl
import FoundationEssentials

/// One request on its way: a libcurl easy handle and the bytes received so far.
final class Transfer {
    typealias Completion = @Sendable (Result<Reply, TransferFailure>) -> Void

    struct Options {
        let userAgent: String
        let timeout: Int
    }

    let handle: UnsafeMutableRawPointer
    private let sizeLimit: Int
    private let patience: Duration
    private let completion: Completion
    private var headers: UnsafeMutablePointer<curl_slist>?
    private var body = Data()
    private var lastHeard = ContinuousClock.now

    init?(_ request: Request, options: Options, completion: @escaping Completion) {
        guard let handle = curl_easy_init() else { return nil }
        self.handle = handle
        self.completion = completion
        sizeLimit = request.sizeLimit
        patience = .seconds(options.timeout)
        for (name, value) in request.headers { headers = curl_slist_append(headers, "\(name): \(value)") }

        isport_curl_set_text(handle, CURLOPT_URL, request.url)
        isport_curl_set_text(handle, CURLOPT_PROTOCOLS_STR, "http,https")
        isport_curl_set_text(handle, CURLOPT_USERAGENT, options.userAgent)
        // The empty string asks for every compression that libcurl can undo.
        isport_curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
        if request.isLoopback { isport_curl_set_text(handle, CURLOPT_NOPROXY, "*") }
        if let bundle = ProcessInfo.processInfo.environment["SSL_CERT_FILE"] {
            isport_curl_set_text(handle, CURLOPT_CAINFO, bundle)
        }
        isport_curl_set_number(handle, CURLOPT_FOLLOWLOCATION, request.carriesKey ? 0 : 1)
        isport_curl_set_number(handle, CURLOPT_MAXREDIRS, 5)
        isport_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
        // Without this, giving up on a request waits for its name look-up, and every other request with it.
        isport_curl_set_number(handle, CURLOPT_QUICK_EXIT, 1)
        isport_curl_set_number(handle, CURLOPT_TIMEOUT, options.timeout * 6)
        isport_curl_set_pointer(handle, CURLOPT_HTTPHEADER, headers)
        isport_curl_set_pointer(handle, CURLOPT_WRITEDATA, Unmanaged.passUnretained(self).toOpaque())
        isport_curl_set_writer(handle) { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            let transfer = Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue()
            return transfer.accept(UnsafeRawBufferPointer(start: bytes, count: count)) ? count : 0
        }
    }

    deinit {
        curl_easy_cleanup(handle)
        curl_slist_free_all(headers)
    }

    /// libcurl's own low-speed limit averages over several seconds, so it would overshoot the setting.
    var hasFallenSilent: Bool { lastHeard.duration(to: .now) > patience }

    func finish(_ code: CURLcode) {
        switch code {
        case CURLE_OK, CURLE_TOO_MANY_REDIRECTS:
            let wait = isport_curl_retry_after(handle)
            completion(
                .success(
                    Reply(
                        status: isport_curl_status(handle), body: body, retryAfter: wait > 0 ? TimeInterval(wait) : nil)
                ))
        case CURLE_OPERATION_TIMEDOUT:
            completion(.failure(.timedOut))
        case CURLE_WRITE_ERROR:
            completion(.failure(.tooLarge))
        case CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_GOT_NOTHING, CURLE_BAD_CONTENT_ENCODING, CURLE_HTTP2_STREAM:
            completion(.failure(.cutOff))
        case CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE:
            completion(.failure(.badCertificate))
        default:
            completion(.failure(.unreachable))
        }
    }

    private func accept(_ bytes: UnsafeRawBufferPointer) -> Bool {
        guard body.count + bytes.count <= sizeLimit else { return false }
        body.append(contentsOf: bytes)
        lastHeard = .now
        return true
    }
}
