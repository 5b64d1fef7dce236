import FoundationEssentials

extension SettingDefinitions {
    /// `[fleet]`
    static let fleet: [any SettingRow] = [
        Setting.broker, Setting.fleetTopic, Setting.brokerUsername, Setting.brokerPassword, Setting.brokerAuthorities,
        Setting.screenName, Setting.isHub, Setting.ownBrokerPort, Setting.joinedHub,
    ]
}

extension Setting where Value == BrokerAddress? {
    package static let broker: Self = Self(
        "fleet.broker", SettingFormat.broker.optional, default: nil,
        help: "The MQTT broker of a hub and its screens; a screen then asks no provider")
}

extension Setting where Value == Bool {
    package static let isHub: Self = Self(
        "fleet.hub", .yesOrNo, default: false,
        help: "Publish to other screens: through fleet.broker, or with none through a Mosquitto of its own")
}

extension Setting where Value == Int {
    package static let ownBrokerPort: Self = Self(
        "fleet.port", .number(1024...65535), default: 8883, help: "The port of a hub's own Mosquitto")
}

extension Setting where Value == String {
    package static let fleetTopic: Self = Self(
        "fleet.topic", .topic, default: "isport", help: "What every MQTT topic starts with")
}

extension Setting where Value == String? {
    package static let brokerUsername: Self = Self(
        "fleet.username", SettingFormat.username.optional, default: nil, help: "The user name at the broker")
    package static let brokerPassword: Self = Self(
        "fleet.password", SettingFormat.password.optional, default: nil, help: "That user's password")
    package static let brokerAuthorities: Self = Self(
        "fleet.ca_file", SettingFormat.prose.optional, default: nil,
        help: "A PEM file of the authority that signed the broker's certificate; empty for the system's")
    package static let screenName: Self = Self(
        "fleet.name", SettingFormat.prose.optional, default: nil,
        help: "This screen's name in the hub's console; empty for the machine's")
    package static let joinedHub: Self = Self(
        "fleet.hub_id", SettingFormat.lowercasedWord.optional, default: nil,
        help: "Set by joining a hub, which is then known by its certificate at whatever address it has")
}

extension SettingFormat where Value == BrokerAddress {
    fileprivate static let broker: Self = Self(
        expectation: "an address such as mqtt://hub.local or mqtts://hub.example.org:8883, with no path"
            + " (a user and a password go in fleet.username and fleet.password)", rule: .like("mqtts://hub.local:8883"),
        shape: .address, read: BrokerAddress.init(text:))
}

extension SettingFormat where Value == String {
    fileprivate static let topic: Self = Self(
        expectation: "names of letters, digits, dots, dashes and underscores, joined by /, such as bars/anchor",
        rule: .like("bars/anchor"),
        read: { text in
            text.count <= 200 && text.split(separator: "/", omittingEmptySubsequences: false).allSatisfy(isName)
                ? text : nil
        })

    /// It becomes a level of a topic.
    fileprivate static let username: Self = Self(
        expectation: "a name of letters, digits, dots, dashes and underscores", rule: .like("back-bar"),
        read: { $0.count <= 200 && isName($0[...]) ? $0 : nil })

    fileprivate static let password: Self = Self(
        expectation: "a password of ASCII letters, digits and signs, with no spaces", rule: .noSpaces, shape: .secret,
        read: secret.read)

    private static func isName(_ text: Substring) -> Bool {
        !text.isEmpty && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }
    }
}

extension Settings {
    /// The name by which a hub, and a promotion, know this screen.
    package var screenName: String { self[.screenName] ?? ProcessInfo.processInfo.hostName }
}
