import Club
import Storage
import TestSupport
import Testing

@testable import Console

/// What the console says, and does, about the limits of outside services.
@Suite struct LimitStories {
    private func venue(members: Int) throws -> Venue {
        let venue = try Venue()
        try venue.store.write { records in
            for number in 1...members {
                var member = try Account.example("member\(number)")
                member.wantsNotifications = true
                try records.add(member, passwordHash: "")
            }
        }
        return venue
    }

    @Test func aLargeClubIsToldOfNtfysLimitsBeforeAnyNoticeIsSent() throws {
        let large = try venue(members: 100)
        for path in ["/wall", "/settings/ntfy", "/activities/new"] {
            let page = try large.phone("ada").get(path).text
            #expect(page.contains("100 people get notifications, so ntfy takes about 4 min"), "\(path)")
            #expect(page.contains("fit in a day: 2. For more, take a paid plan"), "\(path)")
        }
        #expect(try !venue(members: 50).phone("ada").get("/wall").text.contains("people get notifications"))
    }

    @Test func aTutorIsToldBeforeCancellingThatTheDaysLimitIsReached() throws {
        let venue = try venue(members: 2)
        let tea = try venue.phone("tea")
        tea.plan("Lake day")
        try venue.store.write { records in
            var refused = try #require(records.outbox().first)
            refused.failure = NtfyLoad.dailyLimitFailure
            try records.reschedule(refused)
        }
        #expect(
            tea.get("/activities/1/cancel").text.contains("nobody is notified until 00:00 UTC. Messages waiting: 2."))
    }

    @Test func aCancellationReplacesThePushesThatAreStillWaiting() throws {
        let venue = try venue(members: 1)
        let tea = try venue.phone("tea")
        tea.plan("Lake day")
        tea.plan("Museum")
        tea.post("/activities/1/cancel", ["revision": "0"])
        #expect(try venue.outbox() == ["member1: New: Museum", "member1: Cancelled: Lake day"])
        #expect(try venue.store.read { try $0.outbox().last?.content.expires } == at("2026-03-22T00:00Z"))
    }

    @Test func aRefreshThatOverspendsIsSavedWithAWarning() throws {
        let ada = try Venue("scores.provider = apifootball\nscores.leagues = 7, 8").phone("ada")
        #expect(!ada.get("/settings/scores").text.contains("calls an hour"))
        #expect(ada.post("/settings/scores", ["scores.refresh": "30"]).status == 303)
        #expect(ada.get("/settings/scores").text.contains("can make 260 calls an hour"))
    }
}
