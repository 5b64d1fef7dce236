import CDRM
import Core
import Glibc

/// Hears from the kernel and from udev that a device has come, gone or changed.
final class DeviceMonitor {
    struct Changes {
        var displays = false
        var input = false
    }

    /// The kernel speaks first, and udev once it has given a device its permissions.
    private static let kernelAndUdev: UInt32 = 1 | 2

    let descriptor = socket(
        AF_NETLINK, Int32(SOCK_DGRAM.rawValue | SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue), NETLINK_KOBJECT_UEVENT)

    init() {
        let address = sockaddr_nl(nl_family: UInt16(AF_NETLINK), nl_pad: 0, nl_pid: 0, nl_groups: Self.kernelAndUdev)
        let status = withUnsafeBytes(of: address) {
            bind(descriptor, $0.bindMemory(to: sockaddr.self).baseAddress, socklen_t($0.count))
        }
        if status != 0 {
            Log.write("displays that are plugged in later will not be seen: \(String(cString: strerror(errno)))")
        }
    }

    deinit { close(descriptor) }

    /// What has been announced since the last call. It is only ever a reason to look again, so it need not be trusted.
    func changes() -> Changes {
        var changes = Changes()
        var message = [UInt8](repeating: 0, count: 8192)
        while true {
            let count = recv(descriptor, &message, message.count, 0)
            // With no room in the socket, announcements have been lost.
            guard count > 0 else {
                return count < 0 && errno == ENOBUFS ? Changes(displays: true, input: true) : changes
            }
            if message.offset(of: Array("SUBSYSTEM=drm".utf8), in: 0..<count) != nil { changes.displays = true }
            if message.offset(of: Array("SUBSYSTEM=input".utf8), in: 0..<count) != nil { changes.input = true }
        }
    }
}
