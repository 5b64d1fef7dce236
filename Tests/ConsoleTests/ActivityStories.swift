import Club
import Storage
import TestSupport
import Testing

@testable import Console

@Suite struct ActivityStories {
    private let venue: Venue
    private let tea: Phone

    init() throws {
        venue = try Venue()
        tea = try venue.phone("tea")
    }

    @Test(arguments: [
        (["title": " "], "Title: this is needed"), (["first_day": "2026-02-30"], "Date: use a date"),
        (["first_day": "2025-03-21"], "Date: that is already over"),
        (["last_day": "2026-03-20"], "later: that is before"),
        (["starts": "18:00", "ends": "17:00"], "Until: that is not after"), (["ends": "17:00"], "From: an end needs"),
        (["weekly": "yes", "last_day": "2026-03-28"], "a week at most"), (["levels": ""], "Levels: choose"),
        (["levels": "1,3"], "Levels: one of those is not open"),
        (["details": String(repeating: "x", count: 4001)], "Description: use at most 4000"),
    ])
    func aRefusedFormNamesTheFieldAndKeepsTheRest(fields: [String: String], problem: String) throws {
        let page = tea.plan("Lake day", fields.merging(["place": "Valfinta"]) { $1 })
        #expect(page.status == 422)
        #expect(page.text.contains(problem))
        #expect(page.value(of: "place") == "Valfinta")
        #expect(try venue.store.read { try $0.activities() } == [])
    }

    @Test func onlyPeopleInItsAgeGroupsWhoOptedInAreNotified() throws {
        let ada = try venue.phone("ada")
        for name in ["ada", "pia", "max"] { try venue.phone(name).post("/account/notifications", ["wanted": "yes"]) }
        ada.plan("Lake day")
        ada.plan("Lake day", at: "/activities/1/edit", ["revision": "0", "on_wall": "yes"])
        ada.plan("Hill day", at: "/activities/1/edit", ["revision": "1", "levels": "3"])
        #expect(try !venue.phone("max").get("/activities").text.contains("Hill day"))
        #expect(try venue.outbox() == ["pia: New: Lake day", "pia: Changed: Hill day", "max: Cancelled: Lake day"])
        ada.post("/activities/1/cancel", ["revision": "2"])
        #expect(try venue.outbox() == ["max: Cancelled: Lake day", "pia: Cancelled: Hill day"])
    }

    @Test func theSecondOfTwoEditorsSeesTheFirstsChangeBeforeReplacingIt() throws {
        tea.plan("Lake day")
        try venue.phone("ada").plan("Ada’s title", at: "/activities/1/edit", ["revision": "0"])
        let page = tea.plan("Tea’s title", at: "/activities/1/edit", ["revision": "0"])
        #expect(page.status == 409)
        #expect(page.text.contains("Ada’s title"))
        #expect(page.value(of: "title") == "Tea’s title")
        #expect(tea.post("/activities/1/cancel", ["revision": "0"]).status == 409)
        tea.plan("Tea’s title", at: "/activities/1/edit", ["revision": try #require(page.value(of: "revision"))])
        #expect(try venue.store.read { try $0.activities().map(\.title) } == ["Tea’s title"])
    }

    @Test func oneWeekCanBeCancelled() throws {
        tea.plan("Training", ["weekly": "yes"])
        tea.post("/account/notifications", ["wanted": "yes"])
        #expect(tea.post("/activities/1/cancel", ["revision": "0", "day": "2026-03-22"]).status == 409)
        tea.post("/activities/1/cancel", ["revision": "0", "day": "2026-03-21"])
        #expect(tea.get("/activities").text.contains(">Cancelled<"))
        venue.pass(minutes: 8 * 24 * 60)
        #expect(tea.get("/activities").text.contains("Sat 28 Mar"))
        #expect(!tea.get("/activities").text.contains("Cancelled"))
        #expect(try venue.store.read { try $0.outbox().map(\.content.text) } == ["Sat 21 Mar\n1 Media"])
    }
}
