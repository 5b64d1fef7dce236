/// How to become the first administrator.
package struct Invitation: Equatable, Codable, Sendable {
    /// The kiosk's own Wi-Fi, while it has no other network.
    package struct Hotspot: Equatable, Codable, Sendable {
        package let name: String
        package let password: String

        /// Both are of letters, digits and hyphens, so neither needs escaping in `link`.
        package init(name: String, password: String) {
            self.name = name
            self.password = password
        }

        /// What a phone's camera takes as a network to join.
        package var link: String { "WIFI:T:WPA;S:\(name);P:\(password);;" }
    }

    /// The console's address, such as `http://192.168.1.20:8080`.
    package let address: String
    /// Such as `K7QM-2XHD`.
    package let code: String
    /// False while the console answers only on its own machine.
    package let isReachableByPhones: Bool
    /// To be joined first, if there is one.
    package var hotspot: Hotspot?

    package init(address: String, code: String, isReachableByPhones: Bool) {
        self.address = address
        self.code = code
        self.isReachableByPhones = isReachableByPhones
    }

    /// The set-up page with the code filled in, for a QR code.
    package var link: String { "\(address)/setup?code=\(code)" }
}
