import Core

/// Rugby union: two halves of 40 minutes, on a clock that counts up and that the referee can stop.
final class Rugby: SportRules {
    var id: String { "rugby" }
    var name: Term { Term(en: "Rugby union", it: "Rugby", es: "Rugby", de: "Rugby", fr: "Rugby à XV") }
    var leaguePrefix: String { "rugby" }

    var leagues: [NamedLeague] {
        [
            NamedLeague("rugby/180659", "Six Nations", "6 Nations"),
            NamedLeague("rugby/164205", "Rugby World Cup"),
            NamedLeague("rugby/17567", "Nations Championship"),
            NamedLeague("rugby/289234", "Rugby Tests", "International Test Match"),
            NamedLeague("rugby/270557", "United Rugby Championship", "URC"),
            NamedLeague("rugby/267979", "Premiership Rugby"),
            NamedLeague("rugby/270559", "Top 14"),
            NamedLeague("rugby/271937", "Rugby Champions Cup", "Champions Cup"),
            NamedLeague("rugby/242041", "Super Rugby"),
        ]
    }

    var putsVisitorsFirst: Bool { false }
    var repeatsFixtures: Bool { false }
    var hasCups: Bool { true }
    var hasDraws: Bool { true }
    var sections: [MatchSection] { [.scoring, .cards, .statistics] }
    var timing: Timing { Timing(usualLength: 2 * .hour) }
    var start: Term { Term(en: "Kick-off", it: "Calcio d’inizio", es: "Comienzo", de: "Ankick", fr: "Coup d’envoi") }

    var terms: [Term] {
        [
            Term(en: "Tries", it: "Mete", es: "Ensayos", de: "Versuche", fr: "Essais"),
            .possession,
            Term(en: "Territory", it: "Territorio", es: "Territorio", de: "Feldanteil", fr: "Occupation"),
            Term(
                en: "Metres made", it: "Metri guadagnati", es: "Metros ganados", de: "Raumgewinn", fr: "Mètres gagnés"),
            Term(en: "Line breaks", it: "Break", es: "Rupturas", de: "Durchbrüche", fr: "Franchissements"),
            .tackles,
            Term(
                en: "Penalties conceded", it: "Falli concessi", es: "Golpes cometidos", de: "Strafen",
                fr: "Pénalités concédées"),
            .turnovers,
        ]
    }

    /// A try can arrive together with its conversion, or with another score. Three points are a penalty or a drop goal.
    var scoringKinds: [ScoringKind] {
        [
            ScoringKind(
                "try", Term(en: "Try", it: "Meta", es: "Ensayo", de: "Versuch", fr: "Essai"), news: .takeover,
                points: [5, 7, 8, 10, 12, 14]),
            ScoringKind(
                "conversion",
                Term(en: "Conversion", it: "Trasformazione", es: "Conversión", de: "Erhöhung", fr: "Transformation"),
                news: .none, points: [2]),
            ScoringKind(
                "kick",
                Term(en: "Three points", it: "Tre punti", es: "Tres puntos", de: "Drei Punkte", fr: "Trois points"),
                news: .banner, points: [3]),
            ScoringKind(
                "penalty_goal",
                Term(en: "Penalty", it: "Punizione", es: "Golpe de castigo", de: "Straftritt", fr: "Pénalité"),
                news: .banner, points: [3]),
            ScoringKind(
                "drop_goal", Term(en: "Drop goal", it: "Drop", es: "Drop", de: "Dropgoal", fr: "Drop"), news: .banner,
                points: [3]),
        ]
    }

    var closeMargin: Int { 7 }

    var tableColumns: [StandingsColumn] {
        [
            .wins, StandingsColumn("draws", Term(en: "D", it: "N", es: "E", de: "U", fr: "N")), .losses,
            StandingsColumn("bonus_points", Term(en: "BP", it: "B", es: "PB", de: "BP", fr: "B")), .points,
        ]
    }

    func isLate(_ match: Match) -> Bool { match.status.minute.map { $0.regular >= 70 } == true }

    func name(ofPeriod period: Int, in match: Match) -> Term { heading(ofPeriod: period, in: match) }
    func heading(ofPeriod period: Int, in match: Match) -> Term {
        Term(en: "%1H", it: "%1T", es: "%1T", de: "%1H", fr: "%1M").with(period)
    }

    /// The minute, half time and full time read as in football.
    func status(of match: Match) -> Term? { nil }

    /// Bets are on regulation time. A clock past 80 is usually the last play, so only the provider says that it is over.
    func settlement(of match: Match, on subject: BetSubject) -> Settlement {
        if let score = match.normalTimeScore { return .over(score) }
        guard match.detail != .extraTime, match.detail != .penalties else { return .unknown }
        return match.detail == .abandoned ? .disputed(.suspension, match.score) : match.settlement { _ in true }
    }
}
