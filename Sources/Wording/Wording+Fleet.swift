import Updates

extension Wording {
    package func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            say(
                "Cannot reach the hub’s broker: check the network cable or the Wi-Fi",
                it: "Il broker dell’hub non è raggiungibile: controlla il cavo di rete o il Wi-Fi")
        case .brokerNotTrusted:
            say(
                "The broker’s certificate is not trusted: check fleet.ca_file and the clock",
                it: "Il certificato del broker non è attendibile: controlla fleet.ca_file e l’orologio")
        case .loginRefused:
            say(
                "The broker refused the sign-in: check fleet.username and fleet.password",
                it: "Il broker ha rifiutato l’accesso: controlla fleet.username e fleet.password")
        case .hubSilent:
            say("The hub is not sending: check that it is running", it: "L’hub non trasmette: controlla che sia acceso")
        case .hubIsNewer:
            say(
                "The hub is newer than this screen: update iSport here",
                it: "L’hub è più recente di questo schermo: aggiorna iSport qui")
        case .unconfirmed:
            say("The hub is waiting to hear from \(provider)", it: "L’hub attende una risposta da \(provider)")
        case .notCarried:
            say("The hub does not carry this", it: "L’hub non trasmette questi dati")
        }
    }
}

extension ConsoleWording {
    package var screens: String { say("Screens", it: "Schermi") }
    package var online: String { say("Online", it: "Collegato") }
    package var offline: String { say("Offline", it: "Scollegato") }
    package var noScreens: String {
        say(
            "No screen has connected yet. Give each this hub’s fleet.broker and fleet.topic.",
            it: "Nessuno schermo si è ancora collegato. Dai a ciascuno fleet.broker e fleet.topic di questo hub.")
    }

    package func screensOnline(_ online: Int, of all: Int) -> String {
        say("\(online) of \(all) online", it: "\(online) su \(all) collegati")
    }

    package func version(_ number: String) -> String { say("Version \(number)", it: "Versione \(number)") }

    package func lastSeen(_ age: String) -> String { say("last seen \(age)", it: "visto \(age)") }

    package func moreScreens(_ count: Int) -> String { say("And \(count) more.", it: "E altri \(count).") }
}
