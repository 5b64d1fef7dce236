import Club
import FoundationEssentials
import Storage
import Testing

@testable import Console

@Suite struct RankingStories {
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

    @Test func aRegisterIsImportedByLevelWithEveryChildToldApart() throws {
        let venue = try Venue()
        let ada = try venue.phone("ada")
        let register =
            "Cognome;Nome;Categoria;Gol;Punti\nDe Finti;Gian Luca;Juniores;9;21\nFasullo;Marco;1 media;5;15\nFantasia;Marco;;5;14"
        #expect(ada.importSheet(register, at: "/ranking/import").status == 303)
        #expect(ada.importSheet("Cognome e nome;Reti\nDe Finti Gian Luca;10", at: "/ranking/import").status == 303)
        let wall = try #require(try venue.access.publicData())
        #expect(wall.ranking.map { "\($0.name) \($0.goals)" } == ["Gian Luca D. 10", "Marco Fas. 5", "Marco Fan. 5"])
        #expect(wall.levelRankings?.map(\.title) == ["1 Media", "Juniores"])
        #expect(!ada.get("/ranking", query: ["level": "1"]).text.contains("Fantasia"))
        #expect(ada.get("/ranking").text.contains("Fantasia"))
        #expect(
            try venue.phone("tea").importSheet("name,goals\nGian Luca De Finti,0", at: "/ranking/import").text.contains(
                "not on one of your levels"))
    }

    @Test func theOrderOfNamesIsAskedWhereTheHeadingLeavesItOpen() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        let sheet = "Nominativo;Goal\nEsempio Gina;4"
        #expect(tea.importSheet(sheet, at: "/ranking/import").status == 422)
        #expect(tea.importSheet(sheet, at: "/ranking/import", ["order": "surnameFirst"]).status == 303)
        #expect(try venue.access.publicData()?.ranking.map(\.name) == ["Gina E."])
    }

    @Test func aTouchlineTapCountsOnceAndOnlyItsOwnerUndoesIt() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        func goals() throws -> Int { try venue.store.read { try $0.rankedPlayers()[0].goals } }
        tea.post("/ranking/new", ["name": "Pino Finto", "goals": "1", "points": "9"])
        for _ in 1...2 { tea.tap("goal 1", at: "/ranking/touchline", ["id": "a1"]) }
        try venue.phone("ada").tap("undo a1", at: "/ranking/touchline")
        #expect(try goals() == 2)
        for _ in 1...2 { tea.tap("undo a1", at: "/ranking/touchline") }
        tea.tap("goal 1", at: "/ranking/touchline", ["id": "a1"])
        #expect(try goals() == 1)
    }
}
