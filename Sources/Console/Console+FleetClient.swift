import FoundationEssentials
import RemoteControl
import Updates

extension Console {
    /// What the console needs from a hub in the same program.
    package struct FleetClient: Sendable {
        /// Nil while there is no hub.
        let report: @Sendable () -> FleetReport?
        /// Has the screens say what they are showing, for a while. It may wait a moment for them.
        let watch: @Sendable () -> Void
        let forget: @Sendable (ScreenAddress) -> Void

        package init(
            report: @escaping @Sendable () -> FleetReport?, watch: @escaping @Sendable () -> Void,
            forget: @escaping @Sendable (ScreenAddress) -> Void
        ) {
            self.report = report
            self.watch = watch
            self.forget = forget
        }
    }

    package struct FleetReport: Sendable {
        /// Those that the broker knows of.
        let screens: [FleetScreen]
        /// Why the hub cannot reach its broker, which leaves their status unknown.
        let fault: FleetFault?
        /// Nil where the broker is somebody else's.
        let ownBroker: OwnBroker?

        package init(screens: [FleetScreen], fault: FleetFault?, ownBroker: OwnBroker?) {
            self.screens = screens
            self.fault = fault
            self.ownBroker = ownBroker
        }
    }

    package struct FleetScreen: Sendable {
        let address: ScreenAddress
        let name: String
        let version: String
        let isOnline: Bool
        /// Seconds since it was last seen.
        let age: TimeInterval
        /// Nil from a screen that is too old to take commands.
        let report: ScreenReport?

        package init(
            address: ScreenAddress, name: String, version: String, isOnline: Bool, age: TimeInterval,
            report: ScreenReport?
        ) {
            self.address = address
            self.name = name
            self.version = version
            self.isOnline = isOnline
            self.age = age
            self.report = report
        }
    }

    /// The Mosquitto that a hub runs for itself.
    package struct OwnBroker: Sendable {
        /// Why no screen can join.
        package enum Problem: Sendable {
            case notInstalled
            case failed(String)
            case consoleIsLocal
            case notAnnounced(String)
        }

        /// As PEM; nil while it is not running.
        let certificate: String?
        let problem: Problem?
        let hash: @Sendable (_ password: String) throws -> String

        package init(certificate: String?, problem: Problem?, hash: @escaping @Sendable (String) throws -> String) {
            self.certificate = certificate
            self.problem = problem
            self.hash = hash
        }
    }
}
