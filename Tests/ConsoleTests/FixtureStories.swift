import Club
import FoundationEssentials
import Sport
import TestSupport
import Testing

@testable import Console

@Suite struct FixtureStories {
    private let path = "/matches/import"
    private let headings = "date,time,home,away,competition,score\n"

    private func matches(in venue: Venue) throws -> [String] {
        let season = try venue.store.read { try $0.clubSeason() }
        return season.matches.map {
            "\($0.id) \($0.day(in: VenueCalendar())) \(season.teams[$0.teams.home]?.name ?? "")"
        }
    }

    @Test func importingTwiceChangesNothing() throws {
        let venue = try Venue.withMatches()
        let before = try venue.store.read { try $0.clubSeason().matches }
        let ada = try venue.phone("ada")
        #expect(ada.post(path, file: Venue.fixtures).text.contains("There is nothing to change"))
        _ = ada.importSheet(Venue.fixtures, at: path)
        #expect(try venue.store.read { try $0.clubSeason().matches } == before)
    }

    @Test func aMovedMatchStaysTheSameAndFamiliesAreToldWhatChanged() throws {
        let venue = try Venue.withMatches()
        let pia = try venue.phone("pia")
        pia.post("/account/notifications", ["wanted": "yes"])
        let ada = try venue.phone("ada")
        let sheet =
            headings + "2026-03-29,10:30,Marlow Vale,Oakhollow,Under 12,\n2026-04-11,15:00,Fenmouth,Oakhollow,Under 12,"
        #expect(ada.post(path, file: sheet).text.contains("Moved · 1"))
        #expect(ada.importSheet(sheet, at: path).status == 303)
        #expect(
            try matches(in: venue) == [
                "1 2026-03-07 Fenmouth", "2 2026-03-14 Oakhollow", "3 2026-03-29 Marlow Vale", "4 2026-04-11 Fenmouth",
            ])
        #expect(
            try venue.messages(to: "pia") == [
                "Changed: Marlow Vale – Oakhollow | When: Sat 21 Mar, 15:00 → Sun 29 Mar, 10:30"
            ])
        #expect(
            pia.get("/calendar/calendar-pia.ics").text.contains(
                /UID:club-3@\S+\s+DTSTAMP:\S+\s+DTSTART:20260329T103000Z/))
    }

    @Test func aNearIdenticalNameIsAskedAboutOnceAndRemembered() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        let sheet = headings + "2026-04-11,15:00,Oakhollow,Fenmoth,Under 12,"
        let question = String(try #require(ada.post(path, file: sheet).text.firstMatch(of: /team-\w+/)).0)
        #expect(ada.importSheet(sheet, at: path).status == 422)
        #expect(ada.importSheet(sheet, at: path, [question: "Fenmouth"]).status == 303)
        #expect(try venue.store.read { try $0.clubTeams().count } == 4)
        #expect(ada.post(path, file: sheet).text.contains("Unchanged · 1"))
    }

    @Test func theClubsNameInAnotherCompetitionCanBeAnotherTeam() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        let sheet = headings + "2026-04-11,15:00,Oakhollow,Saltby,Under 16,"
        let question = String(try #require(ada.post(path, file: sheet).text.firstMatch(of: /team-\w+/)).0)
        #expect(ada.importSheet(sheet, at: path, [question: "+", "level": "5"]).status == 303)
        #expect(try venue.store.read { try $0.clubTeams().filter(\.isOwn).map(\.ageGroup) } == [1, 5])
        #expect(ada.post(path, file: sheet).text.contains("Unchanged · 1"))
    }

    @Test func anOpenDateOrABadRowIsSettledInThePreview() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        let sheet =
            headings + "04/05/2026,15:00,Oakhollow,Fenmouth,Under 12,\n06/05/2026,noon,Saltby,Oakhollow,Under 12,"
        #expect(ada.post(path, file: sheet).text.contains("“04/05/2026” in row 2"))
        #expect(ada.importSheet(sheet, at: path, ["dates": "day-first"]).text.contains("row 3 has the time “noon”"))
        #expect(try matches(in: venue).count == 3)
        #expect(ada.importSheet(sheet, at: path, ["dates": "day-first", "skip": "yes"]).status == 303)
        #expect(try matches(in: venue).last == "4 2026-05-04 Oakhollow")
    }

    @Test func aCalendarsAddressIsKeptOnlyOnceItsPreviewIsSaved() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        let address = ["address": "webcal://league.example.org/u12.ics"]
        #expect(ada.post(path, address).text.contains("Cannot reach league.example.org"))
        venue.calendars.change {
            $0["https://league.example.org/u12.ics"] =
                "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20260411T150000Z\nSUMMARY:Oakhollow - Elm\nEND:VEVENT\nEND:VCALENDAR"
        }
        let preview = ada.post(path, address)
        #expect(try venue.store.read { try $0.leagueCalendars() } == [])
        let shown = [
            "sheet": try #require(preview.value(of: "sheet")), "state": try #require(preview.value(of: "state")),
        ]
        #expect(ada.post(path, address.merging(shown) { $1 }).status == 303)
        #expect(
            try venue.store.read { try $0.leagueCalendars().map(\.address) } == ["https://league.example.org/u12.ics"])
    }

    @Test func aCancelledMatchIsMarkedEverywhere() throws {
        let venue = try Venue.withMatches()
        let pia = try venue.phone("pia")
        pia.post("/account/notifications", ["wanted": "yes"])
        let tea = try venue.phone("tea")
        #expect(tea.get("/matches/2/edit").text.contains("People who will be told: 1 of 3"))
        let fields = [
            "revision": "0", "competition": "1", "home": "1", "away": "3", "date": "2026-03-14", "time": "12:00",
        ]
        #expect(
            tea.post("/matches/2/edit", fields.merging(["status": "cancelled", "reason": "Snow"]) { $1 }).status == 303)
        #expect(try venue.todaysMatch().status == .cancelled)
        #expect(try venue.messages(to: "pia") == ["Cancelled: Oakhollow – Saltby | Sat 14 Mar, 12:00\nUnder 12\nSnow"])
        #expect(pia.get("/calendar/calendar-pia.ics").text.contains("STATUS:CANCELLED"))
        #expect(tea.tap("goal home").status == 409)
    }

    @Test func aYouthTeamIsOffTheGuidesPublicPagesUntilItIsAllowed() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        ada.post("/wall/guide/teams", ["q": "oak", "teams": "Oakhollow (espn:club-1)", "place": "Pitch 1"])
        func isPublic() throws -> [Bool] {
            try ["/guide", "/guide/sheet", "/guide/calendar.ics"].map {
                try venue.phone().get($0).text.contains("Saltby")
            }
        }
        #expect(try venue.access.guide(at: "espn").listings.count == 2)
        #expect(try isPublic() == [false, false, false])
        ada.post("/teams/1/edit", ["revision": "0", "name": "Oakhollow", "own": "yes", "level": "1", "public": "yes"])
        #expect(try isPublic() == [true, true, true])
    }

    @Test func theLeaguesTableIsImportedAndLaterResultsAreAdded() throws {
        let venue = try Venue.withMatches()
        let sheet = "Team\tPlayed\tPts\nElm\t9\t20\nOakhollow\t9\t18\nSaltby\t9\t4"
        #expect(
            try venue.phone("ada").importSheet(sheet, at: "/competitions/1/import", ["date": "2026-03-13"]).status
                == 303)
        for value in ["goal home", "finish"] { try venue.phone("tea").tap(value) }
        let rows = try #require(try venue.access.scores()).competitions[0].table.groups[0].rows
        #expect(
            rows.prefix(3).map { "\($0.team.name) \($0.played) \($0.points)" } == [
                "Oakhollow 10 21", "Elm 9 20", "Saltby 10 4",
            ])
    }

    @Test func aNewSeasonKeepsComingMatchesAndAnOldSheetDoesNotBringTheOthersBack() throws {
        let venue = try Venue.withMatches()
        let ada = try venue.phone("ada")
        ada.post("/season", ["season": "1", "name": "2025/26"])
        _ = ada.importSheet(Venue.fixtures, at: path)
        #expect(try matches(in: venue) == ["3 2026-03-21 Marlow Vale"])
        #expect(ada.get("/competitions/1", query: ["season": "1"]).text.contains("0 – 2"))
    }
}
