/// The files in the data folder.
package struct DataPaths: Sendable {
    package let folder: String

    package init(folder: String) { self.folder = folder }

    /// The demo has a database of its own, so an invented pick never reaches a real slip.
    package func kioskDatabase(isDemo: Bool) -> String { "\(folder)/\(isDemo ? "demo" : "isport").sqlite" }

    /// The demo has a club of its own, so that trying things out reaches no real family.
    package func clubDatabase(isDemo: Bool) -> String { "\(folder)/\(isDemo ? "demo-club" : "club").sqlite" }

    package var pictures: String { "\(folder)/pictures" }
    /// The nightly backups, and the files of a backup or a restore that is under way.
    package var backups: String { "\(folder)/backups" }
    package var clockHistory: String { "\(folder)/clock-history.json" }

    package var quotas: String { "\(folder)/quotas.json" }
    /// The copy of the settings file that an unattended kiosk falls back on.
    package var lastGoodSettings: String { "\(folder)/last-good.conf" }
    /// A change to this file tells a running kiosk that its databases have been restored. It holds the name of the
    /// backup of what they replaced.
    package var restoreMarker: String { "\(folder)/restored" }
    package var savedFromHub: String { "\(folder)/from-hub.json" }
    /// The certificate of the hub that this screen has joined.
    package var hubCertificate: String { "\(folder)/hub.crt" }
    /// The files of a hub's own broker.
    package var ownBroker: String { "\(folder)/broker" }
}
