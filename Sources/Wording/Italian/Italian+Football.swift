import Sport

extension Italian {
    var latest: String { "Ultime" }
    var summary: String { "Sintesi" }
    var goals: String { "Gol" }
    var cards: String { "Cartellini" }
    var lineups: String { "Formazioni" }
    var stats: String { "Statistiche" }
    var bench: String { "Panchina" }
    var substitutions: String { "Sostituzioni" }
    var prediction: String { "Pronostico" }
    var draw: String { "Pareggio" }
    var kickoff: String { "Calcio d’inizio" }
    var competition: String { "Competizione" }
    var stadium: String { "Stadio" }
    var referee: String { "Arbitro" }
    var noMatches: String { "Nessuna partita oggi" }
    var noMatchesDetail: String { "Non ne risultano nei campionati scelti" }
    var notStarted: String { "La partita non è iniziata" }
    var noGoals: String { "Nessun gol" }
    var noScorers: String { "Marcatori non disponibili" }
    var noCards: String { "Nessun cartellino segnalato" }
    var noLineup: String { "Formazione non pubblicata" }
    var lineupUnavailable: String { "Impossibile scaricare le formazioni" }
    var noBench: String { "Panchina non pubblicata" }
    var noStats: String { "Nessuna statistica per questa partita" }
    var table: String { "Classifica" }
    var browse: String { "Sfoglia" }
    var fixtures: String { "Calendario" }
    var results: String { "Risultati" }
    var lastResults: String { "Ultimi risultati" }
    var nextFixtures: String { "Prossime partite" }
    var chooseACountry: String { "Scegli un paese" }
    var form: String { "Forma" }
    var tableHeadings: [String] { ["G", "DR", "PT"] }
    var noTable: String { "Nessuna classifica per questa competizione" }
    var noLeagues: String { "Nessun campionato in elenco" }
    var noFixtures: String { "Nessuna partita in calendario" }
    var noResults: String { "Nessun risultato recente" }
    var upNext: String { "In arrivo" }
    var teams: String { "Squadre" }
    var today: String { "Oggi" }
    var later: String { "Più avanti" }
    var moved: String { "Spostata" }
    var timeToBeAnnounced: String { "Orario da definire" }
    var noTimeYet: String { "Da def." }
    var awarded: String { "A tavolino" }
    var abandoned: String { "Interrotta" }
    var pointsDeducted: String { "Punti di penalizzazione" }
    var follow: String { "Segui" }
    var following: String { "Seguita" }
    var showingHere: String { "Si vede qui" }
    var nothingShowing: String { "Nessuna partita in programma qui" }
    var findATeam: String { "Cerca una squadra" }
    var typeATeam: String { "Scrivi parte del nome" }
    var noTeamFits: String { "Nessuna squadra trovata" }
    var onlyTheVenuesLeagues: String { "Si cerca tra i campionati di questo schermo" }
    var settingNotSaved: String { "Non salvato nelle impostazioni: la modifica non resterà" }
    var screenChanged: String { "È appena cambiato. Controlla e scegli di nuovo" }

    var otherCountry: String { "Altro" }

    var providersTerms: [String: String] {
        [
            "world cup": "Mondiali", "fifa world cup": "Mondiali", "european championship": "Europei",
            "uefa european championship": "Europei", "group stage": "Fase a gironi", "league phase": "Fase campionato",
            "league stage": "Fase campionato", "knockout round playoffs": "Spareggi", "playoff round": "Spareggi",
            "qualifying round": "Turno di qualificazione", "preliminary round": "Turno preliminare",
            "first round": "Primo turno", "second round": "Secondo turno", "third round": "Terzo turno",
            "fourth round": "Quarto turno", "fifth round": "Quinto turno", "relegation": "Retrocessione",
            "relegated": "Retrocessione", "relegation playoff": "Spareggio salvezza", "promotion": "Promozione",
            "promotion playoffs": "Spareggi promozione", "champions league qualifying": "Preliminari di Champions",
            "europa league qualifying": "Preliminari di Europa League",
            "conference league qualifying": "Preliminari di Conference", "advance to round of 32": "Ai sedicesimi",
            "advance to round of 16": "Agli ottavi", "best 8 advance": "Passano le 8 migliori",
            "eliminated": "Eliminata",
        ]
    }
    var drawSign: String { "X" }
    func group(_ letter: String) -> String { "Girone " + letter }
    var timeUnits: (days: String, hours: String, minutes: String) { (days: "g", hours: "h", minutes: "min") }

    func title(of event: MatchEvent) -> String {
        switch event {
        case .kickoff: kickoff
        case .goal, .scored: name(Goal.Kind.goal)
        case .leadChange: leadChange
        case .goalDisallowed: "Gol annullato"
        case .redCard: name(Card.Colour.red)
        case .fullTime: "Fischio finale"
        }
    }

    func halfTime(_ score: String) -> String { "1° tempo " + score }
    func shootout(_ score: String) -> String { "Rigori " + score }
    func assist(_ player: String) -> String { "Assist: \(player)" }

    func name(_ status: MatchStatus) -> String {
        switch status {
        case .scheduled: ""
        case .live: "In corso"
        case .halfTime: "Int."
        case .paused: "Pausa"
        case .shootout: "Rigori"
        case .finished(afterExtraTime: false): "Fin."
        case .finished(afterExtraTime: true): "d.t.s."
        case .postponed: "Rinviata"
        case .cancelled: "Annullata"
        case .suspended: "Sospesa"
        case .unknown: "Esito ignoto"
        }
    }

    func name(_ round: Round) -> String {
        switch round {
        case .final: "Finale"
        case .thirdPlace: "Finale per il terzo posto"
        case .semiFinal: "Semifinale"
        case .quarterFinal: "Quarti di finale"
        case .last(16): "Ottavi di finale"
        case .last(32): "Sedicesimi di finale"
        case .last(let teams): "Turno a \(teams) squadre"
        case .numbered(let number): "\(number)ª giornata"
        case .other(let name): name
        }
    }

    func name(ofLeg leg: Int) -> String { leg == 1 ? "Andata" : "Ritorno" }
    func aggregate(_ score: String) -> String { score + " complessivo" }
    func shortAggregate(_ score: String) -> String { "Tot. " + score }
    func goesThrough(_ team: String) -> String { "passa " + team }
    func deducted(points: Int) -> String {
        points == 1 ? "1 punto di penalizzazione" : "\(points) punti di penalizzazione"
    }

    func name(_ kind: Goal.Kind) -> String {
        switch kind {
        case .goal: "Gol"
        case .penalty: "Rigore"
        case .ownGoal: "Autogol"
        }
    }

    func name(_ colour: Card.Colour) -> String {
        switch colour {
        case .yellow: "Ammonizione"
        case .red: "Espulsione"
        }
    }

    func suffix(for kind: Goal.Kind) -> String {
        switch kind {
        case .goal: ""
        case .penalty: " (rig.)"
        case .ownGoal: " (aut.)"
        }
    }

    func name(_ statistic: Statistic) -> String {
        switch statistic.kind {
        case nil: statistic.name
        case .possession: "Possesso palla"
        case .shots: "Tiri"
        case .shotsOnTarget: "Tiri in porta"
        case .shotsOffTarget: "Tiri fuori"
        case .shotsBlocked: "Tiri respinti"
        case .shotsInsideBox: "Tiri in area"
        case .shotsOutsideBox: "Tiri da fuori area"
        case .corners: "Calci d’angolo"
        case .fouls: "Falli"
        case .offsides: "Fuorigioco"
        case .yellowCards: "Ammonizioni"
        case .redCards: "Espulsioni"
        case .saves: "Parate"
        case .attacks: "Attacchi"
        case .dangerousAttacks: "Attacchi pericolosi"
        case .passes: "Passaggi"
        case .accuratePasses: "Passaggi riusciti"
        case .passAccuracy: "Precisione passaggi"
        case .tackles: "Contrasti"
        case .crosses: "Cross"
        case .interceptions: "Intercetti"
        case .clearances: "Rinvii"
        case .longBalls: "Lanci lunghi"
        case .freeKicks: "Punizioni"
        case .goalKicks: "Rimesse dal fondo"
        case .throwIns: "Rimesse laterali"
        case .penalties: "Rigori"
        case .substitutions: substitutions
        case .treatments: "Interventi medici"
        }
    }

    func letter(_ result: Form.Result) -> String {
        switch result {
        case .won: "V"
        case .drawn: "N"
        case .lost: "P"
        }
    }

    func name(_ period: UpNext.Period) -> String {
        switch period {
        case .thisWeek: "Questa settimana"
        case .nextWeek: "Prossima settimana"
        case .thisMonth: "Più avanti nel mese"
        }
    }

    func countdown(_ duration: String) -> String { "tra " + duration }
    func place(rank: Int, in league: String, points: Int) -> String { "\(ordinal(rank)) in \(league), \(points) pt" }
}
