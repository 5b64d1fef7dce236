import FoundationEssentials
import Glibc

/// Tells systemd that the loop is still going round. Its protocol is one datagram, so no library is needed.
struct Watchdog {
    /// Real seconds between signs of life; infinite when nobody is listening.
    let interval: TimeInterval

    private let socketName: String?
    private var lastFed: ContinuousClock.Instant?

    init(environment: [String: String]) {
        socketName = environment["NOTIFY_SOCKET"]
        interval = environment["WATCHDOG_USEC"].flatMap { UInt64($0) }.map { TimeInterval($0) / 3e6 } ?? .infinity
    }

    mutating func feed() {
        guard lastFed.map({ $0.duration(to: .now) / .seconds(1) >= interval / 2 }) ?? true else { return }
        send(lastFed == nil ? "READY=1\nWATCHDOG=1" : "WATCHDOG=1")
        lastFed = .now
    }

    private func send(_ message: String) {
        var address = sockaddr_un()
        guard var name = socketName.map({ Array($0.utf8) }),
            (1..<MemoryLayout.size(ofValue: address.sun_path)).contains(name.count)
        else { return }
        if name[0] == UInt8(ascii: "@") { name[0] = 0 }
        address.sun_family = sa_family_t(AF_UNIX)
        withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: name) }
        let descriptor = socket(AF_UNIX, Int32(SOCK_DGRAM.rawValue), 0)
        defer { close(descriptor) }
        withUnsafeBytes(of: address) { bytes in
            let (target, length) = (
                bytes.bindMemory(to: sockaddr.self).baseAddress, MemoryLayout<sa_family_t>.size + name.count
            )
            _ = sendto(descriptor, message, message.utf8.count, Int32(MSG_DONTWAIT), target, socklen_t(length))
        }
    }
}
