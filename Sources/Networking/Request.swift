import FoundationEssentials

/// An HTTP GET, or a POST when it has a body.
package struct Request: Hashable, Sendable {
    package let url: String
    package var headers: [String: String] = [:]
    /// The names of the reply's headers that are wanted.
    package var wantedHeaders: [String] = []
    /// A request with a body follows no redirect, which would turn it into a GET and lose the body.
    package var body: Data?
    /// A request that carries a key follows no redirect, and goes over plain HTTP only to this machine.
    package var carriesKey: Bool = false
    package var addressPolicy: AddressPolicy = .configured
    /// The most bytes accepted, counted after decompression.
    package var sizeLimit: Int = 64 << 20

    package init(url: String) { self.url = url }

    /// The query's values are percent-encoded, so they stay text whatever they hold.
    package init(base: String, path: String = "", query: [(name: String, value: String)] = []) {
        let folder = base.hasSuffix("/") ? base : base + "/"
        url =
            folder + path + (query.isEmpty ? "" : "?")
            + query.map { "\($0.name)=\($0.value.percentEncoded)" }.joined(separator: "&")
    }

    /// The value of a query parameter.
    package subscript(query name: String) -> String? {
        URLComponents(string: url)?.queryItems?.first { $0.name == name }?.value
    }

    package var host: String? { URLComponents(string: url)?.host?.lowercased() }

    /// The address that the URL names without a look-up.
    var literalAddress: Address? { host.flatMap { Address($0 == "localhost" ? "127.0.0.1" : $0) } }

    var isLoopback: Bool { literalAddress?.isLoopback == true }

    var wouldExposeKey: Bool { carriesKey && !url.lowercased().hasPrefix("https://") && !isLoopback }
}

package struct Reply: Equatable, Sendable {
    package let status: Int
    package let body: Data
    /// How long the server asks the client to wait.
    package var retryAfter: TimeInterval?
    /// The headers that make a repeat of the request conditional.
    package var conditions: [String: String] = [:]
    /// Those that the request wanted, under its spelling of their names.
    package var headers: [String: String] = [:]
    /// In lower case.
    package var charset: String?
    package var isFromLocalAddress: Bool = false

    package init(status: Int = 200, body: Data) {
        self.status = status
        self.body = body
    }
}

/// Why no complete reply arrived.
package enum TransferFailure: Error, Sendable {
    case unreachable, forbiddenAddress, timedOut, cutOff, tooLarge, badCertificate, keyOverPlainHTTP
    /// The task that asked was cancelled.
    case cancelled
}
