import Club
import Core
import FoundationEssentials
import Guide
import Sport
import Storage
import TestSupport
import Testing

@testable import Console

@Suite struct GuideStories {
    private let venue: Venue
    private let ada: Phone

    /// Their rows are 1, 2 and 3.
    private let fixtures = [
        Self.fixture("a", "Oakhollow", "Fenmouth", "2026-03-15T15:00Z"),
        Self.fixture("b", "Quayside", "Germany", "2026-03-15T16:30Z"),
        Self.fixture("c", "Quayside", "Oakhollow", "2026-03-18T20:00Z"),
    ]

    init() throws {
        venue = try Venue("")
        ada = try venue.phone("ada")
        try venue.receive(fixtures)
    }

    private static func fixture(_ id: String, _ home: String, _ away: String, _ kickoff: String) -> Match {
        Match(
            id: MatchID(rawValue: id), league: League(id: "fan.1", name: "Prima Lega"), kickoff: at(kickoff),
            teams: Sides(home: Team(id: home, name: home), away: Team(id: away, name: away)), status: .scheduled)
    }

    /// Each as `match-1 Garden`.
    private func listings() throws -> [String] {
        try venue.store.read { try $0.listings(within: Guide.span(at: at("12:00")), at: "espn") }
            .map { ([$0.id] + $0.showing.places).joined(separator: " ") }
    }

    private func followOakhollow() {
        ada.post("/wall/guide/teams", ["q": "oak", "teams": "Oakhollow (espn:Oakhollow)", "place": "Big screen"])
    }

    @Test func twoPhonesAddingOneMatchOrEventMakeOneOfEach() throws {
        for _ in 0..<2 {
            ada.post("/wall/guide/match/1", ["place": "Garden"])
            ada.post("/wall/guide/event/new", ["title": "Quiz", "date": "2026-03-16", "starts": "21:00"])
        }
        #expect(try listings() == ["match-1 Garden", "event-1"])
        for _ in 0..<2 {
            #expect(ada.post("/wall/guide/match/1", ["remove": "yes"]).status == 303)
            #expect(ada.post("/wall/guide/event/1", ["remove": "yes"]).status == 303)
        }
        #expect(try listings() == [])
    }

    @Test func aChoiceForOneMatchComesBeforeARule() throws {
        followOakhollow()
        #expect(try listings() == ["match-1 Big screen", "match-3 Big screen"])
        ada.post("/wall/guide/match/1", ["place": "Garden"])
        ada.post("/wall/guide/match/3", ["remove": "yes"])
        #expect(try listings() == ["match-1 Garden"])
    }

    @Test func aMatchThatWasOnceTakenOutDoesNotDefeatALaterRule() throws {
        ada.post("/wall/guide/match/3", ["place": "Garden"])
        ada.post("/wall/guide/match/3", ["remove": "yes"])
        followOakhollow()
        #expect(try listings().count == 2)
    }

    @Test func aClashIsNamedUntilOneOfTheTwoMoves() throws {
        ada.post("/wall/guide/match/1", ["place": "Big screen"])
        ada.post("/wall/guide/match/2", ["place": "BIG SCREEN"])
        #expect(ada.get("/wall/guide").text.contains("Clashes with Oakhollow – Fenmouth on Big screen"))
        var moved = fixtures
        moved[1].kickoff = at("2026-03-15T17:00Z")
        try venue.receive(moved)
        #expect(!ada.get("/wall/guide").text.contains("lash"))
    }

    @Test func customersSeeAKickoffMoveAsSoonAsTheWallDoes() throws {
        ada.post("/wall/guide/match/1", ["place": "Garden", "channel": "Sport; 1", "sound": "yes"])
        var moved = fixtures[0]
        moved.kickoff = at("18:45")
        venue.matches.change { $0 = [moved] }
        let customer = try venue.phone()
        #expect(customer.get("/guide").text.contains("<time>18:45</time>"))
        #expect(customer.get("/guide/sheet").text.contains("Sat 14 Mar<b>18:45</b>"))
        let calendar = customer.get("/guide/calendar.ics").text
        #expect(calendar.contains("DTSTART:20260314T184500Z"))
        #expect(calendar.contains("DESCRIPTION:Prima Lega · Sport\\; 1 · with sound"))
    }

    @Test func theCustomersPageIsInTheirPhonesLanguage() throws {
        ada.post("/wall/guide/match/2", ["sound": "yes"])
        let customer = try venue.phone()
        customer.languages = "it-IT"
        #expect(customer.get("/guide").text.contains("Quayside – Germania</b><small>Prima Lega · con audio"))
    }

    @Test func anEventMayRunPastMidnightButNotLieInThePast() throws {
        let fight = ["title": "Fight", "date": "2026-03-14", "starts": "23:00", "ends": "01:30"]
        ada.post("/wall/guide/event/new", fight)
        #expect(try venue.store.read { try $0.guideEvents().map(\.event.end) } == [at("2026-03-15T01:30Z")])
        #expect(ada.post("/wall/guide/event/new", fight.merging(["date": "2025-03-14"]) { $1 }).status == 422)
    }

    @Test func anEventThatIsMonthsAwayCanStillBeFound() {
        let party = ["title": "New Year", "date": "2026-12-31", "starts": "22:00"]
        ada.post("/wall/guide/event/new", party)
        #expect(ada.get("/wall/guide").text.contains("/wall/guide/event/1"))
        #expect(ada.post("/wall/guide/event/new", party.merging(["date": "2062-12-31"]) { $1 }).status == 422)
    }
}
