extension GermanConsole {
    var football: String { "Fußball" }
    var sports: String { "Sport" }
    var toWatch: String { "Ansehen" }
    var whatIFollow: String { "Favoriten" }
    var profile: String { "Profil" }
    var profileNote: String { "Deine Zahlen, Sprache und Design" }
    var seasonsAreComing: String { "Der Spielplan ist noch nicht vom Anbieter gekommen." }
    var followingNothing: String { "Du folgst noch keinem Team oder Wettbewerb." }
    var chooseWhatToFollow: String { "Favoriten wählen" }
    var teamOrCompetition: String { "Team oder Wettbewerb" }
    var nothingToFollow: String {
        "Keine weiteren Treffer. Für ein Team aus einer anderen Liga folge erst seinem Wettbewerb."
    }
    var allMatches: String { "Alle bisherigen Spiele" }
    var nothingPlayed: String { "Bisher wurde nicht gespielt." }
    var showTheScore: String { "Ergebnis zeigen" }
    var showTheScores: String { "Ergebnisse zeigen" }
    var markSeen: String { "Gesehen" }
    var markUnseen: String { "Nicht gesehen" }
    var seenUpToHere: String { "Bis hier alle gesehen" }
    var unseenUpToHere: String { "Bis hier keins gesehen" }
    var cannotBeMarked: String { "Nur beendete Spiele lassen sich markieren." }
    var matchesSeen: String { "Spiele gesehen" }
    var theme: String { "Design" }
    var light: String { "Hell" }
    var dark: String { "Dunkel" }
    var asTheVenue: String { "Wie vor Ort" }
    var asThePhone: String { "Wie am Handy" }
    var renewCalendars: String { "Kalenderadressen erneuern" }
    var showingNote: String { "Markierte Spiele bekommen ein Plakat auf der Anzeige" }

    var team: String { "Team" }

    func leftToWatch(_ count: Int) -> String { count == 0 ? "Alles gesehen" : "\(count) ungesehen" }
    func movedFrom(_ time: String) -> String { "Verlegt vom \(time)" }

    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        "\(seen) gesehen, \(played) gespielt · \(total) in der Saison"
    }
}
