import Club
import Core
import FoundationEssentials
import Sport

package enum FixtureColumn: String, SheetColumn {
    case date, time, home, away, match, competition, homeGoals, awayGoals, score, place, status, id

    /// Two columns with one heading, such as "Team" or "Goals", are the home side's and then the away side's.
    package var headings: String {
        switch self {
        case .date:
            """
            date, data, fecha, datum, match date, data gara, data partita, date time, date and time, data e ora, data ora,
            fecha y hora, date et heure, day, giorno, dia, tag, jour
            """
        case .time:
            "time, ora, orario, hora, horario, uhrzeit, zeit, heure, horaire, kick off, kickoff, kick off time, ko, anstoss, start, inizio"
        case .home:
            """
            home, home team, hometeam, casa, in casa, squadra di casa, squadra casa, squadra in casa, ospitante,
            squadra ospitante, locali, local, equipo local, heim, heimmannschaft, heimteam, domicile, equipe domicile,
            equipe a domicile, recevant, locaux, team 1, squadra 1, equipo 1, equipe 1, \(Self.teams)
            """
        case .away:
            """
            away, away team, awayteam, visitors, ospite, ospiti, trasferta, in trasferta, fuori, fuori casa, squadra ospite,
            squadra in trasferta, squadra trasferta, visitante, equipo visitante, gast, gaste, gastmannschaft, auswarts,
            auswartsteam, exterieur, equipe exterieure, equipe exterieur, visiteur, visiteurs, team 2, squadra 2, equipo 2,
            equipe 2, \(Self.teams)
            """
        case .match: "match, fixture, game, partita, incontro, gara, partido, spiel, begegnung, paarung, rencontre"
        case .competition:
            """
            competition, league, tournament, division, competizione, campionato, torneo, competicion, liga, campeonato,
            wettbewerb, staffel, spielklasse, championnat, category, categoria, categorie, girone
            """
        case .homeGoals:
            """
            home goals, home score, goals home, score home, gol casa, gol di casa, gol in casa, reti casa, punteggio casa,
            goles local, goles locales, heimtore, tore heim, buts domicile, score domicile, \(Self.scores)
            """
        case .awayGoals:
            """
            away goals, away score, goals away, score away, gol ospite, gol ospiti, gol trasferta, gol fuori, reti ospite,
            reti ospiti, reti trasferta, punteggio ospite, punteggio ospiti, goles visitante, goles visitantes, gasttore,
            tore gast, auswartstore, tore auswarts, buts exterieur, buts visiteur, buts visiteurs, score exterieur, \(Self.scores)
            """
        case .score: Self.scores
        case .place:
            "place, venue, ground, pitch, location, campo, luogo, impianto, stadio, lugar, estadio, ort, spielort, platz, lieu, terrain, stade"
        case .status: "status, stato, estado, statut"
        case .id: "uid"
        }
    }

    private static let teams = "team, squadra, equipo, mannschaft, equipe"
    private static let scores = """
        score, result, final score, risultato, ris, punteggio, resultado, marcador, ergebnis, resultat, goals, gol, reti,
        goles, tore, buts
        """

    package static func areEnough(_ columns: Set<Self>) -> Bool {
        columns.contains(.date) && (columns.contains(.match) || columns.isSuperset(of: [.home, .away]))
    }
}

/// One match's line of a sheet, or its event in a calendar.
package struct FixtureRow: Equatable, Sendable {
    package let number: Int
    package let day: Day
    /// Nil while it is to be announced.
    package var time: TimeOfDay?
    package let teams: Sides<String>
    package var competition: String?
    package var score: Score?
    package var place: String?
    package var callOff: ClubMatch.CallOff?
    package var id: String?

    /// Changes when anything that it says of the match does.
    var fingerprint: String {
        let result = score.map { "\($0.home)-\($0.away)" }
        return [day.description, time?.description, teams.home, teams.away, result, place, callOff?.rawValue]
            .map { $0 ?? "" }.joined(separator: "\n").fingerprint
    }
}

extension Sheet<FixtureColumn> {
    /// Bytes.
    package static var largestFile: Int { 2 << 20 }

    /// Reads a spreadsheet's file or a calendar. Throws a `SheetProblem` for a fault in it, or a `LibraryError`.
    package init(fixtures file: Data, in calendar: VenueCalendar) throws {
        guard let text = try CSV.text(of: file) else { throw SheetProblem.notText }
        try self.init(text: ICalendar.isCalendar(text) ? ICalendar.sheet(of: text, in: calendar) : text)
        // Alone, such a column has the whole score.
        if columns[.awayGoals] == nil, columns[.score] == nil {
            columns[.score] = columns.removeValue(forKey: .homeGoals)
        }
    }

    /// Throws if a column is missing, or the dates could be in either order, and none is given.
    package func fixtures(order: DateOrder? = nil, today: Day) throws(SheetProblem) -> Contents<FixtureRow> {
        guard hasEnoughColumns else { throw .missingColumns }
        let dates = try SheetDates(rows.map { (self[.date, in: $0], $0.number) }, order: order, today: today)
        var seen: [[String]: FixtureRow] = [:]
        return read { row throws(SheetProblem) in
            guard let fixture = try fixture(in: row, dates: dates) else { return nil }
            let key =
                [fixture.competition ?? "", fixture.teams.home, fixture.teams.away].map(\.nameKey) + [
                    "\(fixture.day) \(fixture.time?.seconds ?? -1)"
                ]
            guard let first = seen[key] else {
                seen[key] = fixture
                return fixture
            }
            guard first.score == fixture.score else {
                throw .repeatedName("\(fixture.teams.home) – \(fixture.teams.away)", row: row.number)
            }
            return nil
        }
    }

    /// Nil for the title of a round, a note, or a team's week off.
    private func fixture(in row: Row, dates: SheetDates) throws(SheetProblem) -> FixtureRow? {
        var teams = Sides(home: self[.home, in: row], away: self[.away, in: row])
        let whole =
            columns[.home] == nil || columns[.away] == nil || teams == Sides(home: "", away: "")
            ? self[.match, in: row] : ""
        let title = MatchTitle(whole)
        teams = title?.teams ?? teams
        let isBye = [teams.home, teams.away].contains {
            $0.isOne(of: "bye, riposa, riposo, descansa, descanso, spielfrei, exempt")
        }
        if isBye || teams == Sides(home: "", away: "") || row.cells.count(where: { !$0.isEmpty }) == 1 { return nil }
        guard !teams.home.isEmpty, !teams.away.isEmpty, teams.home.nameKey != teams.away.nameKey else {
            throw .notTwoTeams("\(teams.home) – \(teams.away)".excerpt, row: row.number)
        }
        let date = self[.date, in: row]
        guard let day = dates.day(in: date) else { throw .notADate(date.excerpt, row: row.number) }

        func text(_ column: FixtureColumn) -> String? {
            self[column, in: row].isEmpty || self[column, in: row].isDash ? nil : self[column, in: row]
        }
        var fixture = FixtureRow(number: row.number, day: day, teams: teams)
        fixture.callOff =
            [.status, .score, .homeGoals, .time].lazy.compactMap(text).compactMap(ClubMatch.CallOff.init(cell:)).first
            ?? title?.callOff
        fixture.competition = text(.competition)
        for case let name? in [teams.home, teams.away, fixture.competition] {
            _ = try name.checkedName(longest: ClubTeam.longestName, row: row.number)
        }
        fixture.place = text(.place).map {
            String(String.UnicodeScalarView($0.unicodeScalars.prefix(ClubMatch.longestText)))
        }
        fixture.id = text(.id)?.fingerprint
        let time = text(.time) ?? date.splitAtTime.time
        if !time.meansNoTime, ClubMatch.CallOff(cell: time) == nil {
            guard let read = TimeOfDay(cell: time) else { throw .notATime(time.excerpt, row: row.number) }
            fixture.time = read
        }
        if fixture.callOff == nil { fixture.score = try score(in: row) ?? title?.score }
        return fixture
    }

    private func score(in row: Row) throws(SheetProblem) -> Score? {
        let cells = [self[.homeGoals, in: row], self[.awayGoals, in: row]]
        if !cells.allSatisfy(\.searchKey.isEmpty) {
            let goals = cells.compactMap { $0.asNumber.flatMap(Int.init(exactly:)) }.filter(Tap.goals.contains)
            guard goals.count == 2 else { throw .notAScore(cells.joined(separator: " – ").excerpt, row: row.number) }
            return Score(home: goals[0], away: goals[1])
        }
        let cell = self[.score, in: row]
        guard !cell.searchKey.isEmpty, !cell.isOne(of: "v, vs") else { return nil }
        // What follows in brackets is the score at half time.
        guard let score = Score(text: String(cell.trimmingPrefix("'").prefix { $0 != "(" })) else {
            throw .notAScore(cell.excerpt, row: row.number)
        }
        return score
    }
}
