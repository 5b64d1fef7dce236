import Core

/// Sets of games, with no clock. A period is a set, and the score is the sets won.
final class Tennis: SportRules {
    var id: String { "tennis" }
    var name: Term { Term(en: "Tennis", it: "Tennis", es: "Tenis", de: "Tennis", fr: "Tennis") }
    var leaguePrefix: String { "tennis" }
    var leagues: [NamedLeague] {
        [NamedLeague("tennis/atp", "ATP", "ATP Tour"), NamedLeague("tennis/wta", "WTA", "WTA Tour")]
    }

    var putsVisitorsFirst: Bool { false }
    var hasFixedTeams: Bool { false }
    var countsPeriodsWon: Bool { true }
    var sections: [MatchSection] { [] }
    /// A match waits for the one before it on its court, and can be finished the next day.
    var timing: Timing {
        Timing(
            usualLength: 2.5 * .hour, longestPlay: 36 * .hour, longestLateStart: 14 * .hour, longestStill: 45 * .minute)
    }
    var start: Term { Term(en: "Start", it: "Inizio", es: "Comienzo", de: "Beginn", fr: "Début") }
    var unit: Term { Term(en: "%1 games", it: "%1 game", es: "%1 juegos", de: "%1 Spiele", fr: "%1 jeux") }

    var terms: [Term] {
        [
            Term(
                en: "Men’s singles", it: "Singolare maschile", es: "Individual masculino", de: "Herreneinzel",
                fr: "Simple messieurs"),
            Term(
                en: "Women’s singles", it: "Singolare femminile", es: "Individual femenino", de: "Dameneinzel",
                fr: "Simple dames"),
            Term(
                en: "Men’s doubles", it: "Doppio maschile", es: "Dobles masculino", de: "Herrendoppel",
                fr: "Double messieurs"),
            Term(
                en: "Women’s doubles", it: "Doppio femminile", es: "Dobles femenino", de: "Damendoppel",
                fr: "Double dames"),
            Term(en: "Mixed doubles", it: "Doppio misto", es: "Dobles mixto", de: "Mixed", fr: "Double mixte"),
        ]
    }

    var scoringKinds: [ScoringKind] {
        [ScoringKind("set", Term(en: "Set", it: "Set", es: "Set", de: "Satz", fr: "Set"), news: .banner, points: [1])]
    }

    var closeMargin: Int { 0 }
    var tableColumns: [StandingsColumn] { [] }

    /// From four games all in the deciding set.
    func isLate(_ match: Match) -> Bool {
        guard let card = match.scorecard, card.period == card.regulation, card.periods.home.count == card.period else {
            return false
        }
        return min(card.periods.home.last ?? 0, card.periods.away.last ?? 0) >= 4
    }

    func name(ofPeriod period: Int, in match: Match) -> Term {
        Term(en: "Set %1", it: "%1º set", es: "Set %1", de: "Satz %1", fr: "Set %1").with(period)
    }

    func heading(ofPeriod period: Int, in match: Match) -> Term { Term(figure: period) }

    func status(of match: Match) -> Term? {
        if match.detail == .awarded {
            return Term(en: "Walkover", it: "Forfait", es: "Walkover", de: "Kampflos", fr: "Forfait")
        }
        if match.retired != nil {
            return Term(en: "Retired", it: "Ritiro", es: "Retirada", de: "Aufgabe", fr: "Abandon")
        }
        // "Final" would read as the round.
        if match.status.isFinished { return Term(en: "Ended", it: "Finita", es: "Fin", de: "Ende", fr: "Fin") }
        guard match.status.isLive, let set = match.scorecard?.period, set > 0 else { return nil }
        return name(ofPeriod: set, in: match)
    }

    func describe(_ situation: Situation, in match: Match) -> Term? {
        let toServe = Term(
            en: "%1 to serve", it: "Al servizio: %1", es: "Saca %1", de: "Aufschlag: %1", fr: "Au service\u{A0}: %1")
        return situation.possession.map { toServe.with(match.teams[$0].shortName) }
    }

    /// Points are games, of which a tie-break is one.
    func settlement(of match: Match, on subject: BetSubject) -> Settlement {
        var counted = match
        if subject == .points { counted.score = match.periodScores == nil ? nil : match.scorecard?.total }
        guard match.scorecard?.stoppage != .retirement else { return .disputed(.retirement, counted.score) }
        return counted.settlement { _ in true }
    }
}
