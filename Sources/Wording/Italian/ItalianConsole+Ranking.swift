import Club

extension ItalianConsole {
    var name: String { "Nome" }
    var goal: String { "gol" }
    var point: String { "punto" }
    var you: String { "Tu" }
    var emptyRanking: String { "Non c’è ancora nessuno in classifica." }
    var thisSeason: String { "Stagione in corso" }
    var otherSeasons: String { "Altre stagioni" }
    var touchline: String { "Bordo campo" }
    var touchlineNote: String { "Pulsanti +1 per gol e punti" }
    var addToRanking: String { "Aggiungi alla classifica" }
    var removeFromRanking: String { "Togli dalla classifica" }
    var noAccount: String { "Nessuno" }
    var linkedAccountHint: String { "Evidenzia la riga al suo titolare, e compila il nome se è vuoto" }
    var importCSV: String { "Importa CSV" }
    var exportCSV: String { "Esporta CSV" }
    var file: String { "File" }
    var importNote: String {
        "Un foglio con le colonne nome, gol e punti, e volendo categoria. I nomi nuovi vengono aggiunti, quelli noti prendono i numeri del foglio e nessuno viene tolto. Vedrai le modifiche prima di salvarle."
    }
    var firstName: String { "Nome di battesimo" }
    var surname: String { "Cognome" }
    var oneLevel: String { "Livello" }
    var noLevel: String { "Nessun livello" }
    var wholeClub: String { "Tutto il club" }
    var tapsWaiting: String { "Nessun segnale. Tocchi salvati sul telefono, da inviare:" }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "gol" : "gol"
        let points = player.points == 1 ? "punto" : "punti"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func onTheWall(as name: String) -> String { "Sullo schermo: \(name)" }
}
