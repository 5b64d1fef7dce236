import Device

extension EnglishConsole {
    var wifi: String { "Wi-Fi" }
    var wifiNote: String { "The venue’s network, and the way in without it" }
    var country: String { "Country" }
    var wifiNetwork: String { "Network" }
    var anotherNetwork: String { "Another one" }
    var otherNetworkName: String { "Another network’s name" }
    var otherNetworkHint: String { "Only if it is not in the list" }
    var wifiPassword: String { "Wi-Fi password" }
    var wifiPasswordHint: String { "Empty for an open network. One with a sign-in page does not work" }
    var timeZone: String { "Time zone" }
    var join: String { "Join" }
    var seeHowItWent: String { "See how it went" }
    var updateISport: String { "Update iSport" }
    var updateNote: String { "Install a newer package" }
    var signedPackage: String { "Signed package" }
    var updateHint: String { "The wall is dark for a moment. All data is kept" }
    var install: String { "Install" }
    var updatesOnlyByCard: String {
        "This card was made with no key for updates. Copy the newer package onto its boot partition instead."
    }

    func keepHotspotPassword(of hotspot: String) -> String {
        """
        Keep this password. If the kiosk ever loses its network, it offers the Wi-Fi \(hotspot), where you can \
        choose another. The wall never shows it.
        """
    }

    func joining(_ network: String) -> String {
        """
        The kiosk is joining \(network). Put your phone on that network too, and watch the wall. If the kiosk’s own \
        Wi-Fi comes back within two minutes, join it again, and this page will say what went wrong.
        """
    }

    func describe(_ failure: Device.JoinFailure, network: String) -> String {
        switch failure {
        case .wrongPassword: "The password for \(network) was wrong. Type it again."
        case .notFound: "\(network) was not found. Check its name, and that it reaches the kiosk."
        case .noAddress: "\(network) gave the kiosk no address. Check the router."
        }
    }

    func describe(_ state: Device.UpdateState, version: String) -> String {
        switch state {
        case .installing: "The package is being installed. This page reloads by itself."
        case .installed: "Version \(version) is installed."
        case .unsigned: "Nothing was changed: that file is not signed with this kiosk’s key."
        case .wrongPackage: "Nothing was changed: that is not iSport for this kind of machine."
        case .notNewer: "Nothing was changed: version \(version) is not newer than the one installed."
        case .rolledBack: "Version \(version) did not start, so the one before it is back."
        }
    }
}
