import Core
import Promotions
import Sport
import TestSupport
import Testing

private let rome = VenueCalendar(zone: Zone(named: "Europe/Rome"))

/// 13 March 2026 is a Friday, and Rome is an hour ahead until the 29th.
@Test(arguments: [
    ("03-06T21:00", Promotion.State.waiting), ("03-13T01:00", .waiting), ("03-13T20:59", .waiting),
    ("03-13T21:00", .running),
    ("03-14T00:59", .running), ("03-14T01:00", .waiting), ("03-14T21:00", .waiting), ("03-21T00:59", .running),
    ("03-21T01:00", .over),
])
func hoursPastMidnightBelongToTheDayOnWhichTheyBegan(time: String, state: Promotion.State) throws {
    var promotion = Promotion.example("Late bar", hours: "22:00-02:00")
    promotion.schedule.firstDay = Day(text: "2026-03-13")
    promotion.schedule.lastDay = Day(text: "2026-03-20")
    promotion.schedule.days = try #require(Weekdays(text: "fri"))
    #expect(promotion.state(at: at("2026-\(time)Z"), in: rome) == state)
}

@Test(arguments: [("03-13T22:59", false), ("03-13T23:00", true), ("03-14T22:59", true), ("03-14T23:00", false)])
func withNoHoursItsDaysAreTheVenuesCalendarDays(time: String, runs: Bool) {
    let day = Day(text: "2026-03-14")
    #expect(Schedule(firstDay: day, lastDay: day).covers(at("2026-\(time)Z"), in: rome) == runs)
}

@Test func oneThatIsStartedEarlyRunsUntilTheVenuesDayEnds() {
    var promotion = Promotion.example("Happy hour", hours: "17-19")
    #expect(promotion.overrideToStart(at: at("16:30"), in: rome) == nil)
    promotion.override = promotion.overrideToStart(at: at("12:00"), in: rome)
    let times = ["14T12:00", "15T02:59", "15T03:00", "15T16:00"]
    #expect(
        times.map { promotion.state(at: at("2026-03-\($0)Z"), in: rome) } == [.running, .running, .waiting, .running])
}

@Test func aScheduleThatCouldNeverRunSaysWhy() throws {
    let saturday = Day(text: "2026-03-14")
    let weekdays = try #require(Weekdays(text: "mon-fri"))
    #expect(Schedule(firstDay: saturday, lastDay: saturday?.adding(days: -1)).problem == .endsBeforeItStarts)
    #expect(Schedule(firstDay: saturday, lastDay: saturday?.adding(days: 1), days: weekdays).problem == .noSuchWeekday)
    #expect(Schedule(firstDay: saturday, lastDay: saturday?.adding(days: 2), days: weekdays).problem == nil)
}

@Test(arguments: [
    ("Sat, FRIDAY", "fri,sat"), ("fri - mon", "mon,fri,sat,sun"), ("tues;thurs", "tue,thu"), ("s", nil), ("fri-", nil),
    ("mon-tue-wed", nil), ("", nil), ("fri,someday", nil),
])
func daysAreReadAsPeopleTypeThem(text: String, read: String?) { #expect(Weekdays(text: text)?.description == read) }

@Test(arguments: [
    ("example.org/menu", "https://example.org/menu"), ("http://example.org/?a=1#b", "http://example.org/?a=1#b"),
    ("javascript:alert(1)", nil), ("ftp://example.org", nil), ("the menu", nil), ("menu", nil),
    ("bar@example.org", nil), ("example.org/?to=https://x.org", "https://example.org/?to=https://x.org"),
    ("example.org/" + String(repeating: "a", count: 300), nil),
])
func aLinkIsAWebAddress(text: String, link: String?) { #expect(Promotion.link(from: text) == link) }
