import FoundationEssentials

/// The card image's services for the network and for updates, which run as root.
///
/// The kiosk has no privileges. It reads what they leave in a folder, and leaves its requests in another; both are in
/// memory. `Image/root/usr/lib/isport-device` is the other side.
package struct Device: Sendable {
    package enum NetworkState: String, Sendable {
        case online, offline, joining
        /// Before there is an administrator: the wall shows how to join it.
        case setupHotspot = "setup-hotspot"
        /// Its password is the administrator's secret.
        case hotspot
    }

    package struct Hotspot: Sendable {
        /// Where a phone that has joined finds the console.
        package static let address: String = "http://10.42.0.1"

        package let name: String
        package let setupPassword: String
        package let password: String
    }

    package enum JoinFailure: String, Sendable {
        case wrongPassword = "wrong-password"
        case notFound = "not-found"
        case noAddress = "no-address"
    }

    package enum UpdateState: String, Sendable {
        case installing, installed, unsigned
        case wrongPackage = "wrong-package"
        case notNewer = "not-newer"
        case rolledBack = "rolled-back"
    }

    private let folder: String

    /// Nil unless this is the card image.
    package init?(environment: [String: String]) {
        guard let folder = environment["ISPORT_DEVICE"], !folder.isEmpty else { return nil }
        self.folder = folder
    }

    /// It changes whenever `networkState` does.
    package var statePath: String { "\(folder)/network" }
    package var networkState: NetworkState { lines(of: "network").first.flatMap(NetworkState.init) ?? .offline }

    package var hotspot: Hotspot? {
        let lines = lines(of: "hotspot")
        return lines.count == 3 ? Hotspot(name: lines[0], setupPassword: lines[1], password: lines[2]) : nil
    }

    /// The names of the networks in range, the strongest first.
    package var networksInRange: [String] { lines(of: "in-range") }

    /// Why the last network could not be joined; nil if it could.
    package var joinFailure: (reason: JoinFailure, network: String)? {
        let lines = lines(of: "join-failure")
        return lines.count == 2 ? JoinFailure(rawValue: lines[0]).map { ($0, lines[1]) } : nil
    }

    /// Whether the image was built with a key that updates can be checked against.
    package var takesSignedUpdates: Bool { FileManager.default.fileExists(atPath: "\(folder)/update-key") }

    /// The latest update; nil if there has been none. The version is empty where it is not known.
    package var update: (state: UpdateState, version: String)? {
        if FileManager.default.fileExists(atPath: "\(folder)/requests/update") { return (.installing, "") }
        let lines = lines(of: "update")
        return lines.first.flatMap(UpdateState.init).map { ($0, lines.dropFirst().first ?? "") }
    }

    /// With `keepsIfUnreachable`, it replaces the known network even if it cannot be joined now.
    package func join(_ network: WiFiNetwork, keepsIfUnreachable: Bool = false) throws {
        let fields = [network.country, network.name, network.password, keepsIfUnreachable ? "keep" : "try"]
        try request("wifi", Data((fields.joined(separator: "\n") + "\n").utf8))
    }

    package func install(signedPackage: Data) throws { try request("update", signedPackage) }

    private func request(_ name: String, _ content: Data) throws {
        try content.write(to: URL(filePath: "\(folder)/requests/\(name)"), options: .atomic)
    }

    /// A network's name can be any bytes, and so is not trusted to be UTF-8.
    private func lines(of name: String) -> [String] {
        (FileManager.default.contents(atPath: "\(folder)/\(name)") ?? Data()).split(separator: UInt8(ascii: "\n"))
            .map { String(decoding: $0, as: UTF8.self) }
    }
}
