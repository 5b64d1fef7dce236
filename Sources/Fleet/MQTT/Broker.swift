import FoundationEssentials
import Updates

/// Where an MQTT broker is, and how to log in.
package struct Broker: Equatable, CustomStringConvertible, Sendable {
    let host: String
    let port: UInt16
    package let usesTLS: Bool
    package var username: String?
    package var password: String?
    /// A PEM file of the authorities to trust; nil for the system's.
    package var authoritiesFile: String?
    /// False where `authoritiesFile` is the broker's own certificate, which identifies it at any address.
    package var checksHostName: Bool = true
    /// How long to wait for the broker to accept the connection.
    package var timeout: TimeInterval = 10

    package init(host: String, port: UInt16, usesTLS: Bool) {
        self.host = host
        self.port = port
        self.usesTLS = usesTLS
    }

    /// Only the host and the port, never the password.
    package var description: String { host.contains(":") ? "[\(host)]:\(port)" : "\(host):\(port)" }
}

/// Why there is no connection to the broker.
package struct Outage: Error, Equatable, Sendable {
    package let fault: FleetFault
    /// The details, in English, for the log.
    package let cause: String

    package init(_ fault: FleetFault, _ cause: String) {
        self.fault = fault
        self.cause = cause
    }
}
