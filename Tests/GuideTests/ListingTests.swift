import Club
import Core
import FoundationEssentials
import Guide
import Sport
import TestSupport
import Testing

private let calendar = VenueCalendar()

private func listing(
    _ status: MatchStatus = .scheduled, at kickoff: String = "15:00", row: Int = 1, _ showing: Showing = Showing()
)
    -> Listing
{
    var match = Match.example(MatchID(rawValue: "\(row)"), status, goals: [.home])
    match.kickoff = at(kickoff)
    var seasonMatch = SeasonMatch(match, from: "espn")
    seasonMatch.id = SeasonMatch.ID(row)
    return Listing(seasonMatch, showing: showing)
}

@Test func aListingGivesNoScoreAway() {
    #expect(listing(.fullTime).match?.score == nil)
    #expect(listing(.fullTime).match?.status == .scheduled)
}

@Test func aMatchIsOnForAsLongAsItIsPlayed() {
    #expect(listing().isOn(at: at("16:54"), in: calendar))
    #expect(listing().isOver(at: at("16:55"), in: calendar))
    let inExtraTime = listing().updated { _ in .example("1", .playing(110)) }
    #expect(inExtraTime.isOn(at: at("17:20"), in: calendar))
    #expect(listing().updated { _ in .example("1", .fullTime) }.isOver(at: at("16:50"), in: calendar))
}

@Test func anotherProvidersMatchWithTheSameIDIsNotTaken() {
    let stranger = Match(
        id: "1", league: League(id: "x", name: "X"), kickoff: at("20:00"),
        teams: Sides { Team(name: "Other \($0)") }, status: .scheduled)
    #expect(listing().updated { _ in stranger } == listing())
}

@Test func whatIsCalledOffStaysUntilItsDayIsOver() {
    #expect(!listing(.postponed).isOn(at: at("15:30"), in: calendar))
    #expect(!listing(.postponed).isOver(at: at("2026-03-15T03:59Z"), in: calendar))
    #expect(listing(.postponed).isOver(at: at("2026-03-15T04:00Z"), in: calendar))
}

@Test func theWeekIsSevenOfTheVenuesDays() {
    let all = [listing(at: "2026-03-21T04:00Z", row: 1), listing(at: "2026-03-21T03:59Z", row: 2), listing(row: 3)]
    #expect(all.upcoming(at: at("12:00"), in: calendar).map(\.id) == ["match-3", "match-2"])
}

@Test func twoListingsClashOverATelevisionOrTheSound() {
    let loud = Showing(places: ["Bar"], hasSound: true)
    func clashes(with other: Listing) -> [String?] {
        [listing(row: 1, loud), other].clashes(in: calendar).sorted { $0.key < $1.key }.map(\.value.place)
    }
    #expect(clashes(with: listing(at: "16:30", row: 2, loud)) == ["Bar", "Bar"])
    #expect(clashes(with: listing(at: "16:30", row: 2, Showing(places: ["Garden"], hasSound: true))) == [nil, nil])
    #expect(clashes(with: listing(at: "16:30", row: 2, Showing(places: ["Garden"]))) == [])
    #expect(clashes(with: listing(at: "17:00", row: 2, loud)) == [])
    #expect(clashes(with: listing(.postponed, row: 2, loud)) == [])
}
