import CMosquitto
import Core
import FoundationEssentials
import Glibc

extension LibMosquitto: SharedLibrary {
    package func setUp() { _ = mosquitto_lib_init() }
}

/// One MQTT 5 connection, from its opening to its end. It owns libmosquitto's handle, and is used from one thread.
final class MQTTConnection {
    private static let keepAliveSeconds: Int32 = 30
    /// The broker withholds anything larger, so that no message can take all of a screen's memory.
    private static let largestPacket: UInt32 = 64 << 20

    /// Whether the broker has accepted the connection.
    private(set) var isAccepted = false

    private let mqtt: LibMosquitto
    private var handle: OpaquePointer?
    private let broker: Broker
    private let report: (MQTTClient.Event) -> Void
    private let opened = ContinuousClock.now
    private var refusal: Outage?
    /// The first error that the library logged, the only way to tell one TLS failure from another.
    private var firstError: String?
    /// The filters whose retained messages are still arriving, by the id of the request that marks the end.
    private var pendingMarkers: [Int32: [String]] = [:]

    /// Returns once the TCP connection is open.
    init(_ broker: Broker, id: String, will: MQTTMessage?, report: @escaping (MQTTClient.Event) -> Void) throws(Outage)
    {
        do { mqtt = try LibMosquitto.load() } catch { throw Outage(.brokerUnreachable, error.description) }
        self.broker = broker
        self.report = report
        handle = mqtt.mosquitto_new(id, true, Unmanaged.passUnretained(self).toOpaque())
        _ = mqtt.mosquitto_int_option(handle, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5)
        _ = mqtt.mosquitto_int_option(handle, MOSQ_OPT_TCP_NODELAY, 1)
        setCallbacks()
        if let username = broker.username {
            try check(mqtt.mosquitto_username_pw_set(handle, username, broker.password))
        }
        if broker.usesTLS { try loadTrustedCertificates() }
        if let will {
            // On success the library takes ownership of the properties.
            try check(
                will.payload.withUnsafeBytes {
                    mqtt.mosquitto_will_set_v5(
                        handle, will.topic, Int32($0.count), $0.baseAddress, 0, will.isRetained,
                        property(MQTT_PROP_MESSAGE_EXPIRY_INTERVAL, will.expiry))
                })
        }
        var limit = property(MQTT_PROP_MAXIMUM_PACKET_SIZE, Self.largestPacket)
        defer { mqtt.mosquitto_property_free_all(&limit) }
        try check(
            mqtt.mosquitto_connect_bind_v5(handle, broker.host, Int32(broker.port), Self.keepAliveSeconds, nil, limit))
    }

    deinit { mqtt.mosquitto_destroy(handle) }

    /// What to wait for before the next `exchangePackets`.
    var pollDescriptor: pollfd {
        let events = mqtt.mosquitto_want_write(handle) ? POLLIN | POLLOUT : POLLIN
        return pollfd(fd: mqtt.mosquitto_socket(handle), events: Int16(events), revents: 0)
    }

    /// Reads and writes what it can without waiting.
    func exchangePackets() throws(Outage) {
        try check(mqtt.mosquitto_loop(handle, 0, 1))
        if !isAccepted, opened.duration(to: .now) > .seconds(broker.timeout) {
            throw Outage(.brokerUnreachable, "no answer came in time")
        }
    }

    func perform(_ command: MQTTClient.Command) {
        switch command {
        case .publish(let message):
            publish(message)
        case .unsubscribe(let filters):
            for filter in filters { _ = mqtt.mosquitto_unsubscribe(handle, nil, filter) }
        case .subscribe(let filters):
            for filter in filters { _ = mqtt.mosquitto_subscribe(handle, nil, filter, 0) }
            // MQTT does not mark the end of the retained messages, but the answer to a later request comes after them.
            var marker: Int32 = 0
            _ = mqtt.mosquitto_unsubscribe(handle, &marker, "isport-mark")
            pendingMarkers[marker] = filters
        }
    }

    func disconnect() {
        _ = mqtt.mosquitto_disconnect_v5(handle, Int32(MQTT_RC_DISCONNECT_WITH_WILL_MSG.rawValue), nil)
    }

    private func publish(_ message: MQTTMessage) {
        var expiry = property(MQTT_PROP_MESSAGE_EXPIRY_INTERVAL, message.expiry)
        defer { mqtt.mosquitto_property_free_all(&expiry) }
        let status = message.payload.withUnsafeBytes {
            mqtt.mosquitto_publish_v5(
                handle, nil, message.topic, Int32($0.count), $0.baseAddress, message.needsReceipt ? 1 : 0,
                message.isRetained, expiry)
        }
        if status == MOSQ_ERR_OVERSIZE_PACKET.rawValue {
            report(.complaint("\(message.topic) is larger than the broker's max_packet_size"))
        }
    }

    private func loadTrustedCertificates() throws(Outage) {
        guard let file = broker.authoritiesFile else {
            return try check(mqtt.mosquitto_int_option(handle, MOSQ_OPT_TLS_USE_OS_CERTS, 1))
        }
        guard mqtt.mosquitto_tls_set(handle, file, nil, nil, nil, nil) == MOSQ_ERR_SUCCESS.rawValue else {
            throw Outage(.brokerNotTrusted, "cannot read \(file), which fleet.ca_file names")
        }
        try check(mqtt.mosquitto_tls_insecure_set(handle, !broker.checksHostName))
    }

    private func check(_ status: Int32) throws(Outage) {
        let systemError = status == MOSQ_ERR_ERRNO.rawValue ? String(cString: strerror(errno)) : nil
        if let refusal { throw refusal }
        guard status != MOSQ_ERR_SUCCESS.rawValue else { return }
        if let firstError, ["verif", "CA certificates"].contains(where: firstError.contains) {
            throw Outage(.brokerNotTrusted, firstError)
        }
        let cause =
            switch mosq_err_t(status) {
            case MOSQ_ERR_EAI: "its name is not known"
            case MOSQ_ERR_KEEPALIVE: "it stopped answering"
            case _ where isAccepted: "the connection was lost"
            case MOSQ_ERR_ERRNO where systemError == String(cString: strerror(ECONNREFUSED)): "nothing listens there"
            case MOSQ_ERR_CONN_LOST, MOSQ_ERR_PROTOCOL, MOSQ_ERR_TLS:
                "it does not speak \(broker.usesTLS ? "TLS" : "plain MQTT 5") on that port"
            default: systemError ?? mqtt.mosquitto_strerror(status).map { String(cString: $0) } ?? "error \(status)"
            }
        throw Outage(.brokerUnreachable, cause)
    }

    private func property(_ name: mqtt5_property, _ value: UInt32?) -> OpaquePointer? {
        var list: OpaquePointer?
        if let value { _ = mqtt.mosquitto_property_add_int32(&list, Int32(name.rawValue), value) }
        return list
    }
}

/// The library's callbacks, which it makes only from within the calls above.
extension MQTTConnection {
    /// Reason codes from here up are refusals.
    private static let firstRefusal: Int32 = 0x80

    private static func owner(_ context: UnsafeMutableRawPointer?) -> MQTTConnection? {
        context.map { Unmanaged<MQTTConnection>.fromOpaque($0).takeUnretainedValue() }
    }

    private func setCallbacks() {
        mqtt.mosquitto_connect_v5_callback_set(handle) { _, context, reason, _, _ in
            MQTTConnection.owner(context)?.handleConnectReply(reason)
        }
        mqtt.mosquitto_message_v5_callback_set(handle) { _, context, message, properties in
            if let message { MQTTConnection.owner(context)?.handleMessage(message.pointee, properties) }
        }
        mqtt.mosquitto_unsubscribe_callback_set(handle) { _, context, id in
            guard let connection = MQTTConnection.owner(context),
                let filters = connection.pendingMarkers.removeValue(forKey: id)
            else {
                return
            }
            connection.report(.caughtUp(filters))
        }
        mqtt.mosquitto_publish_v5_callback_set(handle) { _, context, _, reason, _ in
            guard reason >= MQTTConnection.firstRefusal, let connection = MQTTConnection.owner(context) else { return }
            let text = connection.describe(reason)
            connection.report(
                .complaint("the broker refuses what is published (\(text)): check its ACL"))
        }
        mqtt.mosquitto_log_callback_set(handle) { _, context, level, text in
            guard level == MOSQ_LOG_ERR, let connection = MQTTConnection.owner(context), let text else { return }
            connection.firstError = connection.firstError ?? String(cString: text)
        }
    }

    private func handleConnectReply(_ reason: Int32) {
        guard reason != 0 else {
            isAccepted = true
            return report(.connected)
        }
        let isLogin = [MQTT_RC_BAD_USERNAME_OR_PASSWORD, MQTT_RC_NOT_AUTHORIZED].contains { $0.rawValue == reason }
        refusal = Outage(isLogin ? .loginRefused : .brokerUnreachable, "it answered: \(describe(reason))")
    }

    private func describe(_ reason: Int32) -> String {
        mqtt.mosquitto_reason_string(reason).map { String(cString: $0).lowercased() } ?? "reason \(reason)"
    }

    private func handleMessage(_ message: mosquitto_message, _ properties: OpaquePointer?) {
        let topic = String(cString: message.topic)
        let size = Int(message.payloadlen)
        guard size <= MessageCodec.largestMessage else {
            return report(.complaint(MessageCodec.Defect.oversized.complaint(about: topic)))
        }
        var expiry: UInt32 = 0
        let expires =
            mqtt.mosquitto_property_read_int32(
                properties, Int32(MQTT_PROP_MESSAGE_EXPIRY_INTERVAL.rawValue), &expiry, false)
            != nil
        let payload = message.payload.map { Data(bytes: $0, count: size) } ?? Data()
        report(.received(MQTTMessage(topic, payload, isRetained: message.retain, expiry: expires ? expiry : nil)))
    }
}
