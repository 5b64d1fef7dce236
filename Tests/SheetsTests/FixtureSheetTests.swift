import Club
import Core
import FoundationEssentials
import Sheets
import Sport
import TestSupport
import Testing

let rome = VenueCalendar(zone: Zone(named: "Europe/Rome"))

func fixtures(in file: Data, order: DateOrder? = nil) throws -> [FixtureRow] {
    let contents = try Sheet(fixtures: file, in: rome).fixtures(order: order, today: day("03-14"))
    if let problem = contents.problems.first { throw problem }
    return contents.values
}

/// Each row as `2026-01-23 14:30 Home/Away Competition 2-2`.
private func read(_ file: Data, order: DateOrder? = nil) throws -> [String] {
    try fixtures(in: file, order: order).map { row in
        let parts = [
            row.day.description, row.time?.description, "\(row.teams.home)/\(row.teams.away)", row.competition,
            row.score.map { "\($0.home)-\($0.away)" }, row.callOff?.rawValue,
        ]
        return parts.compactMap { $0 }.joined(separator: " ")
    }
}

private func read(_ text: String, order: DateOrder? = nil) throws -> [String] {
    try read(Data(text.utf8), order: order)
}

func calendarFile(_ events: String...) -> String {
    let body = events.map { "BEGIN:VEVENT\n\($0)\nEND:VEVENT\n" }.joined()
    return "BEGIN:VCALENDAR\nVERSION:2.0\nX-WR-CALNAME:U12\n\(body)END:VCALENDAR\n".replacing("\n", with: "\r\n")
}

@Test(arguments: [
    Data(
        "date,time,home,away,competition,score\n2026-01-23,14:30,Città,Fenmouth,U12,2-2\n2026-02-07,9:00,Fenmouth,Città,U12,"
            .utf8),
    Data("Calendario 2025/26;;\r\n\r\nData;Ora;Casa;Ospite;Campionato;Risultato\r\nven 23/01/2026;14.30;Citt".utf8) + [
        0xE0
    ]
        + Data(";Fenmouth;U12;2 - 2\r\nGiornata 2;;;;;\r\nsabato 07/02/26;9.00;Fenmouth;Citt".utf8) + [0xE0]
        + Data(";U12;-".utf8),
    Data(
        "Datum\tUhrzeit\tHeim\tGast\tLiga\tTore\tTore\nFr., 23.01.2026\t14:30 Uhr\tCittà\tFenmouth\tU12\t2\t2\n7.2.2026\t9\tFenmouth\tCittà\tU12"
            .utf8),
    Data(
        "Fecha|Hora|Local|Visitante|Competición|Goles\n23 de enero|14,3|Città|Fenmouth|U12|2:2\n7 feb|0900|Fenmouth|Città|U12|"
            .utf8),
    Data(
        "Date;Heure;Rencontre;Compétition;Score\n23-janv-26;14h30;Città - Fenmouth;U12;2–2 (1-0)\nsam. 7 févr.;9h;Fenmouth – Città;U12;"
            .utf8),
    Data(
        "Date,Home,Away,League,Home goals,Away goals\n1/23/2026 2:30 PM,Città,Fenmouth,U12,2.0,2\n2/7/2026 9am,Fenmouth,Città,U12,,"
            .utf8),
    Data("Date,Home,Away,League,Result\n46045.604166667,Città,Fenmouth,U12,2-2\n46060.375,Fenmouth,Città,U12,v".utf8),
    Data(
        calendarFile(
            "UID:1\nDTSTART;TZID=Europe/London:20260123T133000\nSUMMARY:Città 2-2 Fenmouth",
            "UID:3\nDTSTART:20260201T100000\nSUMMARY:Club dinner",
            "UID:2\nDTSTART:20260207T080000Z\nSUMMARY:Città @ Fenmouth"
        ).utf8),
])
func fixturesAreReadAsPeopleSaveThem(file: Data) throws {
    #expect(try read(file) == ["2026-01-23 14:30 Città/Fenmouth U12 2-2", "2026-02-07 09:00 Fenmouth/Città U12"])
}

@Test func oneDateSettlesTheOrderForTheWholeSheet() throws {
    let open = "date,home,away\n05/05/2026,A,C\n03/04/2026,A,B\n"
    #expect(throws: SheetProblem.ambiguousDate("03/04/2026", row: 3)) { try read(open) }
    #expect(try read(open, order: .monthFirst)[1] == "2026-03-04 A/B")
    #expect(try read(open + "23/01/2026,B,A")[1] == "2026-04-03 A/B")
    #expect(try read(open + "01/23/2026,B,A")[1] == "2026-03-04 A/B")
    #expect(throws: SheetProblem.ambiguousDate("03/04/2026", row: 3)) {
        try read(open + "23/01/2026,B,A\n01/24/2026,C,A")
    }
}

@Test func aSeasonWithNoYearsRunsOverTheNewYear() throws {
    #expect(
        try read("data;casa;ospite\nmar 16/09;A;B\n20/12;B;A\nmar 10 feb;A;C\n16/05;C;A").map { $0.prefix(10) } == [
            "2025-09-16", "2025-12-20", "2026-02-10", "2026-05-16",
        ])
}

@Test(arguments: [
    ("31/02/2026;15:00;A;B;", SheetProblem.notADate("31/02/2026", row: 2)),
    ("23/01/0026;15:00;A;B;x", .notADate("23/01/0026", row: 2)),
    (";15:00;A;B;", .notADate("", row: 2)), ("23/01/2026;14.5;A;B;", .notATime("14.5", row: 2)),
    ("23/01/2026;25:00;A;B;", .notATime("25:00", row: 2)),
    ("23/01/2026;15:00;A;B;02-gen", .notAScore("02-gen", row: 2)),
    ("23/01/2026;15:00;A;a;", .notTwoTeams("A – a", row: 2)),
    ("23/01/2026;15:00;A;B;1-0\n23/01/2026;15:00;A;B;2-0", .repeatedName("A – B", row: 3)),
])
func aRowThatCouldBeMisreadIsNamed(row: String, problem: SheetProblem) {
    #expect(throws: problem) { try read("data;ora;casa;ospite;risultato\n" + row) }
}

@Test(arguments: [
    ("Oakhollow vs. Saltby - East", "Oakhollow/Saltby - East U12"),
    ("Cup: Oakhollow - Fenmouth (2:1)", "Oakhollow/Fenmouth Cup 2-1"),
    ("Oakhollow 3 - 1 Fenmouth", "Oakhollow/Fenmouth U12 3-1"),
    ("Oakhollow 2014 - 1860 Fenmouth", "Oakhollow 2014/1860 Fenmouth U12"),
    ("Oakhollow - Fenmouth 2 - 0", "Oakhollow/Fenmouth U12 2-0"), ("Pio X v Fenmouth (B)", "Pio X/Fenmouth (B) U12"),
    ("Postponed: Oakhollow v Fenmouth", "Oakhollow/Fenmouth U12 postponed"),
    ("Oakhollow 2 - 1. FC Fen", "Oakhollow 2/1. FC Fen U12"),
])
func aCalendarsTitleNamesTheTeams(title: String, row: String) throws {
    #expect(try read(calendarFile("DTSTART;VALUE=DATE:20260321\nSUMMARY:\(title)")) == ["2026-03-21 \(row)"])
}

@Test func onlyTheLatestVersionOfAnEventCounts() throws {
    let file = calendarFile(
        "UID:1\nSEQUENCE:2\nSTATUS:CANCELLED\nDTSTART:20260328T100000\nSUMMARY:A - B",
        "UID:1\nDTSTART:20260321T100000\nSUMMARY:A - B")
    #expect(try read(file) == ["2026-03-28 10:00 A/B U12 cancelled"])
}

@Test func aCalendarThatWouldBeMisreadIsRefused() {
    let file = calendarFile("DTSTART;TZID=Nowhere Time:20260321T100000\nSUMMARY:A - B")
    #expect(throws: SheetProblem.unknownZone("Nowhere Time")) { try read(file) }
    #expect(throws: SheetProblem.notACalendar) { try read(String(file.dropLast(20))) }
}

@Test func aLeaguesTableIsReadWithItsGoalsInEitherForm() throws {
    for text in [
        "Pos\tSquadra\tPt\tGiocate\tGF\tGS\n1\tFenmouth\t-1\t3\t4\t9",
        "Mannschaft;Spiele;Tore;Punkte\nFenmouth;3;4:9;-1",
    ] {
        let rows = try Sheet<TableColumn>(text: text).standings().values
        #expect(rows.map(\.team) == ["Fenmouth"])
        #expect(rows.map { [$1.played, $1.goalsFor, $1.goalsAgainst, $1.points] } == [[3, 4, 9, -1]])
    }
}
