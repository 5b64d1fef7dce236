import Sport

extension German {
    var latest: String { "Ticker" }
    var summary: String { "Details" }
    var goals: String { "Tore" }
    var cards: String { "Karten" }
    var lineups: String { "Startelf" }
    var stats: String { "Statistik" }
    var bench: String { "Bank" }
    var substitutions: String { "Wechsel" }
    var prediction: String { "Prognose" }
    var draw: String { "Remis" }
    var kickoff: String { "Anstoß" }
    var competition: String { "Wettbewerb" }
    var stadium: String { "Stadion" }
    var referee: String { "Schiri" }
    var noMatches: String { "Heute keine Spiele" }
    var noMatchesDetail: String { "In den gewählten Ligen steht keins an" }
    var notStarted: String { "Noch nicht angepfiffen" }
    var noGoals: String { "Keine Tore" }
    var noScorers: String { "Torschützen nicht bekannt" }
    var noCards: String { "Keine Karten gemeldet" }
    var noLineup: String { "Keine Aufstellung bekannt" }
    var lineupUnavailable: String { "Aufstellungen nicht abrufbar" }
    var noBench: String { "Ersatzbank unbekannt" }
    var noStats: String { "Keine Statistik zu diesem Spiel" }
    var table: String { "Tabelle" }
    var browse: String { "Ligen" }
    var fixtures: String { "Spielplan" }
    var results: String { "Resultate" }
    var lastResults: String { "Letzte Spiele" }
    var nextFixtures: String { "Nächste Spiele" }
    var chooseACountry: String { "Wähle ein Land" }
    var form: String { "Form" }
    var tableHeadings: [String] { ["SP", "TD", "PKT"] }
    var noTable: String { "Keine Tabelle für diesen Wettbewerb" }
    var noLeagues: String { "Keine Ligen verfügbar" }
    var noFixtures: String { "Keine Spiele angesetzt" }
    var noResults: String { "Keine neuen Ergebnisse" }
    var upNext: String { "Demnächst" }
    var teams: String { "Teams" }
    var today: String { "Heute" }
    var later: String { "Später" }
    var moved: String { "Verlegt" }
    var timeToBeAnnounced: String { "Uhrzeit noch offen" }
    var noTimeYet: String { "offen" }
    var awarded: String { "Gewertet" }
    var abandoned: String { "Abbruch" }
    var pointsDeducted: String { "Punktabzug" }
    var follow: String { "Folgen" }
    var following: String { "Gefolgt" }
    var showingHere: String { "Läuft hier" }
    var nothingShowing: String { "Hier ist keine Übertragung geplant" }
    var findATeam: String { "Team suchen" }
    var typeATeam: String { "Namensteil eingeben" }
    var noTeamFits: String { "Kein Team gefunden" }
    var onlyTheVenuesLeagues: String { "Sucht nur in den Ligen dieses Bildschirms" }
    var settingNotSaved: String { "Nicht in den Einstellungen gespeichert: gilt nur vorläufig" }
    var screenChanged: String { "Gerade geändert. Prüf es und wähle noch einmal" }

    var otherCountry: String { "Andere" }

    var providersTerms: [String: String] {
        [
            "world cup": "WM", "fifa world cup": "WM", "european championship": "EM",
            "uefa european championship": "EM", "group stage": "Gruppenphase", "league phase": "Ligaphase",
            "league stage": "Ligaphase", "knockout round playoffs": "K.-o.-Play-offs", "playoff round": "Play-offs",
            "qualifying round": "Qualifikation", "preliminary round": "Vorrunde", "first round": "1. Runde",
            "second round": "2. Runde", "third round": "3. Runde", "fourth round": "4. Runde",
            "fifth round": "5. Runde", "relegation": "Abstieg", "relegated": "Abstieg",
            "relegation playoff": "Relegation", "promotion": "Aufstieg", "promotion playoffs": "Aufstiegsspiele",
            "champions league qualifying": "Champions-League-Quali", "europa league qualifying": "Europa-League-Quali",
            "conference league qualifying": "Conference-League-Quali", "advance to round of 32": "Sechzehntelfinale",
            "advance to round of 16": "Achtelfinale", "best 8 advance": "Die besten 8 weiter", "eliminated": "Raus",
        ]
    }
    var drawSign: String { "X" }
    func group(_ letter: String) -> String { "Gruppe " + letter }
    var timeUnits: (days: String, hours: String, minutes: String) { (days: "T", hours: "h", minutes: "min") }

    func title(of event: MatchEvent) -> String {
        switch event {
        case .kickoff: kickoff
        case .goal, .scored: name(Goal.Kind.goal)
        case .leadChange: leadChange
        case .goalDisallowed: "Tor aberkannt"
        case .redCard: name(Card.Colour.red)
        case .fullTime: "Abpfiff"
        }
    }

    func halfTime(_ score: String) -> String { "Halbzeit " + score }
    func shootout(_ score: String) -> String { score + " i. E." }
    func assist(_ player: String) -> String { "Assist: \(player)" }

    func name(_ status: MatchStatus) -> String {
        switch status {
        case .scheduled: ""
        case .live: "Live"
        case .halfTime: "HZ"
        case .paused: "Pause"
        case .shootout: "i. E."
        case .finished(afterExtraTime: false): "Ende"
        case .finished(afterExtraTime: true): "n. V."
        case .postponed: "Vertagt"
        case .cancelled: "Abgesagt"
        case .suspended: "Unterbr."
        case .unknown: "Unbekannt"
        }
    }

    func name(_ round: Round) -> String {
        switch round {
        case .final: "Finale"
        case .thirdPlace: "Spiel um Platz 3"
        case .semiFinal: "Halbfinale"
        case .quarterFinal: "Viertelfinale"
        case .last(16): "Achtelfinale"
        case .last(32): "Sechzehntelfinale"
        case .last(let teams): "Runde der \(teams)"
        case .numbered(let number): "\(number). Spieltag"
        case .other(let name): name
        }
    }

    func name(ofLeg leg: Int) -> String { leg == 1 ? "Hinspiel" : "Rückspiel" }
    func aggregate(_ score: String) -> String { "Gesamt " + score }
    func shortAggregate(_ score: String) -> String { "Ges. " + score }
    func goesThrough(_ team: String) -> String { "weiter: " + team }
    func deducted(points: Int) -> String { points == 1 ? "1 Punkt Abzug" : "\(points) Punkte Abzug" }

    func name(_ kind: Goal.Kind) -> String {
        switch kind {
        case .goal: "Tor"
        case .penalty: "Elfer"
        case .ownGoal: "Eigentor"
        }
    }

    func name(_ colour: Card.Colour) -> String {
        switch colour {
        case .yellow: "Gelbe Karte"
        case .red: "Rote Karte"
        }
    }

    func suffix(for kind: Goal.Kind) -> String {
        switch kind {
        case .goal: ""
        case .penalty: " (11m)"
        case .ownGoal: " (ET)"
        }
    }

    func name(_ statistic: Statistic) -> String {
        switch statistic.kind {
        case nil: statistic.name
        case .possession: "Ballbesitz"
        case .shots: "Schüsse"
        case .shotsOnTarget: "Aufs Tor"
        case .shotsOffTarget: "Daneben"
        case .shotsBlocked: "Geblockt"
        case .shotsInsideBox: "Schüsse im Strafraum"
        case .shotsOutsideBox: "Distanzschüsse"
        case .corners: "Ecken"
        case .fouls: "Fouls"
        case .offsides: "Abseits"
        case .yellowCards: "Gelbe Karten"
        case .redCards: "Rote Karten"
        case .saves: "Paraden"
        case .attacks: "Angriffe"
        case .dangerousAttacks: "Gefährl. Angriffe"
        case .passes: "Pässe"
        case .accuratePasses: "Angekommene Pässe"
        case .passAccuracy: "Passquote"
        case .tackles: "Tacklings"
        case .crosses: "Flanken"
        case .interceptions: "Abgefangen"
        case .clearances: "Geklärt"
        case .longBalls: "Lange Bälle"
        case .freeKicks: "Freistöße"
        case .goalKicks: "Abstöße"
        case .throwIns: "Einwürfe"
        case .penalties: "Elfmeter"
        case .substitutions: substitutions
        case .treatments: "Behandlungen"
        }
    }

    func letter(_ result: Form.Result) -> String {
        switch result {
        case .won: "S"
        case .drawn: "U"
        case .lost: "N"
        }
    }

    func name(_ period: UpNext.Period) -> String {
        switch period {
        case .thisWeek: "Diese Woche"
        case .nextWeek: "Nächste Woche"
        case .thisMonth: "Später im Monat"
        }
    }

    func countdown(_ duration: String) -> String { "in " + duration }
    func place(rank: Int, in league: String, points: Int) -> String { "\(league): Platz \(rank), \(points) Pkt." }
}
