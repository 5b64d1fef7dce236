import Club
import Core
import TestSupport
import Testing

@testable import Console

@Suite struct StaffStories {
    private let venue: Venue
    private let newcomer = ["name": "Sam Spina", "username": "sam", "new_password": Venue.password]

    init() throws { venue = try Venue("") }

    private func invitation(from name: String = "ada") throws -> String {
        String(try #require(venue.phone(name).post("/staff").text.firstMatch(of: /\/staff\/\w+/)).0)
    }

    @Test func anInvitationLetsOnePersonWorkTheWallOfAVenueWithNoClub() throws {
        let link = try invitation()
        let sam = try venue.phone()
        #expect(sam.post(link, newcomer).location == "/wall")
        #expect(sam.get("/").location == "/wall")
        #expect(sam.get("/wall").text.matches(of: /<a href="\/(\w+)"/).map(\.1) == ["football", "wall", "account"])
        sam.post("/wall/next")
        #expect(venue.pressed.value == ["next"])

        #expect(try venue.phone().post(link, newcomer.merging(["username": "sue"]) { $1 }).status == 404)
        #expect(try venue.phone("ada").get("/people").text.contains("<b>Sam Spina</b><small>Staff</small>"))
    }

    @Test func aRefusedFormDoesNotUseTheInvitationUp() throws {
        let link = try invitation()
        let sam = try venue.phone()
        #expect(sam.post(link, newcomer.merging(["username": "max"]) { $1 }).status == 422)
        #expect(sam.post(link, newcomer).status == 303)
    }

    @Test func anInvitationLapsesAfterTwoDaysOrWithItsMakersRights() throws {
        let ada = try venue.phone("ada")
        ada.post("/people/2", ["role": "tutor", "levels": "1", "administrator": "yes", "revision": "0"])
        let links = try [invitation(), invitation(from: "tea")]
        ada.post("/people/2", ["role": "tutor", "levels": "1", "revision": "1"])
        #expect(try links.map { try venue.phone().get($0).status } == [200, 404])
        venue.clock.change { $0 = $0 + 2 * .day }
        #expect(try venue.phone().get(links[0]).status == 404)
    }

    @Test func aNewcomerKeepsThePhonesLanguage() throws {
        let link = try invitation()
        let sam = try venue.phone()
        sam.languages = "pt-BR, it-CH;q=0.8, en;q=0.5"
        #expect(sam.get(link).text.contains("Entra nello staff"))
        sam.post(link, newcomer)
        #expect(try venue.account("sam").language == "it")
    }

    @Test func nobodySignsUpAsStaffButAnAdministratorCanMakeThemSo() throws {
        let club = try Venue()
        #expect(
            try club.phone().post("/sign-up", newcomer.merging(["role": "staff", "levels": "1"]) { $1 }).status == 422)
        try club.phone("ada").post("/people/4", ["role": "staff", "levels": "1", "revision": "0"])
        #expect(try club.account("max").accessLevel == .staff)
        #expect(try club.account("max").ageGroups == [])
    }
}
