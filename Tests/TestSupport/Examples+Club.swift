import Club
import Core
import FoundationEssentials
import Sport
import Synchronization

/// A day of 2026: `day("03-14")`.
package func day(_ monthAndDay: String) -> Day { Day(utc: at("2026-\(monthAndDay)T12:00Z")) }

extension RowID: ExpressibleByIntegerLiteral {
    package init(integerLiteral number: Int) { self.init(number) }
}

extension Account {
    package struct BadExample: Error { package init() {} }

    /// An approved account, whose surname is Inventato.
    package static func example(_ name: String, _ role: Role = .member, ageGroups: Set<AgeGroup.ID> = [1]) throws
        -> Account
    {
        guard let username = Username(name) else { throw BadExample() }
        var account = Account(
            username: username, name: "\(name) Inventato", calendarToken: "calendar-\(username)",
            pushTopic: "topic-\(username)", created: at("09:00"))
        account.role = role
        account.ageGroups = ageGroups
        account.isApproved = true
        return account
    }
}

extension Activity {
    package static func example(_ title: String, on date: String = "03-21", ageGroups: Set<AgeGroup.ID> = [1])
        -> Activity
    {
        Activity(kind: .trip, title: title, timetable: Timetable(Occurrence(firstDay: day(date))), ageGroups: ageGroups)
    }
}

/// A value shared between a test and its closures.
package final class Shared<Value: Sendable>: Sendable {
    private let mutex: Mutex<Value>

    package init(_ value: Value) { mutex = Mutex(value) }

    package var value: Value { mutex.withLock { $0 } }

    package func change(_ body: (inout Value) -> Void) { mutex.withLock { body(&$0) } }
}

extension PublicClubData {
    /// With long titles and names, and every kind of weather in turn.
    package static func example(activities: Int = 2, players: Int = 5) -> PublicClubData {
        let upcomingActivities = (0..<activities).flatMap { index in
            var activity = Activity.example(
                index % 2 == 0 ? "Lake day" : "A weekend of five-a-side and pizza with the parents", on: "03-21")
            activity.isOnWall = true
            activity.cancellation = index == 1 ? "The pitch is under water, and so is the road to it" : nil
            activity.place = "Lido di Valfinta, Valfinta"
            activity.picture = index % 3 == 0 ? PictureID(rawValue: "\(index)") : nil
            let day = Forecast.Daily(
                day: activity.timetable.first.firstDay, sky: Sky.allCases[index % Sky.allCases.count], low: -12,
                high: 21,
                chanceOfRain: 40)
            let forecast = Forecast(town: "Valfinta", days: [day], fetched: at("12:00"))
            return UpcomingActivity.coming(
                of: [activity], forecasts: [activity.place ?? "": forecast], at: at("12:00"), in: VenueCalendar())
        }
        let ranked = (0..<players).map { RankedPlayer(name: "Massimiliano Immaginario \($0)", goals: 150 - $0) }
        return PublicClubData(
            upcomingActivities: upcomingActivities, ageGroups: [], players: ranked,
            names: PublicNames(of: [], in: .full)
        ) {
            $0.activity.title
        }
    }
}

extension Match {
    /// Oakhollow's round of a season, a week apart from 7 February; the first five are played.
    package static func round(_ number: Int, id: String? = nil, league: String = "fan.1", club: String = "Oakhollow")
        -> Match
    {
        var match = example(
            MatchID(rawValue: id ?? "\(number)"), number <= 5 ? .fullTime : .scheduled, league: league, home: club,
            away: "Rival \(number)", goals: Array(repeating: .home, count: number + 2))
        match.kickoff = at("2026-01-31T18:00Z") + TimeInterval(number) * 7 * .day
        return match
    }
}
