import Core

/// Nine innings with no clock. The visitors bat in the top of each, and the home side in the bottom.
final class Baseball: SportRules {
    private let inning = Term("Inn. %1")

    var id: String { "baseball" }
    var name: Term { Term(en: "Baseball", it: "Baseball", es: "Béisbol", de: "Baseball", fr: "Baseball") }
    var leaguePrefix: String { "baseball" }
    var leagues: [NamedLeague] { [NamedLeague("baseball/mlb", "MLB", "Major League Baseball")] }

    var timing: Timing { Timing(usualLength: 3 * .hour, longestPlay: 12 * .hour, longestLateStart: 5 * .hour) }
    var start: Term {
        Term(en: "First pitch", it: "Primo lancio", es: "Primer lanzamiento", de: "Erster Pitch", fr: "Premier lancer")
    }
    var unit: Term { Term(en: "%1 runs", it: "%1 punti", es: "%1 carreras", de: "%1 Runs", fr: "%1 points") }

    var terms: [Term] {
        [
            Term(
                en: "Best player", it: "Migliore in campo", es: "Mejor jugador", de: "Bester Spieler",
                fr: "Meilleur joueur"),
            Term(en: "Hits", it: "Valide", es: "Hits", de: "Hits", fr: "Coups sûrs"),
            Term(en: "Home runs", it: "Fuoricampo", es: "Jonrones", de: "Homeruns", fr: "Circuits"),
            Term(en: "Errors", it: "Errori", es: "Errores", de: "Errors", fr: "Erreurs"),
            Term(en: "Walks", it: "Basi su ball", es: "Bases por bolas", de: "Walks", fr: "Buts sur balles"),
            Term(en: "Strikeouts", it: "Strikeout", es: "Ponches", de: "Strikeouts", fr: "Retraits sur prises"),
            Term(en: "Stolen bases", it: "Basi rubate", es: "Bases robadas", de: "Stolen Bases", fr: "Buts volés"),
        ]
    }

    var scoringKinds: [ScoringKind] {
        [
            ScoringKind(
                "run", Term(en: "Run", it: "Punto", es: "Carrera", de: "Run", fr: "Point"), news: .banner,
                points: Array(1...8)),
            ScoringKind(
                "home_run", Term(en: "Home run", it: "Fuoricampo", es: "Jonrón", de: "Homerun", fr: "Home run"),
                news: .takeover),
        ]
    }

    var closeMargin: Int { 1 }
    var tableColumns: [StandingsColumn] { [.wins, .losses, .gamesBehind, .streak, .winShare] }

    /// One hit that scores every runner and the batter, with nobody put out, is a home run.
    func scoringKind(of side: Side, from old: Match, to new: Match) -> ScoringKind? {
        func hits(in match: Match) -> Double? { match.statistics.first { $0.name == "Hits" }?.numbers[side] }
        let runs = new.rise(of: side, since: old)
        guard let before = old.scorecard?.situation, let after = new.scorecard?.situation,
            let runners = before.bases?.count(where: { $0 }),
            before.possession == side, after.possession == side, after.outs == before.outs,
            after.bases?.contains(true) == false,
            runs == runners + 1, let earlierHits = hits(in: old), hits(in: new) == earlierHits + 1
        else { return scoringKind(worth: runs) }
        return scoringKind("home_run")
    }

    func isLate(_ match: Match) -> Bool { match.scorecard.map { $0.period >= $0.regulation - 1 } == true }

    func name(ofPeriod period: Int, in match: Match) -> Term { inning.with(period) }
    func heading(ofPeriod period: Int, in match: Match) -> Term { Term(figure: period) }

    /// `Top 7`, `Final/10`
    func status(of match: Match) -> Term? {
        guard let card = match.scorecard else { return nil }
        if match.status.isFinished {
            let isUsualLength = [0, card.regulation].contains(card.period)
            return isUsualLength ? .final : Term.final.followed(by: Term(figure: card.period), after: "/")
        }
        guard match.status.isInPlay else { return nil }
        let half: Term =
            switch card.half {
            case .top: Term(en: "Top %1", it: "Alta %1", es: "Alta %1", de: "Top %1", fr: "Haut %1")
            case .middle: Term(en: "Mid %1", it: "Metà %1", es: "Mitad %1", de: "Mitte %1", fr: "Mi %1")
            case .bottom: Term(en: "Bot %1", it: "Bassa %1", es: "Baja %1", de: "Bot %1", fr: "Bas %1")
            case .end: .endOfPeriod
            case nil: inning
            }
        return half.with(card.period)
    }

    /// `2 out · 1–2`. The bases are drawn.
    func describe(_ situation: Situation, in match: Match) -> Term? {
        guard let outs = situation.outs else { return nil }
        let text = Term(en: "%1 out", it: "%1 out", es: "%1 out", de: "%1 Aus", fr: "%1 ret.").with(outs)
        guard let balls = situation.balls, let strikes = situation.strikes else { return text }
        return text.followed(by: Term("\(balls)–\(strikes)"), after: " · ")
    }

    /// The winner stands after five innings, and points after all of them; half an inning less if the home side leads.
    func settlement(of match: Match, on subject: BetSubject) -> Settlement {
        match.settlement { card in
            let needed = subject == .winner ? 5 : card.regulation
            guard card.period == needed else { return card.period > needed || card.period == 0 }
            let isComplete = match.status.isFinished && card.periods.home.count >= needed || card.half == .end
            let hasTopEnded = match.status.isFinished || card.half == .middle || card.half == .bottom
            return isComplete || hasTopEnded && (match.score?.leader == .home || card.periods.home.isEmpty)
        }
    }
}
