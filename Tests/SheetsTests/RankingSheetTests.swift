import Club
import FoundationEssentials
import Sheets
import TestSupport
import Testing

/// Each row as `first name/surname goals points level`.
private func read(_ file: Data, order: PersonName.Order? = nil) throws -> [String] {
    let sheet = try Sheet<RankingColumn>(file: file)
    let contents = sheet.players(order: order ?? sheet.likelyOrder ?? .firstNameFirst)
    if let problem = contents.problems.first { throw problem }
    return contents.values.map { row in
        [
            "\(row.name.first)/\(row.name.surname)", row.goals.map(String.init) ?? "_",
            row.points.map(String.init) ?? "_", row.level,
        ]
        .compactMap { $0 }.joined(separator: " ")
    }
}

@Suite struct RankingSheetTests {
    @Test(arguments: [
        Data("name,goals,points\nNiccolò Šfinto,3,1200\nGina Fittizia,,4".utf8),
        Data(
            "\u{FEFF}sep=;\r\nClassifica;;\r\n\r\nPunti;Gol;Nome;\r\n1 200;3,00;\" Niccolò  Šfinto\";\r\n;;\r\n4;;Gina Fittizia\r\n"
                .utf8),
        Data(
            "#\tCognome\tNome\tReti\tPt.\r1\tŠfinto\tNiccolò\t3.0\t1200\r2\tFittizia\tGina\t\t4\r3\rTotale\t\t\t3\t1204"
                .utf8),
        Data("Nombre;Apellidos;Goles;Puntos\nNiccolò;Šfinto;3;1200\nGina;Fittizia;;4".utf8),
        Data("Name;Vorname;Tore;Punkte\nŠfinto;Niccolò;3;1200\nFittizia;Gina;;4\nGesamt;;3;1204".utf8),
        Data("Nom;Prénom;Buts;Points\nŠfinto;Niccolò;3;1200\nFittizia;Gina;;4".utf8),
        Data("name;goals;points\nNiccol".utf8) + [0xF2, 0x20, 0x8A] + Data("finto;3;1200\nGina Fittizia;;4".utf8),
        Data(
            "\u{FEFF}name\tgoals\tpoints\r\nNiccolò Šfinto\t3\t1200\r\nGina Fittizia\t\t4".utf16.flatMap {
                [UInt8($0 & 255), UInt8($0 >> 8)]
            }),
    ])
    func aSheetIsReadAsSpreadsheetsSaveIt(file: Data) throws {
        #expect(try read(file) == ["Niccolò/Šfinto 3 1200", "Gina/Fittizia _ 4"])
    }

    @Test(arguments: [
        ("PK\u{3}\u{4}\0", SheetProblem.notText), ("name,goals", .noRows),
        ("name,goals\r\n\r\nPino,1.000", .notACount("1.000", RankedPlayer.scores, row: 3)),
        ("name,goals\nPino,-1", .notACount("-1", RankedPlayer.scores, row: 2)),
        ("name,goals\nPino,2.5", .notACount("2.5", RankedPlayer.scores, row: 2)),
        ("name,goals\nPino,1 2", .notACount("1 2", RankedPlayer.scores, row: 2)),
        ("name,goals\nPino,2,5", .strayCells(row: 2)),
        ("name,goals\n,2", .noName(row: 2)), ("name,goals\nPino,1\nPINO,2", .repeatedName("PINO", row: 3)),
    ])
    func aSheetThatCouldBeMisreadIsRefused(text: String, problem: SheetProblem) {
        #expect(throws: problem) { try read(Data(text.utf8)) }
    }

    @Test(arguments: [
        ("goals-heading", ["Gina/Esempio 4 10"]),
        ("surname-first", ["NICCOLO'/FITTIZIO 13 27", "Gina/Esempio 4 10", "Gian Luca/De Finti 9 21"]),
        (
            "two-name-columns",
            [
                "Niccolò/Fittizio 12 24 Esordienti", "Gian Luca/De Finti 9 21 Juniores",
                "Maria Sole/D’Inventato 7 21 Esordienti",
                "Marco/Fasullo 5 15 Esordienti", "Marco/Fantasia 5 15 Giovanissimi", "Noè/Pseudonimo 0 3 Pulcini",
            ]
        ),
    ])
    func anItalianRegisterIsRead(name: String, rows: [String]) throws {
        #expect(try read(Files.fixture("cases/sheets/\(name).csv")) == rows)
    }

    @Test(arguments: ["one-name-column", "other-headings"])
    func aHeadingThatLeavesTheOrderOfNamesOpenSuggestsNone(name: String) throws {
        let file = try Files.fixture("cases/sheets/\(name).csv")
        #expect(try Sheet<RankingColumn>(file: file).likelyOrder == nil)
        #expect(try read(file, order: .surnameFirst) == ["Gina/Esempio 4 10"])
    }

    @Test func aDashIsNoneAndAFractionIsRoundedOnlyWhenAsked() throws {
        let sheet = try Sheet<RankingColumn>(file: Files.fixture("cases/sheets/dash-for-none.csv"))
        #expect(sheet.firstFraction == "7,5")
        #expect(sheet.players(order: .firstNameFirst).problems == [.notACount("7,5", RankedPlayer.scores, row: 3)])
        #expect(
            sheet.players(order: .firstNameFirst, rounding: .up).values.map { [$0.goals, $0.points] } == [
                [0, 10], [2, 8],
            ])
    }

    @Test func aColumnThatIsNotUsedIsNamed() throws {
        let sheet = try Sheet<RankingColumn>(text: "Nome;Gol subiti;Punti\nGina Esempio;4;10")
        #expect(sheet.unusedColumns.map(sheet.name(ofColumn:)) == ["Gol subiti"])
    }

    @Test func pastedCellsWithNoHeadingsAreReadOnceTheirColumnsAreChosen() throws {
        var sheet = try Sheet<RankingColumn>(text: "Finto, Pino\t4\t10\nFittizia, Gina\t1\t2")
        #expect(!sheet.hasEnoughColumns)
        sheet.columns = [.name: 0, .points: 2]
        #expect(
            sheet.players(order: .firstNameFirst).values.map { "\($0.name.first) \($0.points ?? 0)" } == [
                "Pino 10", "Gina 2",
            ])
    }

    @Test func aNameThatStartsLikeAFormulaStaysTextAndComesBack() throws {
        let names = ["=1+1", "@Pino, \"il\" Finto", "'-x", "'O Finto"]
        let text = try Ranking(zip(names, [4, 3, 2, 1]).map { RankedPlayer(name: $0, points: $1) }).csv(
            separator: ",", ageGroups: [])
        #expect(
            text
                == "\u{FEFF}rank,name,goals,points\r\n1,'=1+1,0,4\r\n2,\"'@Pino, \"\"il\"\" Finto\",0,3\r\n3,''-x,0,2\r\n4,'O Finto,0,1\r\n"
        )
        #expect(
            try Sheet<RankingColumn>(file: Data(text.utf8)).players(order: .firstNameFirst).values.map(\.wholeName)
                == names)
    }
}
