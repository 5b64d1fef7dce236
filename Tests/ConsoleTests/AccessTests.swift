import Club
import FoundationEssentials
import Guide
import Promotions
import RemoteControl
import Sport
import Storage
import TestSupport
import Testing

@testable import Console

/// Every route, and the status that a visitor, an applicant, a member, a parent, a tutor, staff and an administrator get
/// from it. `in` is being sent to sign in. Forms are posted empty, so one that is let through mostly gets 422.
private let table = """
    GET  /                             303 200 303 303 303 303 303
    GET  /assets/console.css           200 200 200 200 200 200 200
    GET  /setup                        303 303 303 303 303 303 303
    POST /setup                        303 303 303 303 303 303 303
    GET  /setup/venue                  in  403 403 403 403 403 200
    POST /setup/venue                  in  403 403 403 403 403 303
    GET  /sign-in                      200 200 200 200 200 200 200
    POST /sign-in                      422 422 422 422 422 422 422
    POST /sign-out                     in  in  in  in  in  in  in
    GET  /sign-up                      200 200 200 200 200 200 200 club
    POST /sign-up                      422 422 422 422 422 422 422 club
    GET  /reset/link                   200 200 200 200 200 200 200
    POST /reset/link                   422 422 422 422 422 422 422
    GET  /account                      in  200 200 200 200 200 200
    POST /account                      in  422 422 422 422 422 422
    GET  /account/password             in  200 200 200 200 200 200
    POST /account/password             in  422 422 422 422 422 422
    GET  /account/export               in  200 200 200 200 200 200
    GET  /account/delete               in  200 200 200 200 200 200
    POST /account/delete               in  422 422 422 422 422 422
    GET  /account/notifications        in  403 200 200 200 403 200 club
    POST /account/notifications        in  403 303 303 303 403 303 club
    POST /account/notifications/test   in  403 303 303 303 403 303 club
    POST /account/notifications/renew  in  403 303 303 303 403 303 club
    GET  /calendar/calendar-max.ics    200 200 200 200 200 200 200 club
    GET  /calendar/calendar-wil.ics    404 404 404 404 404 404 404 club
    GET  /activities                   in  403 200 200 200 403 200 club
    GET  /activities/new               in  403 403 403 200 403 200 club
    POST /activities/new               in  403 403 403 422 403 422 club
    GET  /activities/1                 in  403 200 200 200 403 200 club
    GET  /activities/1/picture         in  403 200 200 200 403 200 club
    GET  /activities/1/edit            in  403 403 403 200 403 200 club
    POST /activities/1/edit            in  403 403 403 409 403 409 club
    GET  /activities/1/cancel          in  403 403 403 200 403 200 club
    POST /activities/1/cancel          in  403 403 403 409 403 409 club
    GET  /activities/2                 in  403 404 200 404 403 200 club
    GET  /activities/2/picture         in  403 404 200 404 403 200 club
    POST /activities/2/edit            in  403 403 403 404 403 409 club
    GET  /activities/3                 in  403 404 200 200 403 200 club
    POST /activities/3/edit            in  403 403 403 403 403 409 club
    POST /activities/3/cancel          in  403 403 403 403 403 409 club
    GET  /ranking                      in  403 200 200 200 403 200 club
    GET  /ranking/touchline            in  403 403 403 200 403 200 club
    GET  /ranking/new                  in  403 403 403 200 403 200 club
    POST /ranking/new                  in  403 403 403 422 403 422 club
    GET  /ranking/1/edit               in  403 403 403 200 403 200 club
    POST /ranking/1/edit               in  403 403 403 409 403 409 club
    POST /ranking/1/award              in  403 403 403 400 403 400 club
    POST /ranking/1/remove             in  403 403 403 303 403 404 club
    GET  /ranking/export               in  403 403 403 200 403 200 club
    GET  /ranking/import               in  403 403 403 200 403 200 club
    POST /ranking/import               in  403 403 403 422 403 422 club
    POST /activities/1/answer          in  403 409 409 409 403 409 club
    POST /activities/1/restore         in  403 403 403 409 403 409 club
    POST /activities/1/remove          in  403 403 403 409 403 409 club
    POST /ranking/touchline            in  403 403 403 400 403 400 club
    GET  /ranking/2/edit               in  403 403 403 403 403 200 club
    POST /ranking/2/award              in  403 403 403 403 403 400 club
    POST /ranking/2/remove             in  403 403 403 403 403 303 club
    GET  /matches                      in  403 200 200 200 403 200 club
    GET  /matches/new                  in  403 403 403 200 403 200 club
    POST /matches/new                  in  403 403 403 422 403 422 club
    GET  /matches/import               in  403 403 403 403 403 200 club
    POST /matches/import               in  403 403 403 403 403 422 club
    POST /matches/calendars/1/remove   in  403 403 403 403 403 303 club
    GET  /matches/1                    in  403 200 200 200 403 200 club
    POST /matches/1/answer             in  403 400 400 403 403 403 club
    GET  /matches/1/edit               in  403 403 403 200 403 200 club
    POST /matches/1/edit               in  403 403 403 409 403 409 club
    POST /matches/1/remove             in  403 403 403 303 403 404 club
    GET  /matches/1/score              in  403 403 403 200 403 200 club
    POST /matches/1/score              in  403 403 403 400 403 400 club
    POST /matches/1/link               in  403 403 403 200 403 200 club
    POST /matches/1/link/withdraw      in  403 403 403 303 403 303 club
    POST /matches/2/edit               in  403 403 403 403 403 409 club
    POST /matches/2/remove             in  403 403 403 403 403 303 club
    POST /matches/2/score              in  403 403 403 403 403 400 club
    POST /matches/2/link               in  403 403 403 403 403 200 club
    GET  /score/scoring                200 200 200 200 200 200 200 club
    POST /score/scoring                400 400 400 400 400 400 400 club
    GET  /score/link                   404 404 404 404 404 404 404 club
    GET  /teams                        in  403 403 403 200 403 200 club
    GET  /teams/new                    in  403 403 403 403 403 200 club
    POST /teams/new                    in  403 403 403 403 403 422 club
    GET  /teams/crest/crest            in  403 200 200 200 200 200 club
    GET  /teams/crest/picture-0        in  403 404 404 404 404 404 club
    GET  /teams/1                      in  403 403 403 200 403 200 club
    POST /teams/1                      in  403 403 403 422 403 422 club
    POST /teams/3                      in  403 403 403 403 403 422 club
    GET  /teams/1/edit                 in  403 403 403 403 403 200 club
    POST /teams/1/edit                 in  403 403 403 403 403 409 club
    POST /teams/1/remove               in  403 403 403 403 403 409 club
    GET  /players/1                    in  403 403 403 200 403 200 club
    POST /players/1                    in  403 403 403 422 403 422 club
    POST /players/1/remove             in  403 403 403 303 403 404 club
    POST /players/2/remove             in  403 403 403 403 403 303 club
    GET  /competitions                 in  403 200 200 200 403 200 club
    GET  /competitions/new             in  403 403 403 403 403 200 club
    POST /competitions/new             in  403 403 403 403 403 422 club
    GET  /competitions/1               in  403 200 200 200 403 200 club
    GET  /competitions/1/edit          in  403 403 403 403 403 200 club
    POST /competitions/1/edit          in  403 403 403 403 403 409 club
    POST /competitions/1/remove        in  403 403 403 403 403 409 club
    GET  /competitions/1/table         in  403 403 403 403 403 200 club
    POST /competitions/1/table         in  403 403 403 403 403 409 club
    GET  /competitions/1/import        in  403 403 403 403 403 200 club
    POST /competitions/1/import        in  403 403 403 403 403 422 club
    GET  /football                     in  403 200 200 200 200 200
    GET  /football/watch               in  403 200 200 200 200 200
    GET  /football/watch/1             in  403 404 404 404 404 200
    POST /football/seen/1              in  403 303 303 303 303 303
    GET  /football/follow              in  403 200 200 200 200 200
    POST /football/follow              in  403 422 422 422 422 422
    GET  /football/team                in  403 200 200 200 200 200
    GET  /football/match/1             in  403 200 200 200 200 200
    GET  /football/crest               in  403 404 404 404 404 404
    GET  /football/profile             in  403 200 200 200 200 200
    POST /football/profile             in  403 303 303 303 303 303
    POST /football/profile/renew       in  403 303 303 303 303 303
    GET  /football/calendar/calendar-max.ics 200 200 200 200 200 200 200
    GET  /football/calendar/calendar-wil.ics 404 404 404 404 404 404 404
    GET  /wall/showing                 in  403 403 403 403 200 200
    POST /wall/showing/1               in  403 403 403 403 303 303
    GET  /people                       in  403 403 403 403 403 200
    GET  /people/4                     in  403 403 403 403 403 200
    POST /people/4                     in  403 403 403 403 403 409
    POST /people/4/reset               in  403 403 403 403 403 200
    GET  /people/4/remove              in  403 403 403 403 403 200
    POST /people/4/remove              in  403 403 403 403 403 303
    POST /staff                        in  403 403 403 403 403 200
    GET  /staff/invitation             200 200 200 200 200 200 200
    POST /staff/invitation             422 422 422 422 422 422 422
    GET  /staff/link                   404 404 404 404 404 404 404
    GET  /levels                       in  403 403 403 403 403 200 club
    POST /levels                       in  403 403 403 403 403 409 club
    GET  /season                       in  403 403 403 403 403 200 club
    POST /season                       in  403 403 403 403 403 422 club
    GET  /wall                         in  403 403 403 403 200 200
    GET  /wall/picture                 in  403 403 403 403 200 200
    POST /wall/next                    in  403 403 403 403 303 303
    POST /wall/pin                     in  403 403 403 403 303 303
    POST /wall/delay                   in  403 403 403 403 422 422
    GET  /sources                      in  403 403 403 403 403 200
    POST /sources                      in  403 403 403 403 403 303
    POST /sources/key                  in  403 403 403 403 403 404
    POST /wall/notices                 in  403 403 403 403 422 422
    GET  /wall/promotions              in  403 403 403 403 200 200
    GET  /wall/promotions/new          in  403 403 403 403 200 200
    POST /wall/promotions/new          in  403 403 403 403 422 422
    GET  /wall/promotions/1            in  403 403 403 403 200 200
    POST /wall/promotions/1            in  403 403 403 403 409 409
    GET  /wall/promotions/1/preview    in  403 403 403 403 200 200
    POST /wall/promotions/1/state      in  403 403 403 403 400 400
    GET  /wall/promotions/1/remove     in  403 403 403 403 200 200
    POST /wall/promotions/1/remove     in  403 403 403 403 303 303
    GET  /wall/screens                 in  403 403 403 403 200 200
    GET  /wall/screens/control         in  403 403 403 403 200 200
    POST /wall/screens/control         in  403 403 403 403 400 400
    GET  /wall/screens/edit            in  403 403 403 403 403 404
    POST /wall/screens/edit            in  403 403 403 403 403 404
    POST /wall/screens/edit/remove     in  403 403 403 403 403 303
    POST /wall/screens/hub             in  403 403 403 403 403 400
    POST /wall/screens/hub/join        in  403 403 403 403 403 303
    GET  /wall/screens/add             in  403 403 403 403 403 200
    GET  /wall/screens/add/K7QM-2XHD   in  403 403 403 403 403 200
    POST /wall/screens/add             in  403 403 403 403 403 422
    GET  /join/sixteen_letters_        404 404 404 404 404 404 404
    GET  /wall/guide                   in  403 403 403 403 200 200
    GET  /wall/guide/fixtures          in  403 403 403 403 200 200
    GET  /wall/guide/match/1           in  403 403 403 403 200 200
    POST /wall/guide/match/1           in  403 403 403 403 303 303
    GET  /wall/guide/event/new         in  403 403 403 403 200 200
    POST /wall/guide/event/new         in  403 403 403 403 422 422
    GET  /wall/guide/teams             in  403 403 403 403 200 200
    POST /wall/guide/teams             in  403 403 403 403 422 422
    GET  /guide                        200 200 200 200 200 200 200
    GET  /guide/sheet                  200 200 200 200 200 200 200
    GET  /guide/calendar.ics           200 200 200 200 200 200 200
    GET  /slip/1234                    404 404 404 404 404 404 404
    GET  /backup                       in  403 403 403 403 403 200
    GET  /backups                      in  403 403 403 403 403 200
    GET  /backups/last.backup          in  403 403 403 403 403 200
    POST /backups/last.backup          in  403 403 403 403 403 200
    POST /backups/other.backup         in  403 403 403 403 403 404
    GET  /network                      in  403 403 403 403 403 200
    POST /network                      in  403 403 403 403 403 422
    GET  /update                       in  403 403 403 403 403 200
    POST /update                       in  403 403 403 403 403 422
    GET  /settings                     in  403 403 403 403 403 200
    GET  /settings/venue               in  403 403 403 403 403 200
    POST /settings/venue               in  403 403 403 403 403 303
    GET  /settings/venue/hours         in  403 403 403 403 403 200
    POST /settings/venue/hours         in  403 403 403 403 403 303
    GET  /settings/venue/logo          in  403 403 403 403 403 200
    POST /settings/venue/logo          in  403 403 403 403 403 422
    GET  /settings/venue/logo/picture  in  403 403 403 403 403 404
    GET  /settings/pick/leagues        in  403 403 403 403 403 200
    POST /settings/pick/leagues        in  403 403 403 403 403 303
    """.split(separator: "\n").map { $0.split(separator: " ").map(String.init) }

/// With an activity of age group 1, one of age group 3, and one of age groups 2 and 3.
private func populatedVenue() throws -> Venue {
    let venue = try Venue()
    try venue.publish("update-key")
    venue.becomeHub()
    try venue.store.write { records in
        for (number, ageGroups) in [[1], [3], [2, 3] as Set<AgeGroup.ID>].enumerated() {
            var activity = Activity.example("Trip", ageGroups: ageGroups)
            activity.picture = PictureID(rawValue: "picture-\(number)")
            try records.save(activity, jpeg: Data("a picture".utf8))
        }
        try records.save(Promotion(title: "<zz>"))
        let event = GuideEvent(title: "<zz>", details: "<zz>", start: at("20:00"), end: at("22:00"))
        try records.save(event, showing: Showing(places: ["<zz>"], channel: "<zz>"))
        var screen = ScreenRecord(address: ScreenAddress(joinedAs: "one"), name: "<zz>")
        screen.group = "<zz>"
        try records.save(screen)
        var older = RankedPlayer(name: "Gina Fittizia")
        older.ageGroup = 3
        try records.save([RankedPlayer(name: "Pino Finto"), older])
        try addClubMatches(to: records)
        try records.issue(.passwordReset, digest: Secret.digest(of: "link"), to: 4, at: at("12:00"))
        try records.issue(.staffInvitation, digest: Secret.digest(of: "invitation"), to: 1, at: at("12:00"))
        try records.add(.example("sam", .staff, ageGroups: []), passwordHash: "")
    }
    try venue.receive([1, 7].map { .round($0, club: "<zz>") })
    try venue.store.write { try $0.add(Follow(.team, SavedReference(text: "<zz>")), to: 1) }
    return venue
}

/// A match of age group 1, and one of age group 3.
private func addClubMatches(to records: ClubRecords) throws {
    for ageGroup in [1, nil, 3] as [AgeGroup.ID?] {
        var team = ClubTeam(name: "<zz> \(ageGroup?.number ?? 0)", isOwn: ageGroup != nil)
        team.ageGroup = ageGroup
        team.crest = ageGroup == 1 ? PictureID(rawValue: "crest") : nil
        let id = try records.save(team, png: Data("a crest".utf8))
        if team.isOwn { try records.save(SquadPlayer(PersonName("<zz> <zz>"), in: id)) }
    }
    try records.save(Competition(name: "<zz>"))
    for home in [1, 3] as [ClubTeam.ID] {
        var match = ClubMatch(competition: 1, teams: Sides(home: home, away: 2), kickoff: at("15:00"))
        match.place = "<zz>"
        try records.save(match)
    }
    var goal = Tap(.goal(.home), at: at("12:00"))
    goal.player = 1
    try records.add(goal, to: 1)
    try records.addScoringLink(digest: Secret.digest(of: "scoring"), for: 1)
}

@Test(arguments: table)
func everyRouteAnswersEveryRoleAsTheTableSays(row: [String]) throws {
    let venue = try populatedVenue()
    let answers = try [nil, "wil", "max", "pia", "tea", "sam", "ada"].map { name in
        let phone = try venue.phone(name)
        phone.client = name ?? ""
        let response = row[0] == "GET" ? phone.get(row[1]) : phone.post(row[1])
        return row[1] != "/" && response.location?.hasPrefix("/sign-in") == true ? "in" : String(response.status)
    }
    #expect(answers == Array(row[2..<9]))
}

@Test func theTableLeavesOutNoRoute() {
    let reached = table.compactMap { row in
        Console.routes.firstIndex { $0.parameter(in: WebRequest(method: .init(rawValue: row[0]), path: row[1])) != nil }
    }
    #expect(Console.routes.indices.filter { !reached.contains($0) }.map { Console.routes[$0].pattern } == [])
}

@Test func nothingIsPostedWithAnotherBrowsersToken() throws {
    let venue = try populatedVenue()
    let ada = try venue.phone("ada")
    let stolen = try #require(venue.phone().get("/sign-in").value(of: "csrf"))
    for row in table where row[0] == "POST" {
        #expect(ada.post(row[1], ["csrf": stolen]).text.contains("The form is out of date"), "\(row[1])")
    }
}

@Test func theClubsRoutesAreGoneWhileTheClubIsOff() throws {
    let ada = try populatedVenue().phone("ada")
    ada.post("/settings/club", ["club.enabled": "no", "was:club.enabled": "yes"])
    for row in table where row[0] == "GET" || row.last == "club" {
        let response = row[0] == "GET" ? ada.get(row[1]) : ada.post(row[1])
        #expect((response.status == 404) == (row.last == "club" || row.last == "404"), "\(row[1])")
    }
}

@Test func onlySomeoneWhoMayUploadHasAnUploadLimit() throws {
    let venue = try Venue()
    let limits = try [nil, "wil", "max", "tea"].map {
        venue.console.bodyLimits(
            for: WebRequest(method: .post, path: "/activities/new", sessionToken: try venue.phone($0).token))?.limits
            .file
    }
    #expect(limits == [nil, nil, nil, 12 << 20])
}

@Test func largeBodiesShareOneBudgetOfWhichNobodyGetsMoreThanHalf() {
    let budget = BodyBudget()
    var first = budget.reserve(12 << 20, for: .account("tea"))
    #expect(first != nil)
    #expect(budget.reserve(2 << 20, for: .account("tea")) == nil)
    let second = budget.reserve(12 << 20, for: .account("ada"))
    #expect(budget.reserve(12 << 20, for: .account("pia")) == nil)
    first = nil
    #expect(budget.reserve(12 << 20, for: .account("pia")) != nil)
    #expect(second != nil)
}

@Test(arguments: [
    ("192.168.1.20:8080", true), ("[::1]:8080", true), ("localhost", true), ("club.example.org", true),
    ("club.example.org.example.com", false), ("127.0.0.1.example.com:8080", false), ("", false),
])
func theHostMustBeOurs(host: String, isOurs: Bool) {
    #expect(Hosts.isOurs(host, consoleURL: "https://club.example.org") == isOurs)
}

@Test func outsideTextStaysTextOnEveryPage() throws {
    let venue = try populatedVenue()
    // Named because `#expect` cannot expand a call with this literal in it.
    let quoteWithMark = "\"\u{338}"
    let text = "\"\u{338}><\u{338}zz>'<zz>"
    let ada = try venue.phone("ada")
    let statuses = [
        ada.post("/settings/venue", ["venue.name": text]), ada.post("/wall/notices", ["notice": text]),
        ada.post("/account", ["name": text]),
        ada.post("/ranking/1/edit", ["name": text, "goals": "1", "points": "1", "revision": "0"]),
        ada.plan(text, at: "/activities/1/edit", ["place": text, "details": text, "revision": "0"]),
    ].map(\.status)
    #expect(statuses == [303, 303, 303, 303, 303])
    for row in table where row[0] == "GET" {
        let page = ada.get(row[1], query: ["q": text, "next": text, "done": text, "name": "<zz>"])
        guard page.headers["Content-Type"]?.hasPrefix("text/html") == true else { continue }
        #expect(page.text.contains("&lt;zz&gt;"), "\(row[1])")
        #expect(!page.text.contains("zz>"), "\(row[1])")
        #expect(!page.text.contains(quoteWithMark), "\(row[1])")
        #expect(page.headers["Content-Security-Policy"]?.hasPrefix("default-src 'none'") == true)
    }
}
