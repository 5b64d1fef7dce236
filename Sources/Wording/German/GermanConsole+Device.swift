import Device

extension GermanConsole {
    var wifi: String { "WLAN" }
    var wifiNote: String { "Das Netz vor Ort und der Zugang, wenn es fehlt" }
    var country: String { "Land" }
    var wifiNetwork: String { "Netz" }
    var anotherNetwork: String { "Ein anderes" }
    var otherNetworkName: String { "Name des anderen Netzes" }
    var otherNetworkHint: String { "Nur, wenn es in der Liste fehlt" }
    var wifiPassword: String { "WLAN-Passwort" }
    var wifiPasswordHint: String { "Leer bei offenem Netz. Netze mit Anmeldeseite funktionieren nicht" }
    var timeZone: String { "Zeitzone" }
    var join: String { "Verbinden" }
    var seeHowItWent: String { "Ergebnis ansehen" }
    var updateISport: String { "iSport-Update" }
    var updateNote: String { "Ein neueres Paket installieren" }
    var signedPackage: String { "Signiertes Paket" }
    var updateHint: String { "Die Anzeige ist kurz dunkel. Alle Daten bleiben erhalten" }
    var install: String { "Installieren" }
    var updatesOnlyByCard: String {
        "Diese Karte wurde ohne Schlüssel für Updates erstellt. Kopiere das neuere Paket stattdessen auf ihre Boot-Partition."
    }

    func keepHotspotPassword(of hotspot: String) -> String {
        """
        Heb dieses Passwort auf. Verliert der Kiosk sein Netz, öffnet er das WLAN \(hotspot), in dem du ein anderes \
        wählen kannst. Die Anzeige zeigt das Passwort nie.
        """
    }

    func joining(_ network: String) -> String {
        """
        Der Kiosk verbindet sich mit \(network). Geh auch mit dem Handy in dieses Netz und schau auf die Anzeige. \
        Ist das WLAN des Kiosks binnen zwei Minuten wieder da, verbinde dich erneut damit. Dann steht hier, was \
        schiefging.
        """
    }

    func describe(_ failure: Device.JoinFailure, network: String) -> String {
        switch failure {
        case .wrongPassword: "Das Passwort für \(network) war falsch. Gib es erneut ein."
        case .notFound: "\(network) wurde nicht gefunden. Prüfe den Namen und den Empfang am Kiosk."
        case .noAddress: "\(network) hat dem Kiosk keine Adresse gegeben. Prüfe den Router."
        }
    }

    func describe(_ state: Device.UpdateState, version: String) -> String {
        switch state {
        case .installing: "Das Paket wird installiert. Diese Seite lädt von selbst neu."
        case .installed: "Version \(version) ist installiert."
        case .unsigned: "Nichts geändert: Die Datei ist nicht mit dem Schlüssel dieses Kiosks signiert."
        case .wrongPackage: "Nichts geändert: Das ist kein iSport für diesen Gerätetyp."
        case .notNewer: "Nichts geändert: Version \(version) ist nicht neuer als die installierte."
        case .rolledBack: "Version \(version) ist nicht gestartet, daher läuft wieder die vorige."
        }
    }
}
