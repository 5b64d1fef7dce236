import Core
import Sport
import TestSupport
import Testing

@Test(arguments: [
    ("72", "72"), ("13'", "13"), ("45+", "45+"), ("90'+4'", "90+4"), ("FT", nil), ("", nil), ("1+2+3", nil),
])
func minutesAreRead(text: String, expected: String?) {
    #expect(Minute(text: text)?.description == expected)
}

@Test(arguments: [
    ("Ada Kestrin", "Kestrin"), ("A. Kestrin", "Kestrin"), ("Kestrin A.", "Kestrin"), ("Zeferino", "Zeferino"),
    ("Ada van der Helvik", "van der Helvik"), ("A. Núñez Paz", "Núñez Paz"), ("A.", "A."), ("", ""),
])
func surnamesAreFound(name: String, surname: String) {
    #expect(name.surname == surname)
}

@Test(arguments: [
    ("Real Trastevere", "Real Trastevere", "TRA"), ("Kingsmoor United FC", "Kingsmoor Utd", "KIN"),
    ("Saltmarsh Wanderers", "Saltmarsh", "SAL"), ("Kings Park Harriers", "Kings Park Harriers", "KPH"),
    ("1893", "1893", "189"),
])
func teamsHaveShortForms(name: String, short: String, initials: String) {
    #expect(Team(name: name).shortName == short)
    #expect(Team(name: name).initials == initials)
}

@Test func aCitysTwoClubsStayApartInTheirInitials() {
    let teams = ["Quay United", "Quay Wednesday FC", "Real Marlow", "Atletico Marlow", "Fen City"].map {
        Team(name: $0)
    }
    #expect(teams.map { $0.initials(among: teams) } == ["QUU", "QUW", "REM", "ATM", "FEN"])
}

@Test func aCitysTwoClubsStayApartInTheirCompactNames() {
    #expect(
        ["Real Quay", "Atletico Quay", "Quay City", "Quay 1893"].map { Team(name: $0).compactName } == [
            "R. Quay", "A. Quay", "Quay C.", "Quay 1893",
        ])
}

@Test func startersArePlacedOnlyWhenTheirPlacesAreKnown() {
    var lineup = Lineup()
    lineup.formation = Formation(text: "4 - 2 - 3 - 1")
    lineup.starters = (1...11).map { Player(number: "\($0)", name: "P") }
    #expect(lineup.lines == nil)
    lineup.isInFormationOrder = true
    #expect(lineup.lines?.map(\.count) == [1, 4, 2, 3, 1])
    #expect(Formation(text: "4-4-3") == nil)
}

@Test func theLatestIncidentsAreOrderedByWhenTheyHappenedNotByTheirMinute() {
    let early = Match.example("early", .fullTime, kickoff: "12:00", goals: [.home, .home, .away])
    var late = Match.example("late", .playing(10), kickoff: "15:00", goals: [.away])
    late.cards = [
        Card(side: .home, minute: Minute(6), player: nil, colour: .red),
        Card(side: .home, minute: Minute(8), player: nil, colour: .yellow),
    ]
    let latest = [early, late].latestIncidents(limit: 3, at: at("15:10"))
    #expect(
        latest.map { "\($0.match.id.rawValue) \($0.incident.minute?.regular ?? 0)" } == [
            "late 6", "late 4", "early 12",
        ])
}
