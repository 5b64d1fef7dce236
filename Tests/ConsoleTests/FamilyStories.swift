import Club
import FoundationEssentials
import Settings
import TestSupport
import Testing

@testable import Console

@Suite struct FamilyStories {
    @Test func aParentNamesAChildAndAnswersForThem() throws {
        let venue = try Venue.withMatches()
        let eva = try venue.phone()
        #expect(!eva.get("/sign-up").text.contains("Fasullo"))
        eva.post(
            "/sign-up",
            [
                "name": "Eva Fasulla", "username": "eva", "new_password": Venue.password, "role": "parent",
                "levels": "1", "children": "marco fasullo",
            ])
        let ada = try venue.phone("ada")
        #expect(ada.get("/people/6").text.contains("marco fasullo"))
        ada.post("/people/6", ["revision": "0", "role": "parent", "levels": "1", "children": "Marco Fasullo"])
        #expect(eva.post("/matches/3/answer", ["child": "Marco Fantasia", "coming": "no"]).status == 403)
        for answer in ["no", "yes"] { eva.post("/matches/3/answer", ["child": "Marco Fasullo", "coming": answer]) }
        #expect(try venue.phone("tea").get("/matches/3").text.contains("Coming · 1</b><small>Marco Fasullo"))
        #expect(try !venue.phone("pia").get("/matches/3").text.contains("Fasullo"))
    }

    @Test func anAnswerToTrainingIsForOneWeek() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        tea.plan("Wednesdays", ["kind": "training", "first_day": "2026-03-18", "weekly": "yes"])
        let max = try venue.phone("max")
        max.post("/activities/1/answer", ["day": "2026-03-18", "coming": "no"])
        #expect(tea.get("/activities/1").text.contains("Not coming · 1"))
        venue.pass(minutes: 7 * 24 * 60)
        #expect(tea.get("/activities/1").text.contains("Not coming · 0"))
        #expect(max.post("/activities/1/answer", ["day": "2026-03-18", "coming": "no"]).status == 409)
    }

    @Test func aCancelledActivityStaysWithItsReasonUntilItIsOnAgain() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        tea.plan("Lake day", ["on_wall": "yes"])
        tea.post("/activities/1/cancel", ["revision": "0", "reason": "Snow"])
        let max = try venue.phone("max")
        #expect(max.get("/activities").text.contains("Cancelled · Snow"))
        #expect(
            max.get("/calendar/calendar-max.ics").text.contains(
                "STATUS:CANCELLED\r\nSUMMARY:Cancelled · Lake day\r\nDESCRIPTION:Cancelled · Snow"))
        #expect(try venue.access.publicData()?.posters.map(\.cancellation) == ["Snow"])
        tea.post("/activities/1/restore", ["revision": "1"])
        #expect(try venue.access.publicData()?.posters.map(\.cancellation) == [nil])
    }

    /// An older screen of a fleet would show a cancelled activity as on, and refuse a kind that it does not know.
    @Test func whatIsNewOnTheWallIsInKeysOfItsOwn() throws {
        let venue = try Venue()
        let tea = try venue.phone("tea")
        tea.plan("Wednesdays", ["kind": "training", "on_wall": "yes"])
        tea.plan("Lake day", ["on_wall": "yes"])
        tea.post("/activities/2/cancel", ["revision": "0"])
        struct Released: Decodable {
            struct Poster: Decodable, Equatable { let kind: String }
            let activities: [Poster]
        }
        let data = try JSONEncoder().encode(venue.access.publicData())
        #expect(try JSONDecoder().decode(Released.self, from: data).activities == [.init(kind: "extra")])
    }

    @Test func notificationsAreOfferedUntilAnsweredAndSayWhatChanged() throws {
        let venue = try Venue()
        let max = try venue.phone("max")
        let tea = try venue.phone("tea")
        tea.plan("Lake day", ["place": "Lido"])
        #expect(max.get("/activities").text.contains("Would you like"))
        max.post("/account/notifications", ["wanted": "yes"])
        #expect(!max.get("/activities").text.contains("Would you like"))
        #expect(
            max.get("/account/notifications").text.contains(
                "href=\"ntfy://ntfy.example.org/\(try venue.account("max").pushTopic)\""))
        tea.plan("Lake day", at: "/activities/1/edit", ["revision": "0", "place": "Town hall"])
        #expect(try venue.messages(to: "max") == ["Changed: Lake day | Place: Lido → Town hall"])
    }

    @Test func aNoticeCanGoToFamiliesOnce() throws {
        let venue = try Venue()
        let max = try venue.phone("max")
        max.post("/account/notifications", ["wanted": "yes"])
        for _ in 1...2 {
            try venue.phone("ada").post(
                "/wall/notices", ["notice": "Bring boots", "levels": "1", "last_day": "2026-03-15"])
        }
        #expect(try venue.messages(to: "max") == ["iSport | Bring boots"])
        #expect(max.get("/activities").text.contains("Bring boots"))
        venue.pass(minutes: 2 * 24 * 60)
        #expect(!max.get("/activities").text.contains("Bring boots"))
    }

    @Test func aNewSeasonMovesEachPersonAsChosen() throws {
        let venue = try Venue()
        let ada = try venue.phone("ada")
        #expect(ada.get("/season").text.contains(" selected>Moves up → 2 Media, 1 Liceo"))
        ada.post("/season", ["season": "1", "name": "2025/26", "move-4": "leave"])
        #expect(try ["tea", "pia", "max"].map { try venue.account($0).ageGroups } == [[1, 2], [2, 4], []])
    }

    @Test func removingTheLastLeagueLeavesNone() throws {
        let venue = try Venue("scores.leagues = ita.1")
        let ada = try venue.phone("ada")
        ada.post("/settings/pick/leagues", ["remove": "ita.1"])
        #expect(venue.console.settingsClient.current().settings[.leagues] == ["none"])
        ada.post("/settings/pick/leagues", ["add": "eng.1"])
        #expect(venue.console.settingsClient.current().settings[.leagues] == ["eng.1"])
    }
}
