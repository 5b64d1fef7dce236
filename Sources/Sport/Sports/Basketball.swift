import Core

/// Four quarters, or two halves in men's college games, on a clock that counts down.
final class Basketball: SportRules {
    var id: String { "basketball" }
    var name: Term { Term(en: "Basketball", it: "Basket", es: "Baloncesto", de: "Basketball", fr: "Basket") }
    var leaguePrefix: String { "basketball" }

    var leagues: [NamedLeague] {
        [
            NamedLeague("basketball/nba", "NBA", "National Basketball Association"),
            NamedLeague("basketball/wnba", "WNBA"),
            NamedLeague("basketball/mens-college-basketball", "NCAA Men’s Basketball", "NCAAM", "College Basketball"),
            NamedLeague("basketball/womens-college-basketball", "NCAA Women’s Basketball", "NCAAW"),
        ]
    }

    var timing: Timing { Timing(usualLength: 2.5 * .hour) }
    var start: Term { Term(en: "Tip-off", it: "Palla a due", es: "Salto inicial", de: "Sprungball", fr: "Entre-deux") }

    var terms: [Term] {
        [
            .pointsScored,
            Term(en: "Shooting %", it: "% al tiro", es: "% de tiro", de: "Wurfquote", fr: "% aux tirs"),
            Term(en: "Rebounds", it: "Rimbalzi", es: "Rebotes", de: "Rebounds", fr: "Rebonds"),
            .assists,
            Term(en: "Three-point %", it: "% da tre", es: "% de triples", de: "Dreierquote", fr: "% à 3 points"),
            Term(
                en: "Free-throw %", it: "% ai liberi", es: "% de tiros libres", de: "Freiwurfquote", fr: "% aux lancers"
            ),
            .turnovers,
            Term(en: "Steals", it: "Palle rubate", es: "Robos", de: "Steals", fr: "Interceptions"),
            Term(en: "Blocks", it: "Stoppate", es: "Tapones", de: "Blocks", fr: "Contres"),
            Term(en: "Fouls", it: "Falli", es: "Faltas", de: "Fouls", fr: "Fautes"),
        ]
    }

    /// A basket is never news by itself.
    var scoringKinds: [ScoringKind] {
        [
            ScoringKind(
                "free_throw",
                Term(en: "Free throw", it: "Tiro libero", es: "Tiro libre", de: "Freiwurf", fr: "Lancer franc"),
                news: .none, points: [1]),
            ScoringKind(
                "basket", Term(en: "Basket", it: "Canestro", es: "Canasta", de: "Korb", fr: "Panier"), news: .none,
                points: [2]),
            ScoringKind(
                "three_pointer",
                Term(en: "Three-pointer", it: "Tripla", es: "Triple", de: "Dreier", fr: "Tir à 3 points"), news: .none,
                points: [3]),
        ]
    }

    var closeMargin: Int { 5 }
    var tableColumns: [StandingsColumn] { [.wins, .losses, .gamesBehind, .streak, .winShare] }

    func name(ofPeriod period: Int, in match: Match) -> Term {
        let half = Term(en: "H%1", it: "T%1", es: "P%1", de: "H%1", fr: "MT%1")
        return match.scorecard?.overtimeName(ofPeriod: period)
            ?? (match.scorecard?.regulation == 2 ? half : .quarter).with(period)
    }
}
