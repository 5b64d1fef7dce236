import Club
import Core

package enum RankingColumn: String, SheetColumn {
    case firstName, surname, name, goals, points, level

    package var headings: String {
        switch self {
        case .firstName: "first name, given name, forename, prenom, vorname, nome di battesimo"
        case .surname: "surname, last name, family name, cognome, apellidos, apellido, nachname, nom de famille"
        case .name:
            """
            name, nome, nombre, nom, full name, \(Self.firstNameFirst), \(Self.surnameFirst), \(Self.eitherOrder), player,
            player name, giocatore, giocatrice, jugador, jugadora, spieler, spielerin, joueur, joueuse
            """
        case .goals:
            """
            goals, goal, gol, reti, goles, tore, buts, goals scored, gol fatti, goal fatti, gol segnati, reti fatte,
            reti segnate, goles marcados, buts marques
            """
        case .points: "points, pts, punti, pt, punteggio, puntos, ptos, punkte, pkt, total points, punti totali"
        case .level:
            "level, category, age group, livello, categoria, nivel, stufe, altersklasse, kategorie, niveau, categorie"
        }
    }

    fileprivate static let firstNameFirst =
        "nome e cognome, nome cognome, nombre y apellidos, prenom et nom, prenom nom"
    fileprivate static let surnameFirst = """
        cognome e nome, cognome nome, apellidos y nombre, nom et prenom, nom prenom, name vorname, surname and name
        """
    /// Registers have these, and write the surname first as often as not.
    fileprivate static let eitherOrder = "nominativo, atleta, athlete, tesserato, alunno, alumno"

    package static func areEnough(_ columns: Set<Self>) -> Bool {
        !columns.isDisjoint(with: [.name, .firstName]) && !columns.isDisjoint(with: [.goals, .points])
    }
}

/// One player's line of a sheet.
package struct RankingRow: Equatable, Sendable {
    package let number: Int
    package let name: PersonName
    /// The name's one cell, where that is to be kept as it is written.
    package let wholeName: String?
    /// Nil for an empty cell, which changes nothing.
    package let goals: Int?
    package let points: Int?
    package let level: String?
}

extension Sheet<RankingColumn> {
    /// Beside a column of first names "name" means the surname, and beside one of surnames it means the first name.
    private var nameColumns: (first: RankingColumn, surname: RankingColumn)? {
        let pairs: [(RankingColumn, RankingColumn)] = [(.firstName, .surname), (.firstName, .name), (.name, .surname)]
        return pairs.first { columns[$0] != nil && columns[$1] != nil }
    }

    package var hasWholeNames: Bool { nameColumns == nil }

    /// Which part of a whole name comes first, going by the heading; nil where that leaves it open.
    package var likelyOrder: PersonName.Order? {
        let heading = columns[.name].flatMap { headings.dropFirst($0).first } ?? ""
        if heading.isOne(of: RankingColumn.surnameFirst) { return .surnameFirst }
        return heading.isOne(of: RankingColumn.name.headings) && !heading.isOne(of: RankingColumn.eitherOrder)
            ? .firstNameFirst : nil
    }

    /// The first figure that is not a whole number, such as 7,5.
    package var firstFraction: String? {
        rows.lazy.flatMap { [self[.goals, in: $0], self[.points, in: $0]] }.first {
            $0.asNumber.map { $0 != $0.rounded() } == true
        }
    }

    /// Without `rounding`, a fraction is a problem.
    package func players(order: PersonName.Order, rounding: FloatingPointRoundingRule? = nil) -> Contents<RankingRow> {
        var seen: Set<String> = []
        return read { row throws(SheetProblem) in
            let name = name(in: row, order: order)
            let goals = try self[.goals, in: row].count(in: RankedPlayer.scores, rounding: rounding, row: row.number)
            let points = try self[.points, in: row].count(in: RankedPlayer.scores, rounding: rounding, row: row.number)
            // A numbered row that nobody has filled in yet, or a note or a title that is alone on its row.
            if goals == nil, points == nil, name.full.isEmpty || row.cells.count == 1 { return nil }
            _ = try name.full.checkedName(longest: RankedPlayer.longestName, row: row.number)
            guard seen.insert(name.full.nameKey).inserted else { throw .repeatedName(name.full, row: row.number) }
            guard seen.count <= Ranking.mostPlayers else { throw .tooManyRows(most: Ranking.mostPlayers) }
            let level = self[.level, in: row]
            return RankingRow(
                number: row.number, name: name,
                wholeName: hasWholeNames && order == .firstNameFirst ? wholeName(in: row) : nil, goals: goals,
                points: points,
                level: level.isEmpty || level.isDash
                    ? nil : try level.checkedName(longest: AgeGroup.longestName, row: row.number))
        }
    }

    private func wholeName(in row: Row) -> String { self[.name, in: row] + self[.firstName, in: row] }

    private func name(in row: Row, order: PersonName.Order) -> PersonName {
        guard let (first, surname) = nameColumns else {
            return PersonName(wholeName(in: row), order: order)
        }
        return PersonName(first: self[first, in: row], surname: self[surname, in: row])
    }
}

extension Ranking {
    /// It has a column of levels only if some player has one.
    package func csv(separator: Character, ageGroups: [AgeGroup]) throws(LibraryError) -> String {
        let width = rows.contains { $0.player.ageGroup != nil } ? 5 : 4
        let lines = rows.map { row in
            let player = row.player
            let level = ageGroups.first { $0.id == player.ageGroup }?.name ?? ""
            return ["\(row.rank)", player.name, "\(player.goals)", "\(player.points)", level]
        }
        let table = [["rank", "name", "goals", "points", "level"]] + lines
        return try CSV.text(of: table.map { Array($0.prefix(width)) }, separator: separator)
    }
}
