import Club
import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

private let rome = VenueCalendar(zone: Zone(named: "Europe/Rome"))

private let saturdays = Timetable(
    Occurrence(firstDay: day("03-07"), starts: TimeOfDay(hour: 15), ends: TimeOfDay(hour: 17)),
    repetition: .weekly(until: day("04-04")))

@Test(arguments: [
    ("2026-01-01T00:00Z", "03-07"), ("2026-03-14T15:59Z", "03-14"), ("2026-03-14T16:00Z", "03-21"),
    ("2026-04-04T14:59Z", "04-04"), ("2026-04-04T15:00Z", nil),
])
func aWeeklyActivityStaysUntilItEndsByTheVenuesClocks(now: String, next: String?) {
    #expect(saturdays.next(at: at(now), in: rome)?.firstDay == next.map(day))
}

@Test func aCancelledWeekStaysWithItsReason() {
    var activity = Activity.example("Training")
    activity.timetable = saturdays
    activity.timetable.cancelled = [day("03-14"): "Snow"]
    let next = ["03-08", "03-15"].flatMap {
        UpcomingActivity.coming(of: [activity], forecasts: [:], at: day($0).utcMidnight, in: rome)
    }
    #expect(next.map(\.dates.firstDay) == [day("03-14"), day("03-21")])
    #expect(next.map(\.cancellation) == ["Snow", nil])
}

@Test func aTripWithNoTimesLastsUntilItsLastMidnight() {
    let trip = Timetable(Occurrence(firstDay: day("03-13"), lastDay: day("03-14")))
    #expect(trip.next(at: at("22:59"), in: rome) == trip.first)
    #expect(trip.next(at: at("23:00"), in: rome) == nil)
}

@Test func weatherIsAveragedAndAbsentWhenTooFarOffOrTooOld() throws {
    let days = zip(
        ["03-20", "03-21", "03-22"], [(Sky.clear, 2.0, Double?(0)), (.rain, 4.0, nil), (.clear, 9.0, 50.0)]
    ).map {
        Forecast.Daily(day: day($0), sky: $1.0, low: $1.1, high: $1.1 + 10, chanceOfRain: $1.2)
    }
    func weather(_ first: String, _ last: String, now: Date = at("13:00")) -> Weather? {
        Forecast(town: "Valfinta", days: days, fetched: at("12:00"))
            .weather(during: Occurrence(firstDay: day(first), lastDay: day(last)), at: now)
    }
    let whole = try #require(weather("03-20", "03-25"))
    #expect(whole.sky == .clear)
    #expect(whole.low == 5)
    #expect(whole.high == 15)
    #expect(whole.chanceOfRain == 25)
    #expect(whole.days == 3)
    #expect(weather("03-20", "03-21")?.sky == .rain)
    #expect(weather("03-23", "03-24") == nil)
    #expect(weather("03-20", "03-20", now: at("13:00") + .day) == nil)
}

@Test func tiesShareARankAndTheNextIsSkipped() {
    let figures = [("Zeno", 1, 5), ("Dora", 9, 4), ("Èlia", 1, 5), ("Bea", 2, 5)]
    let rows = Ranking(figures.map { RankedPlayer(name: $0, goals: $1, points: $2) }).rows
    #expect(rows.map { "\($0.rank) \($0.player.name)" } == ["1 Bea", "2 Èlia", "2 Zeno", "4 Dora"])
}

@Test(arguments: [
    (NameStyle.short, "Pino Finto", "Pino F."), (.short, "Pino de' Finti Falsi", "Pino D."),
    (.short, "Finto, Pino", "Pino F."), (.short, "Finta, Anna Maria", "Anna Maria F."),
    (.short, "Pino.Finto", "Pino F."),
    (.short, "Pino", "Pino"), (.first, "Pino Finto", "Pino"),
    (.initials, "Èlia Finto", "È. F."), (.full, "Pino Finto", "Pino Finto"),
])
func namesAreShortenedForTheWall(style: NameStyle, name: String, shown: String) {
    #expect(style.shorten(PersonName(name)) == shown)
}

@Test func aTutorOrganisesOnlyForAgeGroupsThatAreAllTheirs() throws {
    let tutor = try Account.example("tea", .tutor, ageGroups: [1, 2])
    #expect(tutor.mayOrganise(for: [1, 2]))
    #expect(!tutor.mayOrganise(for: [2, 3]))
    #expect(tutor.maySee(.example("Both", ageGroups: [2, 3])))
    #expect(!tutor.maySee(.example("Other", ageGroups: [3])))
    #expect(try !Account.example("pia", .parent).mayOrganise(for: [1]))
}
