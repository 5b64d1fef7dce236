import Glibc

/// An IP address and a port to listen on.
package struct Endpoint: Equatable, CustomStringConvertible, Sendable {
    /// Without brackets.
    package let host: String
    /// 0 stands for any free port.
    package var port: UInt16

    /// Reads `0.0.0.0:8080`, `[::1]:8080` and `localhost:8080`.
    package init?(text: String) {
        guard let colon = text.lastIndex(of: ":"), let port = UInt16(text[colon...].dropFirst()) else { return nil }
        let name = text[..<colon].lowercased()
        let isBracketed = name.hasPrefix("[") && name.hasSuffix("]")
        host = isBracketed ? String(name.dropFirst().dropLast()) : name == "localhost" ? "127.0.0.1" : name
        self.port = port
        var bytes = in6_addr()
        guard inet_pton(isBracketed ? AF_INET6 : AF_INET, host, &bytes) == 1 else { return nil }
    }

    package var isLoopback: Bool { host.hasPrefix("127.") || host == "::1" }
    package var isEveryAddress: Bool { ["0.0.0.0", "::"].contains(host) }
    package var description: String { host.contains(":") ? "[\(host)]:\(port)" : "\(host):\(port)" }
}
