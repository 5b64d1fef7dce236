import Core

/// Three periods on a clock that counts down, then overtime and, outside the play-offs, a shoot-out.
///
/// The score includes one goal for the winner of a shoot-out, which is also how bets settle.
final class IceHockey: SportRules {
    private let shootout = Term(en: "SO", it: "Rig.", es: "Pen.", de: "PS", fr: "TAB")

    var id: String { "ice_hockey" }
    var name: Term {
        Term(
            en: "Ice hockey", it: "Hockey su ghiaccio", es: "Hockey sobre hielo", de: "Eishockey",
            fr: "Hockey sur glace")
    }
    var leaguePrefix: String { "hockey" }
    var leagues: [NamedLeague] { [NamedLeague("hockey/nhl", "NHL", "National Hockey League")] }

    var timing: Timing { Timing(usualLength: 2.5 * .hour) }
    var start: Term { Term(en: "Face-off", it: "Ingaggio", es: "Saque inicial", de: "Bully", fr: "Mise en jeu") }
    var unit: Term { Sports.football.unit }

    var terms: [Term] {
        [
            Term(en: "Goals", it: "Gol", es: "Goles", de: "Tore", fr: "Buts"),
            Term(en: "Shots", it: "Tiri", es: "Tiros", de: "Schüsse", fr: "Tirs"),
            Term(en: "Saves", it: "Parate", es: "Paradas", de: "Paraden", fr: "Arrêts"),
            .assists,
            .pointsScored,
            Term(
                en: "Power-play goals", it: "Gol in superiorità", es: "Goles en superioridad", de: "Überzahltore",
                fr: "Buts en supériorité"),
            Term(
                en: "Face-offs won", it: "Ingaggi vinti", es: "Saques ganados", de: "Gewonnene Bullys",
                fr: "Engagements gagnés"),
            Term(en: "Hits", it: "Cariche", es: "Cargas", de: "Checks", fr: "Mises en échec"),
            Term(
                en: "Blocked shots", it: "Tiri bloccati", es: "Tiros bloqueados", de: "Geblockte Schüsse",
                fr: "Tirs bloqués"),
            Term(
                en: "Penalty minutes", it: "Minuti di penalità", es: "Minutos de sanción", de: "Strafminuten",
                fr: "Minutes de pénalité"),
        ]
    }

    var scoringKinds: [ScoringKind] {
        [
            ScoringKind(
                "goal", Term(en: "Goal", it: "Gol", es: "Gol", de: "Tor", fr: "But"), news: .takeover,
                points: [1, 2, 3])
        ]
    }

    var closeMargin: Int { 1 }

    var tableColumns: [StandingsColumn] {
        [
            .played, .wins, .losses,
            StandingsColumn("overtime_losses", Term(en: "OTL", it: "POT", es: "PPR", de: "NOT", fr: "DP")), .points,
        ]
    }

    func heading(ofPeriod period: Int, in match: Match) -> Term {
        guard let card = match.scorecard else { return Term(figure: period) }
        if match.detail == .penalties, period == card.period { return shootout }
        return card.overtimeName(ofPeriod: period) ?? Term(figure: period)
    }

    func status(of match: Match) -> Term? {
        if match.status == .shootout {
            return Term(en: "Shoot-out", it: "Rigori", es: "Penaltis", de: "Penaltys", fr: "Tirs au but")
        }
        if match.status.isFinished, match.detail == .penalties { return Term.final.followed(by: shootout, after: "/") }
        return match.countdownStatus
    }

    func name(ofPeriod period: Int, in match: Match) -> Term {
        match.scorecard?.overtimeName(ofPeriod: period)
            ?? Term(en: "P%1", it: "T%1", es: "P%1", de: "D%1", fr: "P%1").with(period)
    }
}
