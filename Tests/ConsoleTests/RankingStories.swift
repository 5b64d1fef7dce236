import Club
import FoundationEssentials
import Storage
import Testing

@testable import Console

@Suite struct RankingStories {
    private static let pair = [
        RankingSheet.Row(name: "Niccolò Šfinto", goals: 3, points: 1200),
        .init(name: "Gina Fittizia", goals: nil, points: 4),
    ]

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
        #expect(try RankingSheet(file: file).rows == Self.pair)
    }

    @Test(arguments: [
        ("PK\u{3}\u{4}\0", SheetProblem.notText), ("Pino,1,2", .noHeader), ("name,goals", .noRows),
        ("name,goals\r\n\r\nPino,1.000", .notACount("1.000", row: 3)),
        ("name,goals\nPino,-1", .notACount("-1", row: 2)),
        ("name,goals\nPino,2.5", .notACount("2.5", row: 2)), ("name,goals\nPino,2,5", .strayCells(row: 2)),
        ("name,goals\n,2", .noName(row: 2)), ("name,goals\nPino,1\nPINO,2", .repeatedName("PINO", row: 3)),
    ])
    func aSheetThatCouldBeMisreadIsRefused(text: String, problem: SheetProblem) {
        #expect(throws: problem) { try RankingSheet(file: Data(text.utf8)) }
    }

    @Test func aNameThatStartsLikeAFormulaStaysTextAndComesBack() throws {
        let names = ["=1+1", "@Pino, \"il\" Finto", "'-x", "'O Finto"]
        let text = try RankingSheet.text(
            of: Ranking(zip(names, [4, 3, 2, 1]).map { RankedPlayer(name: $0, points: $1) }), separator: ",")
        #expect(
            text
                == "\u{FEFF}rank,name,goals,points\r\n1,'=1+1,0,4\r\n2,\"'@Pino, \"\"il\"\" Finto\",0,3\r\n3,''-x,0,2\r\n4,'O Finto,0,1\r\n"
        )
        #expect(try RankingSheet(file: Data(text.utf8)).rows.map(\.name) == names)
    }

    @Test func neitherAnImportNorAnEditSilentlyUndoesAGoal() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        func figures() throws -> [String] {
            try venue.store.read { try $0.rankedPlayers().map { "\($0.name) \($0.goals) \($0.points)" } }
        }
        func confirm(_ page: Response) throws -> Response {
            tea.post(
                "/ranking/import",
                ["sheet": try #require(page.value(of: "sheet")), "state": try #require(page.value(of: "state"))])
        }
        tea.post("/ranking/new", ["name": "Pino Finto", "goals": "1", "points": "9"])
        let preview = tea.post("/ranking/import", file: "name,goals\npino finto,5\nGina Fittizia,2")
        tea.post("/ranking/1/award", ["one": "goal"])

        let second = try confirm(preview)
        #expect(second.status == 409)
        #expect(second.text.contains("2 goals, 9 points → 5 goals, 9 points"))
        #expect(
            tea.post("/ranking/1/edit", ["revision": "0", "name": "Pino", "goals": "1", "points": "9"]).status == 409)
        #expect(try figures() == ["Pino Finto 2 9"])
        #expect(try confirm(second).status == 303)
        #expect(try figures() == ["Pino Finto 5 9", "Gina Fittizia 2 0"])
    }

    @Test func nobodyIsInTheRankingTwice() throws {
        let tea = try Venue().phone("tea")
        func add(_ name: String, account: String = "") -> String {
            tea.post("/ranking/new", ["name": name, "account": account, "goals": "0", "points": "0"]).text
        }
        #expect(add("Niccolò", account: "4").isEmpty)
        #expect(add("niccolo").contains("Name: that name is already"))
        #expect(add("Max", account: "4").contains("Account: that account is"))
    }
}
