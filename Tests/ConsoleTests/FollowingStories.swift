import Club
import FoundationEssentials
import Sport
import Storage
import TestSupport
import Testing

@testable import Console

@Suite struct FollowingStories {
    private let venue: Venue
    private let max: Phone

    init() throws {
        venue = try Venue()
        max = try venue.phone("max")
        try venue.receive((1...9).map { .round($0) })
        max.post("/football/follow", ["q": "oak", "add": "Oakhollow"])
    }

    private func unseen(at provider: String = "espn") throws -> [String] {
        let id = try venue.account("max").id
        return try venue.store.read { try $0.watchProgresses(of: id, at: provider, on: at("12:00")) }[0].unseen.map(
            \.match.teams.away.name)
    }

    @Test func toWatchIsTheEarliestUnseenAndShowsScoresOnlyOnRequest() throws {
        max.post("/football/seen/1", ["seen": "yes"])
        let page = max.get("/football/watch").text
        #expect(page.contains("Rival 2"))
        #expect(!page.contains("Rival 3"))
        #expect(page.contains("4 to watch"))
        for path in ["/football/watch", "/football/watch/1", "/football/match/2"] {
            #expect(!max.get(path).text.contains("4 – 0"), "\(path)")
            #expect(!max.get(path).text.contains("Scorer3"), "\(path)")
        }
        #expect(max.get("/football/match/2", query: ["score": "yes"]).text.contains("4 – 0"))
    }

    @Test func marksGoOneAtATimeOrAllUpToOneAndAreEachPersonsOwn() throws {
        max.post("/football/seen/4", ["seen": "yes", "up_to": "1"])
        max.post("/football/seen/3")
        #expect(try unseen() == ["Rival 3", "Rival 5"])
        #expect(max.get("/football/profile").text.contains("3 seen of 5 played · 9 in the season"))
        max.post("/football/seen/2", ["up_to": "1"])
        let pia = try venue.phone("pia")
        #expect(
            [
                max.post("/football/seen/6", ["seen": "yes"]),
                pia.post("/football/seen/5", ["seen": "yes", "up_to": "1"]),
            ].map(\.status) == [409, 409])
        pia.post("/football/follow", ["remove": "1"])
        #expect(try unseen() == ["Rival 1", "Rival 2", "Rival 3", "Rival 5"])
    }

    @Test func marksSurviveADroppedMatchNewIDsAndANewProvider() throws {
        max.post("/football/seen/3", ["seen": "yes", "up_to": "1"])
        for matches in [[], (2...9).map { Match.round($0) }, (1...9).map { Match.round($0, id: "\(10 - $0)") }] {
            try venue.receive(matches)
            #expect(try unseen() == ["Rival 4", "Rival 5"])
        }
        try venue.receive(
            (1...9).map { .round($0, id: "x\($0)", league: "7", club: "Oakhollow FC") }, from: "apifootball")
        #expect(try unseen(at: "apifootball") == ["Rival 4", "Rival 5"])
    }

    @Test func upNextAndTheCalendarSayWhatMovedOrIsOff() throws {
        var matches = (1...8).map { Match.round($0) }
        matches[6].status = .postponed
        matches[7].kickoff = at("2026-03-29T13:00Z")
        try venue.receive(matches)
        let page = max.get("/football").text
        for text in ["in 6 h", "This week", "Postponed", "Moved"] { #expect(page.contains(text), "\(text)") }
        #expect(!page.contains("Rival 9"))
        let calendar = try venue.phone().get("/football/calendar/calendar-max.ics").text
        #expect(calendar.contains("DTSTART:20260329T130000Z"))
        #expect(calendar.contains("SUMMARY:Postponed: Oakhollow – Rival 7"))
    }

    @Test func aNewSeasonStartsAfreshAndTheOldOneKeepsItsShare() throws {
        max.post("/football/seen/1", ["seen": "yes"])
        var next = Match.round(1, id: "new")
        next.kickoff = at("2026-03-13T18:00Z")
        next.season = "next"
        try venue.receive((1...9).map { .round($0) } + [next])
        let id = try venue.account("max").id
        let progress = try venue.store.read { try $0.watchProgresses(of: id, at: "espn", on: at("12:00")) }[0]
        #expect(progress.unseen.map(\.match.id) == ["new"])
        #expect(progress.tallies.map(\.seen) == [0, 1])
    }

    @Test func aNationalTeamIsFoundAndShownInTheReadersLanguageAndSavedInTheProviders() throws {
        let german = try Venue("club.enabled = yes\nvenue.language = de")
        try german.receive((1...9).map { .round($0, club: "Ivory Coast") })
        let phone = try german.phone("max")
        phone.post("/football/follow", ["q": "elfenbein", "add": "Ivory Coast"])
        let id = try german.account("max").id
        #expect(try german.store.read { try $0.follows(of: id) }.map(\.reference.name) == ["Ivory Coast"])
        for path in ["", "/follow", "/watch", "/match/1", "/calendar/calendar-max.ics"] {
            #expect(phone.get("/football" + path).text.contains("Elfenbeinküste"), "\(path)")
        }
    }

    @Test func onlyWhatTheSearchOffersCanBeFollowed() throws {
        #expect(max.post("/football/follow", ["q": "prima", "add": "Prima Lega (espn:other.1)"]).status == 422)
        max.post("/football/follow", ["q": "prima", "add": "Prima Lega (espn:fan.1)"])
        #expect(max.get("/football/watch/2").text.contains("Rival 5"))
    }

    @Test func aPersonsLanguageIsTheirsAloneAndAllOfItIsExportedAndDeleted() throws {
        max.post("/football/seen/1", ["seen": "yes"])
        max.post("/football/profile", ["language": "it", "theme": "dark"])
        #expect(max.get("/football").text.contains(#"<html lang="it" class="dark">"#))
        #expect(try venue.phone("pia").get("/football").text.contains(#"<html lang="en" class="">"#))
        #expect(
            [#""language" : "it""#, #""theme" : "dark""#, #""name" : "Oakhollow""#, #""away" : "Rival 1""#].allSatisfy(
                max.get("/account/export").text.contains))
        let id = try venue.account("max").id
        max.post("/account/delete", ["password": Venue.password])
        #expect(try venue.store.read { try $0.follows(of: id) } == [])
        #expect(try venue.store.read { try $0.seen(by: id) } == [])
    }

    @Test func staffMarkAMatchAsShowingAndTakeItBack() throws {
        let ada = try venue.phone("ada")
        ada.post("/wall/showing/7")
        #expect(venue.file.value.text.contains("showing = 2026-03-21 Oakhollow v Rival 7 (espn:7)"))
        ada.post("/wall/showing/7")
        #expect(!venue.file.value.text.contains("Oakhollow"))
    }
}
