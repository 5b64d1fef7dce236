/// How to become the first administrator.
package struct Invitation: Equatable, Codable, Sendable {
    /// The console's address, such as `http://192.168.1.20:8080`.
    package let address: String
    /// Such as `K7QM-2XHD`.
    package let code: String
    /// False while the console answers only on its own machine.
    package let isReachableByPhones: Bool

    package init(address: String, code: String, isReachableByPhones: Bool) {
        self.address = address
        self.code = code
        self.isReachableByPhones = isReachableByPhones
    }

    /// The set-up page with the code filled in, for a QR code.
    package var link: String { "\(address)/setup?code=\(code)" }
}
