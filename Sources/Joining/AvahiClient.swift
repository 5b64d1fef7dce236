import CAvahi
import Core

extension LibAvahi: SharedLibrary {}

struct AvahiError: Error, CustomStringConvertible {
    let description: String
}

/// A connection to the Avahi daemon. Whatever was made with it ends with it. Use it from one thread at a time.
final class AvahiClient {
    /// A service on the local network.
    struct Service {
        /// IPv4.
        let address: String
        let port: UInt16
        /// Each is `name=value`.
        let texts: [String]
    }

    /// Any machine on the network can announce any number of them.
    private static let mostServices = 16

    private let avahi: LibAvahi
    private let poll: OpaquePointer?
    private let client: OpaquePointer?
    private var announcement: OpaquePointer?
    private var resolvers = 0
    private var found: [Service] = []

    init() throws {
        avahi = try LibAvahi.load()
        poll = avahi.avahi_simple_poll_new()
        var status: Int32 = 0
        client = avahi.avahi_client_new(avahi.avahi_simple_poll_get(poll), AvahiClientFlags(0), nil, nil, &status)
        try check(status)
    }

    deinit {
        if let client { avahi.avahi_client_free(client) }
        avahi.avahi_simple_poll_free(poll)
    }

    /// False once the daemon has stopped, or the machine has had to take another name.
    var isAnnouncing: Bool {
        _ = avahi.avahi_simple_poll_iterate(poll, 0)
        let state = announcement.map { avahi.avahi_entry_group_get_state($0) }
        return [AVAHI_ENTRY_GROUP_REGISTERING, AVAHI_ENTRY_GROUP_ESTABLISHED].contains { Int32($0.rawValue) == state }
    }

    func announce(_ name: String, type: String, port: UInt16, texts: [String]) throws {
        let list = texts.reduce(nil) { avahi.avahi_string_list_add($0, $1) }
        defer { avahi.avahi_string_list_free(list) }
        announcement = avahi.avahi_entry_group_new(client, nil, nil)
        guard announcement != nil else { return try check(avahi.avahi_client_errno(client)) }
        try check(
            avahi.avahi_entry_group_add_service_strlst(
                announcement, AvahiIfIndex(AVAHI_IF_UNSPEC), AvahiProtocol(AVAHI_PROTO_INET), AvahiPublishFlags(0),
                name,
                type, nil, nil, port, list))
        try check(avahi.avahi_entry_group_commit(announcement))
    }

    /// Listens for so long, and returns the services of a type that were heard of.
    func services(ofType type: String, listeningFor time: Duration) -> [Service] {
        _ = avahi.avahi_service_browser_new(
            client, AvahiIfIndex(AVAHI_IF_UNSPEC), AvahiProtocol(AVAHI_PROTO_INET), type, nil, AvahiLookupFlags(0),
            { _, interface, family, event, name, type, domain, _, context in
                guard event == AVAHI_BROWSER_NEW else { return }
                AvahiClient.owner(context)?.resolve(interface, family, name, type, domain)
            }, Unmanaged.passUnretained(self).toOpaque())
        let deadline = ContinuousClock.now + time
        while .now < deadline, avahi.avahi_simple_poll_iterate(poll, 100) == 0 {}
        return found
    }

    private static func owner(_ context: UnsafeMutableRawPointer?) -> AvahiClient? {
        context.map { Unmanaged<AvahiClient>.fromOpaque($0).takeUnretainedValue() }
    }

    private func resolve(
        _ interface: AvahiIfIndex, _ family: AvahiProtocol, _ name: UnsafePointer<CChar>?,
        _ type: UnsafePointer<CChar>?, _ domain: UnsafePointer<CChar>?
    ) {
        resolvers += 1
        guard resolvers <= Self.mostServices else { return }
        _ = avahi.avahi_service_resolver_new(
            client, interface, family, name, type, domain, AvahiProtocol(AVAHI_PROTO_INET), AvahiLookupFlags(0),
            { _, _, _, event, _, _, _, _, address, port, texts, _, context in
                if event == AVAHI_RESOLVER_FOUND { AvahiClient.owner(context)?.add(address, port, texts) }
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    private func add(
        _ address: UnsafePointer<AvahiAddress>?, _ port: UInt16, _ list: UnsafeMutablePointer<AvahiStringList>?
    ) {
        var name = [CChar](repeating: 0, count: Int(AVAHI_ADDRESS_STR_MAX))
        _ = avahi.avahi_address_snprint(&name, name.count, address)
        let entries = list.map { Array(sequence(first: $0) { $0.pointee.next }) } ?? []
        let texts = entries.map { entry in
            let bytes = UnsafeBufferPointer(start: avahi.avahi_string_list_get_text(entry), count: entry.pointee.size)
            return String(decoding: bytes, as: UTF8.self)
        }
        let host = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
        found.append(Service(address: host, port: port, texts: texts))
    }

    private func check(_ status: Int32) throws {
        guard status < 0 else { return }
        let cause = avahi.avahi_strerror(status).map { String(cString: $0) } ?? "error \(status)"
        throw AvahiError(description: "Avahi: \(cause)")
    }
}
