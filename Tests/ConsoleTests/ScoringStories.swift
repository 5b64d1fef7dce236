import Club
import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@testable import Console

@Suite struct ScoringStories {
    private func link(from tutor: Phone) throws -> String {
        String(try #require(tutor.post("/matches/2/link").text.firstMatch(of: /\/score\/\w+/)).0)
    }

    @Test func aTapThatIsSentAgainCountsOnceAndKeepsItsMinute() throws {
        let venue = try Venue.withMatches()
        let tea = try venue.phone("tea")
        tea.tap("start 1")
        venue.pass(minutes: 20)
        for _ in 1...2 { tea.tap("goal home 1", ["id": "a1", "age": "600000"]) }
        #expect(
            try venue.todaysMatch().goals.map { "\($0.player ?? "") \($0.minute?.regular ?? 0)" } == ["Marco Fas. 11"])
        for value in ["undo a1", "undo a1"] { tea.tap(value) }
        tea.tap("goal home 1", ["id": "a1"])
        #expect(try venue.todaysMatch().score == Score(home: 0, away: 0))
    }

    @Test func undoingTakesBackOnlyWhatThePhoneHadSeen() throws {
        let venue = try Venue.withMatches()
        let tea = try venue.phone("tea")
        let ada = try venue.phone("ada")
        tea.tap("goal home", ["id": "a1"])
        ada.tap("goal home", ["id": "b1", "seen": "0"])
        ada.tap("undo b1", ["seen": "0"])
        #expect(try venue.todaysMatch().score?.home == 1)
        ada.tap("goal home", ["id": "b2"])
        ada.tap("undo a1")
        #expect(try venue.todaysMatch().score == nil)
    }

    @Test func aScorerCanBeNamedAfterwardsButOnlyFromThatSidesSquad() throws {
        let venue = try Venue.withMatches()
        let tea = try venue.phone("tea")
        tea.tap("goal home", ["id": "a1"])
        tea.tap("goal away 1")
        tea.tap("name a1 2")
        #expect(try venue.todaysMatch().goals.map(\.player) == ["Marco Fan.", nil])
    }

    @Test func aLinkShowsNoWholeNameAndEndsWithItsMatch() throws {
        let venue = try Venue.withMatches()
        let path = try link(from: venue.phone("tea"))
        let parent = try venue.phone()
        #expect(parent.get(path).text.contains("Marco Fas."))
        #expect(!parent.get(path).text.contains("Fasullo"))
        #expect(parent.tap("result 9 0", at: path).status == 409)
        #expect(parent.tap("finish", at: path).status == 303)
        venue.pass(minutes: 29)
        #expect(parent.get(path).status == 200)
        venue.pass(minutes: 2)
        #expect(parent.tap("goal home", at: path).status == 404)
    }

    @Test func aLinkCanBeWithdrawnAndWaitsForItsDay() throws {
        let venue = try Venue.withMatches()
        let tea = try venue.phone("tea")
        let path = try link(from: tea)
        tea.post("/matches/2/link/withdraw")
        #expect(try venue.phone().get(path).status == 404)
        let nextWeek = String(try #require(tea.post("/matches/3/link").text.firstMatch(of: /\/score\/\w+/)).0)
        #expect(try venue.phone().tap("goal home", at: nextWeek).status == 403)
    }

    @Test func familiesAreToldOfWhatTheyAskedFor() throws {
        let venue = try Venue.withMatches()
        try venue.phone("pia").post("/account/notifications", ["goals": "yes"])
        try venue.phone("max").post("/account/notifications", ["results": "yes"])
        let tea = try venue.phone("tea")
        tea.tap("start 1")
        tea.tap("goal home 2", ["id": "a1"])
        #expect(try venue.messages(to: "pia") == ["Goal! Oakhollow 1 – 0 Saltby | Marco Fan. · 1' · Under 12"])
        tea.tap("undo a1")
        tea.tap("finish")
        #expect(try venue.messages(to: "pia") == ["Correction: Oakhollow 0 – 0 Saltby | Under 12"])
        #expect(try venue.messages(to: "max") == ["Full time: Oakhollow 0 – 0 Saltby | Under 12"])
    }

    @Test func aHiddenScoreReachesNobodyButThoseWhoKeepIt() throws {
        let venue = try Venue.withMatches()
        let pia = try venue.phone("pia")
        pia.post("/account/notifications", ["goals": "yes", "results": "yes"])
        try venue.store.write { records in
            var competition = try records.competitions()[0]
            competition.visibility = .noScores
            try records.save(competition)
        }
        for value in ["goal home 1", "finish"] { try venue.phone("tea").tap(value) }
        #expect(try venue.todaysMatch().score == nil)
        #expect(try venue.access.publicData()?.topScorers == nil)
        #expect(try venue.messages(to: "pia") == [])
        for path in ["/matches", "/matches/2", "/competitions/1"] {
            #expect(!pia.get(path).text.contains("1 – 0"))
            #expect(!pia.get(path).text.contains("Fasullo"))
            #expect(try venue.phone("tea").get(path).text.contains("1 – 0"))
        }
    }

    @Test func aPersonWhoIsDeletedLeavesTheScorersAndTheDisk() throws {
        let venue = try Venue.withMatches("club.wall_names=full")
        let name = try venue.account("max").name
        try venue.phone("pia").post("/account/notifications", ["goals": "yes"])
        let tea = try venue.phone("tea")
        for value in ["goal home 3", "goal home 1"] { tea.tap(value) }
        #expect(try venue.todaysMatch().goals.map(\.player) == [name, "Marco Fasullo"])
        let ada = try venue.phone("ada")
        ada.post("/people/4/remove")
        ada.post("/players/1/remove")
        #expect(try venue.todaysMatch().goals.map(\.player) == [nil, nil])
        for file in try FileManager.default.contentsOfDirectory(atPath: venue.folder.path)
        where file.hasPrefix("club.sqlite") {
            #expect(
                !String(decoding: try Data(contentsOf: URL(filePath: "\(venue.folder.path)/\(file)")), as: UTF8.self)
                    .contains("Fasullo"))
        }
    }
}
