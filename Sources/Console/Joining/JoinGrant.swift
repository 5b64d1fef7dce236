import Core

/// All that a screen needs to use a hub's own broker. It is sent as JSON, so the names of its properties are released.
package struct JoinGrant: Equatable, Codable, Sendable {
    package let name: String
    package let username: String
    package let password: String
    package let topic: String
    /// As PEM.
    package let certificate: String

    /// What a hub calls itself on the local network.
    package static func hubID(ofCertificate certificate: String) -> String { certificate.fingerprint }
}
