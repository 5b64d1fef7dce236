import CCurl
import Core
import Dispatch
import FoundationEssentials
import Synchronization

extension LibCurl: SharedLibrary {
    package func setUp() { _ = curl_global_init(Int(CURL_GLOBAL_DEFAULT)) }
}

/// Whatever answers requests: the network, the demo or a test.
package struct Transport: Sendable {
    package let fetch: @Sendable (Request) async -> Result<Reply, TransferFailure>

    package init(fetch: @escaping @Sendable (Request) async -> Result<Reply, TransferFailure>) { self.fetch = fetch }

    /// The version of libcurl in use, such as `7.88.1`.
    package static var curlVersion: String {
        // `curl_version` would ask libldap for its version too, which loads SASL's plug-ins and Berkeley DB.
        guard let version = try? LibCurl.load().curl_version_info(CURLVERSION_FIRST)?.pointee.version else {
            return "unknown"
        }
        return String(cString: version)
    }

    /// Loads libcurl in the background. That takes as long as opening a window, so the two can overlap.
    package static func prepareNetwork() { DispatchQueue.global().async { _ = try? LibCurl.load() } }

    /// The network, with verified HTTPS and compression. Requests run side by side, none on the caller's thread.
    ///
    /// A request times out after `timeout` seconds of silence, and after six times that in all. `userAgent` is read at
    /// the first request, since it may name libcurl's version.
    package static func network(userAgent: @autoclosure @escaping @Sendable () -> String, timeout: TimeInterval)
        -> Transport
    {
        // Made by the first request, so that a transport which is never used does not load libcurl.
        let shared = Mutex<Multiplexer?>(nil)
        return Transport { request in
            guard !request.wouldExposeKey else { return .failure(.keyOverPlainHTTP) }
            guard let curl = try? LibCurl.load() else { return .failure(.unreachable) }
            let multiplexer = shared.withLock { shared in
                let multiplexer =
                    shared
                    ?? Multiplexer(curl: curl, options: Transfer.Options(userAgent: userAgent(), timeout: Int(timeout)))
                shared = multiplexer
                return multiplexer
            }
            let result = await multiplexer.fetch(request)
            // libcurl keeps an HTTP/2 connection whose stream timed out, although a router may have dropped it. So later
            // requests get a new pool, and the old one is closed when the requests that are using it have ended.
            if case .failure(.timedOut) = result { shared.withLock { if $0 === multiplexer { $0 = nil } } }
            return result
        }
    }
}
