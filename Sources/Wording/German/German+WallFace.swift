import Sport

extension German {
    var liveScores: String { "Liveticker" }
    var ifItEndsLikeThis: String { "Wenn die laufenden Spiele so enden" }
    var now: String { "Live" }
    var tieBreakUnknown: String { "Punktgleich: Die Liga kann anders werten" }
    var whoWins: String { "Sieger · Prognose" }
    var whoWinsInNormalTime: String { "Sieger nach 90 Min. · Prognose" }
    var inTheTable: String { "Tabellenplatz" }
    var draws: String { "Remis" }
    var shotMap: String { "Schüsse" }
    var noShots: String { "Der Anbieter nennt keine Schusspositionen" }
    var noPreview: String { "Kein Spiel steht an" }
    var noBracket: String { "Keine K.-o.-Runde angesetzt" }
    var roadToTheFinal: String { "Der Weg ins Finale" }
    var toBeDecided: String { "Noch offen" }
    var overTwoLegs: String { "Hin-/Rückspiel" }
    var afterExtraTime: String { "Nach Verlängerung" }

    func inPlay(count: Int) -> String { "\(count) live" }
    func kickoffIn(_ countdown: String) -> String { "Anstoß " + countdown }
    func pointsOfBoth(_ first: Int, _ second: Int) -> String { "\(first) und \(second) Punkte" }
    func lastMeetings(count: Int) -> String { count == 1 ? "Letztes Duell" : "Letzte \(count) Duelle" }
    func either(_ first: String, or second: String) -> String { "\(first) oder \(second)" }
    func winTheCup(_ team: String) -> String { "Sieger: " + team }
    func ordinal(_ number: Int) -> String { "\(number)." }

    func name(ofShot outcome: Shot.Outcome) -> String {
        switch outcome {
        case .goal: name(Goal.Kind.goal)
        case .saved: "Pariert"
        case .missed: "Vorbei/geblockt"
        }
    }
}
