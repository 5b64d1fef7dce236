import Core

/// Four quarters on a clock that counts down, with a down and a distance between the scores.
final class AmericanFootball: SportRules {
    var id: String { "american_football" }
    var name: Term {
        Term(
            en: "American football", it: "Football americano", es: "Fútbol americano", de: "American Football",
            fr: "Football américain")
    }
    var leaguePrefix: String { "football" }

    var leagues: [NamedLeague] {
        [
            NamedLeague("football/nfl", "NFL", "National Football League"),
            NamedLeague("football/college-football", "NCAA Football", "NCAAF", "College Football"),
        ]
    }

    var timing: Timing { Timing(usualLength: 3.25 * .hour) }
    var start: Term { Term("Kickoff") }

    var terms: [Term] {
        [
            Term(en: "Total yards", it: "Yard totali", es: "Yardas totales", de: "Yards gesamt", fr: "Yards au total"),
            Term(en: "Passing", it: "Passaggi", es: "Pase", de: "Passspiel", fr: "Passe"),
            Term(en: "Rushing", it: "Corse", es: "Carrera", de: "Laufspiel", fr: "Course"),
            Term(en: "Receiving", it: "Ricezioni", es: "Recepción", de: "Passfänge", fr: "Réception"),
            Term(en: "First downs", it: "Primi down", es: "Primeros downs", de: "First Downs", fr: "Premiers essais"),
            Term(en: "Third downs", it: "Terzi down", es: "Terceros downs", de: "Third Downs", fr: "Troisièmes essais"),
            .turnovers,
            .possession,
            Term(en: "Sacks", it: "Sack", es: "Capturas", de: "Sacks", fr: "Sacks"),
            .tackles,
        ]
    }

    /// A touchdown can arrive together with its kick, or with another score.
    var scoringKinds: [ScoringKind] {
        [
            ScoringKind("touchdown", Term("Touchdown"), news: .takeover, points: Array(6...14)),
            ScoringKind(
                "field_goal",
                Term(en: "Field goal", it: "Field goal", es: "Gol de campo", de: "Field Goal", fr: "Field goal"),
                news: .banner, points: [3]),
            ScoringKind(
                "conversion",
                Term(en: "Conversion", it: "Trasformazione", es: "Conversión", de: "Extrapunkt", fr: "Transformation"),
                news: .none, points: [1, 2]),
            ScoringKind("safety", Term("Safety"), news: .banner),
        ]
    }

    var closeMargin: Int { 8 }

    var tableColumns: [StandingsColumn] {
        [
            .wins, .losses, StandingsColumn("ties", Term(en: "T", it: "N", es: "E", de: "U", fr: "N")), .streak,
            .winShare,
        ]
    }

    /// `3rd & 4 · ATL 18`
    func describe(_ situation: Situation, in match: Match) -> Term? {
        guard let down = situation.down, (1...4).contains(down) else { return nil }
        let ordinal = ["1st", "2nd", "3rd", "4th"][down - 1]
        let text = Term(
            en: "\(ordinal) & %1", it: "\(down)º e %1", es: "\(down).º y %1", de: "\(down). und %1",
            fr: "\(down)\(down == 1 ? "re" : "e") et %1"
        )
        .with(situation.distance.map(Term.init(figure:)) ?? Term("Goal"))
        return situation.spot.map { text.followed(by: Term($0), after: " · ") } ?? text
    }
}
