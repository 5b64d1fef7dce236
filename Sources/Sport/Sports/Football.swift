import Core

/// Football's matches are told by goals, cards and a running minute, which `Match` itself holds.
final class Football: SportRules {
    var id: String { "football" }
    var name: Term { Term(en: "Football", it: "Calcio", es: "Fútbol", de: "Fußball", fr: "Football") }
    var leaguePrefix: String { "soccer" }
    /// They are in `CommonLeague`, since every provider has them.
    var leagues: [NamedLeague] { [] }

    var hasScorecard: Bool { false }
    var putsVisitorsFirst: Bool { false }
    var repeatsFixtures: Bool { false }
    var hasCups: Bool { true }
    var hasDraws: Bool { true }
    var timing: Timing { Timing(usualLength: 2 * .hour, clockRunsOn: true) }

    var start: Term { Term(en: "Kick-off", it: "Calcio d’inizio", es: "Comienzo", de: "Anstoß", fr: "Coup d’envoi") }
    var unit: Term { Term(en: "%1 goals", it: "%1 gol", es: "%1 goles", de: "%1 Tore", fr: "%1 buts") }
    var terms: [Term] { [] }
    var scoringKinds: [ScoringKind] { [] }
    var closeMargin: Int { 0 }
    var tableColumns: [StandingsColumn] { [] }

    func status(of match: Match) -> Term? { nil }
    func settlement(of match: Match, on subject: BetSubject) -> Settlement { Settlement(match.normalTime) }
}
