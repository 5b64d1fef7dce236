import Updates

extension GermanConsole {
    var sourcesNote: String { "Wer Ergebnisse und Quoten liefert, und was von jedem Tarif bleibt" }
    var noSources: String { "Dieser Bildschirm fragt keinen Anbieter nach Ergebnissen." }
    var chooseScoreSources: String { "Quellen der Ergebnisse wählen" }
    var choosePriceSources: String { "Quellen der Quoten wählen" }
    var ifThatFails: String { "Falls das ausfällt" }
    var noOtherSource: String { "Keine weitere" }
    var whoeverGivesTheScores: String { "Wer die Ergebnisse liefert" }
    var sourceIsServing: String { "In Betrieb" }
    var sourceIsWaiting: String { "Bereit" }
    var sourceIsFailing: String { "Gestört" }
    var carriesNoLeague: String { "Für deine Ligen gerade nicht nötig" }
    var freePlanIsDelayed: String { "Im Gratistarif kommen Ergebnisse verzögert" }
    var sameTeamQuestion: String { "Dieselbe Mannschaft?" }
    var sameTeamNote: String {
        "Zwei Quellen führen ein Spiel unter diesen Namen. Sie bleiben getrennt, bis du sie verbindest."
    }
    var joinTeams: String { "Verbinden" }
    var joinedTeams: String { "Von dir verbundene Namen" }
    var testKey: String { "Schlüssel testen" }
    var typeAKey: String { "Gib zuerst den Schlüssel ein." }
    var keyWorks: String { "Der Schlüssel funktioniert. Speichere, um ihn zu nutzen." }

    func givesScores(of leagues: String) -> String {
        "Ergebnisse: \(leagues)"
    }

    func givesPrices(of leagues: String) -> String {
        "Quoten: \(leagues)"
    }

    func standsBy(for leagues: String) -> String {
        "Bereit für: \(leagues)"
    }

    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String {
        "\(left) von \(limit) \(period) übrig"
    }

    func businessTerms(allowedBy names: String) -> String {
        """
        Für Betriebe: Die Bedingungen von \(names) erlauben die öffentliche Anzeige. Die von ESPN nicht, die \
        übrigen nur mit Erlaubnis.
        """
    }

    func per(_ period: Quota.Period) -> String {
        switch period {
        case .minute: "pro Minute"
        case .hour: "pro Stunde"
        case .day: "pro Tag"
        case .month: "pro Monat"
        }
    }
}
