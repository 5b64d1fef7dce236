import Core
import FoundationEssentials
import Settings
import Sport
import TestSupport
import Testing

private func settings(_ text: String) throws -> Settings {
    try Settings(file: SettingsFile(path: "isport.conf", text: text))
}

private func complaint(_ text: String) -> String? {
    #expect(throws: SettingsError.self) { try settings(text) }?.description
}

@Test func theCommandLineBeatsTheEnvironmentWhichBeatsTheFile() throws {
    let file = SettingsFile(path: "f", text: "[scores]\nrefresh = 40")
    let environment = ["ISPORT_SCORES_REFRESH": "50"]
    #expect(try Settings(file: file)[.scoresRefresh] == 40)
    #expect(try Settings(file: file, environment: environment)[.scoresRefresh] == 50)
    #expect(try Settings(file: file, environment: environment, overrides: ["scores.refresh=60"])[.scoresRefresh] == 60)
}

@Test func defaultsFollowTheProviderAndTheSystem() throws {
    let apifootball = try Settings(environment: ["LANG": "it_IT.UTF-8"], overrides: ["scores.provider=apifootball"])
    #expect(apifootball[.scoresRefresh] == 30)
    #expect(apifootball[.leagues] == [])
    #expect(apifootball[.language].rawValue == "it")
    #expect(try Settings()[.scoresRefresh] == 15)
}

@Test(arguments: [
    "[scores]\nleagues = 63, 128", "[ Scores ]  # mine\r\n  LEAGUES=63,128,\r\n", "scores.leagues: \"63, 128\" ; two",
    "[scores]\nleagues = 63 ; 128", "[scores]\nleagues = 63, 128 ; England", "[scores]\rleagues = '63', '128' #two",
])
func aListIsReadHoweverItIsTyped(text: String) throws {
    #expect(try settings(text)[.leagues] == ["63", "128"])
}

@Test func valuesAreReadLeniently() throws {
    let read = try settings(
        "[venue]\nname = Bar #1 # ours\ntimezone = europe/rome\n[display]\nseconds = 2m\nlocked = ON")
    #expect(
        (read[.venueName], read[.timeZone], read[.secondsPerPage], read[.locked]) == (
            "Bar #1", "Europe/Rome", 120, true
        ))
}

@Test(arguments: [
    ("17:00-02:00", [true, false, false, true]), ("11-15, 18.30–24", [false, false, true, true]),
    ("Always", [true, true, true, true]),
])
func openingHoursMayCrossMidnight(text: String, open: [Bool]) throws {
    let hours = try settings("venue.hours = \(text)")[.hours]
    #expect([1, 2, 12, 23].map { hours.contains(TimeOfDay(hour: $0), on: Day(utc: at("12:00"))) } == open)
}

@Test(arguments: [
    ("Mon-Fri: 17-24, Sat, Sun 11-15, 18-2", "mon-fri 17:00-00:00; sat-sun 11:00-15:00, 18:00-02:00"),
    ("11-02; sunday 11-18; monday closed", "tue-sat 11:00-02:00; sun 11:00-18:00"),
    ("mon, wed closed, 17-23", "tue 17:00-23:00; thu-sun 17:00-23:00"), ("mon closed", "tue-sun 00:00-00:00"),
    ("mon-sun 9-17", "09:00-17:00"), ("closed", nil), ("mon-sun closed", nil), ("mon", nil), ("17-23, sat", nil),
    ("someday 9-17", nil), ("mon 9-17 closed", nil),
])
func openingHoursMayDifferByDay(text: String, written: String?) {
    #expect(OpeningHours(text: text)?.description == written)
    #expect(written.flatMap(OpeningHours.init(text:)) == OpeningHours(text: text))
}

@Test func saturdayNightRunsIntoASundayThatIsClosed() throws {
    let hours = try #require(OpeningHours(text: "sat 18-02"))
    let times = ["14T01:00", "14T18:00", "15T01:59", "15T02:00", "15T18:00"].map { at("2026-03-\($0)Z") }
    #expect(times.map { hours.contains(TimeOfDay(utc: $0), on: Day(utc: $0)) } == [false, true, true, false, false])
}

@Test func feedAddressesNoticesAndColoursKeepTheirOwnPunctuation() throws {
    let read = try settings(
        "news.feeds = https://a.example/?x=1,2,https://b.example/ ; ours\nvenue.notices = Quiz, 9pm | Darts\nvenue.accent = #0a0B0c"
    )
    #expect(
        (read[.feeds], read[.notices], read[.accent]) == (
            ["https://a.example/?x=1,2", "https://b.example/"], ["Quiz, 9pm", "Darts"], 0x0A0B0C
        ))
}

@Test func mistakesAreNamedWithTheirLine() {
    #expect(
        complaint("[scores]\n\nleages = 1")
            == "isport.conf, line 3: there is no setting 'scores.leages'; did you mean scores.leagues?")
    #expect(complaint("scores.refresh = 0")?.contains("from 1 to 3600, not \"0\"") == true)
    #expect(complaint("venue.timezone = Europe")?.contains("time zone") == true)
    #expect(complaint("betting.max_win = 50.000")?.contains("written like 50000") == true)
}

@Test(arguments: ["SECRET", "apifootball.key = SECRET and more", "apifootball.url = https://x/?APIkey=SECRET"])
func noComplaintRepeatsAKey(text: String) {
    #expect(complaint(text)?.uppercased().contains("SECRET") == false)
}

@Test func everyDefaultCanBeWrittenAndReadBack() throws {
    let defaults = try Settings()
    let again = try Settings(overrides: SettingDefinitions.real.rows.map { "\($0.name)=\($0.text(in: defaults))" })
    #expect(
        SettingDefinitions.real.rows.map { $0.text(in: again) }
            == SettingDefinitions.real.rows.map { $0.text(in: defaults) })
}

@Test func theManualListsEverySetting() throws {
    let pages = try FileManager.default.contentsOfDirectory(atPath: "\(Files.root)/docs").filter { $0.hasSuffix(".md") }
    let manual = try pages.map { try String(contentsOfFile: "\(Files.root)/docs/\($0)", encoding: .utf8) }.joined()
    #expect(SettingDefinitions.real.rows.map(\.name).filter { !manual.contains("`\($0)`") } == [])
}

@Test func changingAValueKeepsEverythingElse() throws {
    var file = SettingsFile(
        path: "f", text: "# Ours\r\n[scores]\r\nrefresh = fast  # fix me\r\n\r\n[venue]\r\nname = Old\r\n")
    try file.set("scores.refresh", to: "20")
    try file.set("scores.leagues", to: "63, 128")
    try file.set("display.locked", to: "yes")
    #expect(
        file.text
            == "# Ours\r\n[scores]\r\nrefresh = 20  # fix me\r\nleagues = 63, 128\r\n\r\n[venue]\r\nname = Old\r\n\r\n[display]\r\nlocked = yes\r\n"
    )
    #expect(throws: SettingsError.self) { try file.set("venue.name", to: "two\n[lines]") }
}

@Test(arguments: ["Bar # 1; \"the best\"", "'Na Tazzulella", "\"Quoted\"", "a = b: c", "Caffè"])
func anyNameSurvivesBeingWritten(name: String) throws {
    var file = SettingsFile(path: "f")
    try file.set("venue.name", to: name)
    #expect(try settings(file.text)[.venueName] == name)
}

@Test func filesAreReadInTheEncodingsThatEditorsSave() throws {
    let folder = try ScratchFolder()
    let text = "[venue]\r\nname = Caffè d’Oro\r\n"
    let encodings: [[UInt8]] = [
        [0xEF, 0xBB, 0xBF] + text.utf8, [0xFF, 0xFE] + text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
        text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] },
        text.unicodeScalars.map { $0 == "’" ? 0x92 : UInt8($0.value) },
    ]
    for bytes in encodings {
        try Data(bytes).write(to: URL(filePath: "\(folder.path)/f"))
        #expect(try Settings(file: .read(path: "\(folder.path)/f"))[.venueName] == "Caffè d’Oro")
    }
}
