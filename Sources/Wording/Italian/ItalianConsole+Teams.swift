import Club
import Sport

extension ItalianConsole {
    var aNewTeam: String { "Una nuova squadra" }
    var ownTeam: String { "È una squadra del club" }
    var opponent: String { "Avversaria" }
    var opponents: String { "Avversarie" }
    var noTeamsYet: String { "Ancora nessuna squadra. Si creano anche importando il calendario." }
    var teamLevelHint: String { "Le sue famiglie ricevono le partite e i suoi tutor segnano il punteggio" }
    var teamHasNoLevel: String {
        "La squadra non ha un livello: nessuna famiglia riceve le sue partite nel calendario o come notifica."
    }
    var showOnThePublicPage: String { "Consenti nella pagina pubblica del palinsesto" }
    var publicPageHint: String { "Chiunque potrà leggere quando gioca. Pensaci bene se sono bambini" }
    var notOnThePublicPage: String {
        "Non è nella pagina pubblica finché un amministratore non lo consente per la squadra"
    }
    var colour: String { "Colore" }
    var secondColour: String { "Secondo colore" }
    var noColour: String { "Nessuno" }
    var crestHint: String { "Lo stemma. Facoltativo" }
    var teamRemovalWarning: String {
        "La squadra sparisce per sempre, con la sua rosa. Se ha delle partite non si può eliminare."
    }
    var squad: String { "Rosa" }
    var newPlayers: String { "Aggiungi giocatori" }
    var oneNameALine: String { "Un nome per riga" }
    var playerAccountHint: String { "Eliminando l’account viene tolto anche il giocatore" }
    var playerRemovalWarning: String { "Il nome viene cancellato dalla rosa e da ogni partita. I gol restano validi." }
    var newCompetition: String { "Nuova competizione" }
    var noCompetitions: String {
        "Ancora nessuna competizione. Un amministratore può aggiungerla o importare il calendario."
    }
    var periods: String { "Tempi" }
    var periodLength: String { "Minuti per tempo" }
    var pointsForAWin: String { "Punti per vittoria" }
    var pointsForADraw: String { "Per pareggio" }
    var pointsForALoss: String { "Per sconfitta" }
    var tieBreak: String { "A pari punti" }
    var whatIsShown: String { "Sullo schermo e per le famiglie" }
    var editTheTable: String { "Modifica classifica" }
    var tableNote: String {
        "Lascia una riga vuota per calcolarla dai risultati. Oppure scrivi i numeri della lega, con le penalizzazioni già tolte."
    }
    var played: String { "Giocate" }
    var goalsFor: String { "Gol fatti" }
    var goalsAgainst: String { "Gol subiti" }
    var goalDifference: String { "Differenza reti" }
    var deduction: String { "Penalità" }
    var countsMatchesUpTo: String { "I numeri della lega contano le partite fino al" }
    var laterResultsAreAdded: String { "I risultati successivi vengono sommati" }

    func name(_ tieBreak: TableRules.TieBreak) -> String {
        switch tieBreak {
        case .goalDifference: "Prima la differenza reti"
        case .headToHead: "Prima gli scontri diretti"
        case .goalsScored: "Prima i gol fatti"
        }
    }

    func name(_ visibility: Competition.Visibility) -> String {
        switch visibility {
        case .everything: "Risultati e classifica"
        case .noTable: "La classifica è nascosta"
        case .noScores: "Risultati e classifica sono nascosti"
        }
    }
}
