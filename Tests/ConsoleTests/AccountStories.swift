import Club
import Core
import FoundationEssentials
import Sport
import Storage
import TestSupport
import Testing

@testable import Console

@Suite struct AccountStories {
    private let venue: Venue

    init() throws { venue = try Venue() }

    private func signIn(_ phone: Phone, _ password: String = Venue.password, next: String = "") -> Response {
        phone.post("/sign-in", ["username": " Max ", "password": password, "next": next])
    }

    @Test func theCodeMakesOneAdministratorAndNoMore() throws {
        let venue = try Venue(isEmpty: true)
        try venue.store.write { try $0.save(Invitation(address: "", code: "K7QM-2XHD", isReachableByPhones: true)) }
        func setUp(_ name: String, code: String) throws -> Response {
            try venue.phone().post(
                "/setup", ["code": code, "name": name, "username": name, "new_password": Venue.password])
        }
        #expect(try venue.phone().get("/").location == "/setup")
        #expect(try setUp("eve", code: "K7QM-2XHE").text.contains("Set-up code: that is not the code"))
        #expect(try setUp("ada", code: "k7qm 2xhd").location == "/setup/venue")
        #expect(try setUp("bob", code: "K7QM-2XHD").location == "/")
        #expect(try venue.store.read { try $0.accounts().map(\.name) } == ["ada"])
    }

    @Test func signingUpGrantsNothingAndTellsTheAdministrators() throws {
        let phone = try venue.phone()
        var fields = [
            "name": "Eva Finta", "username": "eva", "new_password": Venue.password, "role": "member", "levels": "1,2",
            "administrator": "yes",
        ]
        let refused = phone.post("/sign-up", fields)
        #expect(refused.text.contains("Levels: a member has only one"))
        #expect(refused.value(of: "name") == "Eva Finta")
        #expect(!refused.text.contains(Venue.password))
        fields["role"] = "tutor"
        #expect(phone.post("/sign-up", fields).status == 303)
        #expect(try venue.account("eva").accessLevel == .applicant)
        #expect(try !venue.account("eva").isAdministrator)
        #expect(try venue.phone().post("/sign-up", fields).status == 422)
        #expect(try venue.outbox() == ["ada: iSport"])
    }

    @Test func signingInReplacesTheCookieAndLeadsOnlyToTheConsole() throws {
        let phone = try venue.phone()
        let planted = phone.token
        #expect(signIn(phone, next: "/ranking").location == "/ranking")
        #expect(phone.token != planted)
        #expect(signIn(phone, next: "//example.org/x").location == "/example.org/x")
        #expect(signIn(phone, next: "/\\example.org\r\nA: b").location?.hasPrefix("/%5Cexample.org%0D%0A") == true)
        let signedIn = phone.token
        phone.post("/sign-out")
        phone.token = signedIn
        #expect(phone.get("/account").location == "/sign-in?next=/account")
    }

    @Test func guessingIsSlowedWithoutLockingTheOwnerOut() throws {
        let prankster = try venue.phone()
        let owner = try venue.phone()
        owner.client = "192.0.2.2"
        #expect((0..<6).map { _ in signIn(prankster, "wrong").status } == [422, 422, 422, 422, 422, 429])
        #expect(signIn(prankster).text.contains("Wait 15 s"))
        #expect(signIn(owner).status == 303)
        venue.clock.change { $0 = $0 + 15 }
        #expect(signIn(prankster, "wrong").status == 422)
        #expect(signIn(prankster).text.contains("Wait 30 s"))
    }

    @Test func aResetLinkWorksOnceForTwoDaysAndSignsOutElsewhere() throws {
        func link() throws -> String {
            String(try #require(venue.phone("ada").post("/people/4/reset").text.firstMatch(of: /\/reset\/\w+/)).0)
        }
        let old = try venue.phone("max")
        let phone = try venue.phone()
        let stale = try link()
        venue.clock.change { $0 = $0 + 2 * .day }
        #expect(phone.get(stale).status == 404)
        let fresh = try link()
        #expect(phone.post(fresh, ["new_password": "a different one"]).status == 303)
        #expect(phone.post(fresh, ["new_password": "yet another one"]).status == 404)
        #expect(old.get("/account").status == 303)
        #expect(signIn(old).status == 422)
        #expect(signIn(old, "a different one").status == 303)
    }

    @Test func changingAPasswordRequiresTheOldOne() throws {
        let max = try venue.phone("max")
        #expect(
            max.post("/account/password", ["password": "not the one", "new_password": "a different one"]).status == 422)
        max.post("/account/password", ["password": Venue.password, "new_password": "a different one"])
        #expect(max.get("/account").status == 200)
        #expect(try signIn(venue.phone(), "a different one").status == 303)
    }

    @Test func theLastAdministratorCannotBeRemovedInAnyWay() throws {
        let ada = try venue.phone("ada")
        let attempts = [
            ada.post("/account/delete", ["password": Venue.password]), ada.post("/people/1/remove"),
            ada.post("/people/1", ["revision": "0", "role": "tutor", "levels": "1"]),
        ]
        #expect(attempts.allSatisfy { $0.text.contains("The last administrator cannot go") })
        ada.post("/people/3", ["revision": "0", "role": "parent", "administrator": "yes"])
        #expect(ada.post("/account/delete", ["password": Venue.password]).status == 303)
        #expect(try venue.store.read { try $0.administrators().map(\.name) } == ["pia Inventato"])
    }

    @Test func aNewSeasonMovesFamiliesUpOnceAndTheExportHoldsTheOldOne() throws {
        let ada = try venue.phone("ada")
        ada.post("/people/3", ["revision": "0", "role": "parent", "levels": "3,8"])
        ada.post("/ranking/new", ["account": "4", "goals": "3", "points": "7"])
        #expect((0..<2).map { _ in ada.post("/season", ["season": "1", "name": "2025/26"]).status } == [303, 409])
        #expect(try ["tea", "pia", "max", "wil"].map { try venue.account($0).ageGroups } == [[1, 2], [4], [2], [1]])
        #expect(!ada.get("/ranking").text.contains("max Inventato"))
        #expect(ada.get("/ranking", query: ["season": "1"]).text.contains("max Inventato"))
        #expect(ada.post("/ranking/1/award", ["one": "goal"]).status == 404)
        #expect(
            try venue.phone("max").get("/account/export").text.filter { !$0.isWhitespace } == """
                {"administrator":false,"answers":[],"approved":true,"calendar_token":"calendar-max","children":[],"created":"2026-03-14T09:00:00Z",\
                "follows":[],"goal_notifications":false,"levels":["2Media"],"name":"maxInventato","notifications":false,"ntfy_topic":"topic-max","outbox":[],\
                "ranking":[{"goals":3,"name":"maxInventato","points":7,"rank":1,"season":"2025/26"}],\
                "result_notifications":false,"role":"member","seen":[],"squads":[],"username":"max","version":1}
                """)
    }

    @Test func ageGroupsAreRenamedAddedAndRemovedUnlessInUse() throws {
        let ada = try venue.phone("ada")
        var fields = [
            "state": try #require(ada.get("/levels").value(of: "state")), "level-1": "Pulcini", "level-3": "Allievi",
        ]
        #expect(ada.post("/levels", fields).text.contains("Level 2: it still has people"))
        fields.merge(["level-2": "Esordienti", "new": "Giovanissimi", "before": "3"]) { $1 }
        #expect(ada.post("/levels", fields).status == 303)
        #expect(ada.post("/levels", fields).status == 409)
        #expect(
            try venue.store.read { try $0.ageGroups().map(\.name) } == [
                "Pulcini", "Esordienti", "Giovanissimi", "Allievi",
            ])
    }

    @Test func renewingTheSecretsClosesTheOldCalendar() throws {
        let max = try venue.phone("max")
        try venue.phone("ada").plan("Theirs", ["levels": "3"])
        try venue.phone("ada").plan("Ours")
        let calendar = max.get("/calendar/calendar-max.ics").text
        #expect(calendar.contains("SUMMARY:Ours"))
        #expect(!calendar.contains("Theirs"))
        max.post("/account/notifications/renew")
        #expect(max.get("/calendar/calendar-max.ics").status == 404)
    }
}
