import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import Console

@Suite struct SourceStories {
    @Test func eachSourceShowsItsHealthItsLeaguesAndItsQuota() throws {
        let venue = try Venue()
        var first = SourceStatus(name: "ESPN")
        first.fault = .timedOut
        var second = SourceStatus(name: "API-Football")
        second.scores = [League(id: "ita.1", name: "Serie A")]
        second.quota = Quota(limit: 100, left: 61, period: .day)
        venue.sources.change { $0.statuses = [first, second] }
        let page = try venue.phone("ada").get("/sources").text
        for words in [
            "ESPN timed out", "Failing", "Scores: Serie A", "In use", "61 left of 100 a day", "For a business",
        ] {
            #expect(page.contains(words))
        }
    }

    @Test func theOwnerJoinsTwoNamesAndPartsThemAgain() throws {
        let venue = try Venue()
        let ada = try venue.phone("ada")
        venue.sources.change { $0.doubts = [[TeamAliases.Pair("Fenmouth", "<b>Eels, The")]] }
        #expect(ada.get("/sources").text.contains("Fenmouth = &lt;b&gt;Eels The"))
        #expect(ada.post("/sources", ["join": "Fenmouth = <b>Eels The"]).status == 303)
        #expect(try Settings(file: venue.file.value).teamAliases.likeness(of: "<b>Eels, The", to: "Fenmouth") == .same)
        #expect(!ada.get("/sources").text.contains("The same team?"))
        #expect(ada.post("/sources", ["remove": "Fenmouth = <b>Eels The"]).status == 303)
        #expect(try Settings(file: venue.file.value)[.sameTeams] == [])
    }

    @Test(arguments: [
        ("good", "The key works"), ("s3cret", "refused the key"), ("two words", "no spaces"), ("", "Type the key"),
    ])
    func aKeyIsTriedWithoutBeingSavedOrShown(key: String, verdict: String) throws {
        let venue = try Venue()
        let page = try venue.phone("ada").post("/sources/key", ["footballdata.key": key]).text
        #expect(page.contains(verdict))
        #expect(!page.contains("s3cret"))
        #expect(try Settings(file: venue.file.value).namesASource == false)
    }

    @Test func setUpSaysWhoseTermsAllowABusiness() throws {
        let page = try Venue().phone("ada").get("/settings/pick/leagues", query: ["setup": "yes"]).text
        #expect(page.contains("the terms of football-data.org, OpenLigaDB, The Odds API allow public display"))
    }
}
