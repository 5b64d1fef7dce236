import Club

extension ItalianConsole {
    var importFixtures: String { "Importa il calendario" }
    var importFixturesDetail: String { "Da un foglio di calcolo o dal calendario della lega" }
    var importFixturesNote: String {
        "Un foglio CSV con data, ora, casa, ospite, competizione e volendo il risultato, oppure un file iCalendar. Non viene tolto nulla e vedrai le modifiche prima di salvarle."
    }
    var importTheTable: String { "Importa la classifica della lega" }
    var importTableNote: String {
        "Un foglio con le colonne squadra, giocate e punti, e volendo i gol. Sostituisce i numeri inseriti prima."
    }
    var pastedCells: String { "Oppure incolla le celle da un foglio" }
    var calendarAddress: String { "Oppure l’indirizzo del calendario della lega" }
    var calendarAddressHint: String { "Viene riletto ogni giorno" }
    var readDaily: String { "Calendari riletti ogni giorno" }
    var columns: String { "Colonne" }
    var chooseTheColumns: String { "Le intestazioni non dicono a cosa corrisponde ogni colonna. Sceglile qui sotto." }
    var bothTeams: String { "Le due squadre" }
    var showAgain: String { "Aggiorna l’anteprima" }
    var answerTheQuestions: String { "Non è stato salvato nulla. Prima rispondi alle domande." }
    var previewChanged: String {
        "Qualcosa è cambiato dall’anteprima e non è stato salvato nulla. Ora le modifiche sono queste."
    }
    var someRowsAreUnreadable: String { "Alcune righe non si leggono. Correggi il foglio o lasciale fuori." }
    var leaveThoseOut: String { "Lascia fuori queste righe" }
    var nothingToChange: String { "Non c’è nulla da modificare." }
    var newRows: String { "Novità" }
    var movedRows: String { "Spostate" }
    var changedRows: String { "Modifiche" }
    var unchangedRows: String { "Senza modifiche" }
    var newTeams: String { "Nuove squadre" }
    var newCompetitions: String { "Nuove competizioni" }
    var newOwnTeam: String { "La nostra squadra" }
    var competitionHint: String { "Lascia vuoto per usare quella del foglio" }
    var orderOfNames: String { "Cosa viene prima nei nomi" }
    var firstNameFirst: String { "Il nome" }
    var surnameFirst: String { "Il cognome" }
    var roundDown: String { "Per difetto" }
    var roundUp: String { "Per eccesso" }
    var dayFirst: String { "Giorno, poi mese" }
    var monthFirst: String { "Mese, poi giorno" }

    func unusedColumns(_ names: String) -> String { "Colonne non usate: \(names)" }
    func skippedRows(_ lines: String) -> String { "Righe lasciate fuori perché non aggiungono nulla:\n\(lines)" }
    func isNotWhole(_ figure: String) -> String { "I numeri come \(figure) vanno arrotondati" }
    func whichLevelIs(_ name: String) -> String { "Quale livello è “\(name)”?" }
    func whichTeamIs(_ name: String) -> String { "Quale squadra è “\(name)”?" }
    func isItTheSameTeam(_ name: String, in competition: String) -> String {
        "In \(competition), “\(name)” è la stessa rosa o un’altra squadra del club?"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "non è testo; salva il foglio come CSV"
        case .notACalendar: "non è un calendario completo; un indirizzo inizia con https:// o webcal://"
        case .noRows: "non contiene nulla da importare"
        case .tooManyRows(let most): "ha più di \(most) righe"
        case .missingColumns: "nessuna riga ha le intestazioni data, casa e ospite"
        case .ambiguousDate(let cell, let row):
            "la data “\(cell)” alla riga \(row) può iniziare con il giorno o con il mese, e le altre non lo chiariscono"
        case .strayCells(let row): "la riga \(row) ha più celle che intestazioni"
        case .noName(let row): "la riga \(row) non ha un nome"
        case .longName(let most, let row): "un nome alla riga \(row) supera i \(most) caratteri"
        case .repeatedName(let name, let row): "la riga \(row) ripete \(name)"
        case .notACount(let cell, let range, let row):
            "la riga \(row) contiene “\(cell)”; \(wholeNumber(in: range)), di sole cifre"
        case .notADate(let cell, let row): "la riga \(row) ha la data “\(cell)”; \(notADate)"
        case .notATime(let cell, let row): "la riga \(row) ha l’ora “\(cell)”; \(notATime)"
        case .notAScore(let cell, let row): "la riga \(row) ha il risultato “\(cell)”; \(notAScore)"
        case .notTwoTeams(let cell, let row): "la riga \(row) non indica due squadre: “\(cell)”"
        case .otherLevel(let name, let row): "\(name), alla riga \(row), non è di un tuo livello"
        case .unknownZone(let name): "il suo fuso orario “\(name)” è sconosciuto"
        }
    }
}
