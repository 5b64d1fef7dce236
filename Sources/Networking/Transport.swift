import CCurl
import FoundationEssentials

/// Whatever answers requests: the network, the demo or a test.
package struct Transport: Sendable {
    package let fetch: @Sendable (Request) async -> Result<Reply, TransferFailure>

    package init(fetch: @escaping @Sendable (Request) async -> Result<Reply, TransferFailure>) { self.fetch = fetch }

    /// The version of libcurl in use, such as `7.88.1`.
    package static var curlVersion: String {
        String(cString: curl_version()).split { "/ ".contains($0) }.dropFirst().prefix(1).joined()
    }

    /// The network, with verified HTTPS and compression. Requests run side by side, none on the caller's thread.
    ///
    /// A request is given up after `timeout` seconds of silence, and after six times that in all.
    package static func network(userAgent: String, timeout: TimeInterval) -> Transport {
        let multiplexer = Multiplexer(options: Transfer.Options(userAgent: userAgent, timeout: Int(timeout)))
        return Transport { request in
            guard !request.wouldExposeKey else { return .failure(.keyOverPlainHTTP) }
            return await withCheckedContinuation { continuation in
                multiplexer.start(request) { continuation.resume(returning: $0) }
            }
        }
    }
}
