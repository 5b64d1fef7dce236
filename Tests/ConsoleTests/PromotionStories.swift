import Promotions
import Sport
import TestSupport
import Testing

@testable import Console

@Suite struct PromotionStories {
    private let venue: Venue
    private let ada: Phone
    private let happyHour = ["title": "Happy hour", "starts": "17:00", "ends": "19:00", "link": "example.org/menu"]

    init() throws {
        venue = try Venue("")
        ada = try venue.phone("ada")
    }

    private func promotions() throws -> [Promotion] { try venue.store.read { try $0.promotions() } }

    private func states(after buttons: String...) throws -> [Promotion.State] {
        try buttons.flatMap { button in
            ada.post("/wall/promotions/1/state", ["state": button])
            return try promotions().map { $0.state(at: venue.clock.value.date, in: VenueCalendar()) }
        }
    }

    @Test func sendingTheFormTwiceMakesOne() throws {
        for _ in 1...2 {
            #expect(ada.post("/wall/promotions/new", happyHour).location == "/wall/promotions/1?done=saved")
        }
        #expect(try promotions().map(\.link) == ["https://example.org/menu"])
        #expect(ada.get("/wall/promotions").text.contains("17:00–19:00"))
        #expect(ada.get("/wall/promotions/1").value(of: "ends") == "19:00")
    }

    @Test func eachButtonIsSafeToRepeat() throws {
        ada.post("/wall/promotions/new", happyHour)
        #expect(
            try states(after: "start", "start", "stop", "stop", "schedule") == [
                .running, .running, .stopped, .stopped, .waiting,
            ])
        for _ in 1...2 { #expect(ada.post("/wall/promotions/1/remove").status == 303) }
        #expect(try promotions() == [])
    }

    @Test func anEditKeepsItStoppedAndAStaleOneIsRefused() throws {
        ada.post("/wall/promotions/new", happyHour)
        _ = try states(after: "stop")
        #expect(ada.post("/wall/promotions/1", ["title": "Mine", "revision": "0"]).status == 303)
        #expect(ada.post("/wall/promotions/1", ["title": "Theirs", "revision": "0"]).status == 409)
        #expect(try promotions().map(\.title) == ["Mine"])
        #expect(try promotions().map(\.override) == [.stopped])
    }

    @Test func anEditDoesNotBringBackOneThatWasRemoved() throws {
        ada.post("/wall/promotions/new", happyHour)
        ada.post("/wall/promotions/1/remove")
        let page = ada.post("/wall/promotions/1", ["title": "Mine", "revision": "0"])
        #expect(page.status == 409)
        #expect(page.value(of: "title") == "Mine")
        #expect(try promotions() == [])
    }

    @Test(arguments: [
        (["last_day": "2025-03-14"], "Last day: that is already over"),
        (["first_day": "2026-03-20", "last_day": "2026-03-19"], "Last day: that is before the first day"),
        (["first_day": "2026-03-14", "last_day": "2026-03-15", "days": "2"], "Days: none of them falls"),
        (["link": "our menu"], "Link: use a web address"), (["days": "9"], "Days: that is no longer"),
    ])
    func aMistakeIsNamedAndWhatWasTypedIsKept(fields: [String: String], problem: String) throws {
        let page = ada.post("/wall/promotions/new", happyHour.merging(fields) { $1 })
        #expect(page.text.contains(problem))
        #expect(page.value(of: "title") == "Happy hour")
        #expect(try promotions() == [])
    }

    @Test func thereAreOnlySoMany() throws {
        let statuses = (0...Promotion.most).map { ada.post("/wall/promotions/new", ["title": "Offer \($0)"]).status }
        #expect(statuses.suffix(2) == [303, 409])
    }

    @Test func aWallThatLeavesThemOutSaysSo() throws {
        #expect(!ada.get("/wall/promotions").text.contains("not among"))
        #expect(try Venue("display.screens = live").phone("ada").get("/wall/promotions").text.contains("not among"))
    }
}
