import Club

extension ConsoleWording {
    package var football: String { say("Football", it: "Calcio") }
    package var toWatch: String { say("To watch", it: "Da vedere") }
    package var whatIFollow: String { say("Following", it: "Seguiti") }
    package var profile: String { say("Profile", it: "Profilo") }
    package var profileNote: String {
        say("Your numbers, language and theme", it: "I tuoi numeri, la lingua e il tema")
    }
    package var seasonsAreComing: String {
        say(
            "The fixtures have not arrived from the provider yet.",
            it: "Il calendario non è ancora arrivato dal fornitore.")
    }
    package var followingNothing: String {
        say("You follow no team or competition yet.", it: "Non segui ancora squadre o competizioni.")
    }
    package var chooseWhatToFollow: String { say("Choose what to follow", it: "Scegli cosa seguire") }
    package var teamOrCompetition: String { say("Team or competition", it: "Squadra o competizione") }
    package var nothingToFollow: String {
        say(
            "Nothing more fits. For a team of another league, follow its competition first.",
            it: "Nessun altro risultato. Per una squadra di un altro campionato, segui prima la sua competizione.")
    }

    package func name(_ kind: Follow.Kind) -> String {
        kind == .team ? say("Team", it: "Squadra") : wording.competition
    }

    package var allMatches: String { say("All played matches", it: "Tutte le partite giocate") }
    package var nothingPlayed: String {
        say("No match has been played yet.", it: "Non si è ancora giocata nessuna partita.")
    }
    package var showTheScore: String { say("Show the score", it: "Mostra il risultato") }
    package var showTheScores: String { say("Show the scores", it: "Mostra i risultati") }
    package var markSeen: String { say("Mark seen", it: "Segna vista") }
    package var markUnseen: String { say("Mark unseen", it: "Segna da vedere") }
    package var seenUpToHere: String { say("Seen all up to here", it: "Viste tutte fin qui") }
    package var unseenUpToHere: String { say("None seen up to here", it: "Nessuna vista fin qui") }
    package var cannotBeMarked: String {
        say("Only a match that has been played can be marked.", it: "Si può segnare solo una partita giocata.")
    }

    package func leftToWatch(_ count: Int) -> String {
        count == 0 ? say("You are up to date", it: "Sei in pari") : say("\(count) to watch", it: "\(count) da vedere")
    }

    package func movedFrom(_ time: String) -> String { say("Moved from \(time)", it: "Spostata da \(time)") }

    package var matchesSeen: String { say("Matches seen", it: "Partite viste") }

    package func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        say(
            "\(seen) seen of \(played) played · \(total) in the season",
            it: "\(seen) viste su \(played) giocate · \(total) in stagione")
    }

    package var theme: String { say("Theme", it: "Tema") }
    package var light: String { say("Light", it: "Chiaro") }
    package var dark: String { say("Dark", it: "Scuro") }
    package var asTheVenue: String { say("The venue’s", it: "Del locale") }
    package var asThePhone: String { say("The phone’s", it: "Del telefono") }
    package var renewCalendars: String { say("Make new calendar addresses", it: "Crea nuovi indirizzi dei calendari") }
    package var showingNote: String {
        say(
            "A match that you mark gets a poster on the wall",
            it: "Ogni partita che segni ha una locandina sullo schermo")
    }
}
