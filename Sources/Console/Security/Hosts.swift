import FoundationEssentials
import Settings

/// The Host check. Without it, a web site could point its own name at the kiosk and read the console as itself.
enum Hosts {
    private static let machineName: String = String(ProcessInfo.processInfo.hostName.lowercased().prefix { $0 != "." })

    /// An IP address, which no site can claim; this machine's name; or the host of `console.url`.
    static func isOurs(_ host: String, consoleURL: String?) -> Bool {
        let name = name(in: host)
        return Endpoint(text: "\(name):0") != nil || [machineName, "\(machineName).local"].contains(name)
            || isNamed(host, by: consoleURL)
    }

    static func isNamed(_ host: String, by url: String?) -> Bool {
        url?.split(separator: "://").last.map { name(in: String($0)) } == name(in: host)
    }

    private static func name(in host: String) -> String {
        guard let colon = host.lastIndex(of: ":"), UInt16(host[colon...].dropFirst()) != nil else { return host }
        return String(host[..<colon])
    }
}
