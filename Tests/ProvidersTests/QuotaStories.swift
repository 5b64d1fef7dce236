import Core
import FoundationEssentials
import Networking
import Polling
import Providers
import Settings
import Sport
import Synchronization
import TestSupport
import Testing
import Updates

@Suite struct QuotaStories {
    private final class Disk: Sendable {
        private let counts = Mutex<[String: QuotaCount]>([:])

        var store: QuotaCounter.Store {
            QuotaCounter.Store(
                read: { name in self.counts.withLock { $0[name] } },
                change: { name, change in
                    let new = change(self.counts.withLock { $0[name] })
                    self.counts.withLock { $0[name] = new }
                })
        }
    }

    /// March 2026 in two leagues: three kick-offs each Saturday, and an evening's on Wednesdays and Sundays.
    private static let month: [InventedServices.Fixture] = (0..<31).flatMap { number -> [InventedServices.Fixture] in
        let midnight = at("2026-03-01T00:00Z") + TimeInterval(number) * .day
        let hours: [Double] = [2: [19.75], 5: [12.5, 15, 19.75], 6: [19.75]][Day(utc: midnight).weekday] ?? []
        return hours.flatMap { hour in
            ["ger.1", "eng.1"].map { league in
                let teams = Sides(
                    home: "Oakhollow", away: hour < 14 ? "Larkfield" : hour < 16 ? "Brackwater" : "Fenmouth")
                return InventedServices.Fixture(
                    kickoff: midnight + hour * .hour, league: league, teams: teams, goals: [(80, .home)])
            }
        }
    }

    /// A wall that wants everything, and is restarted every day at noon. No reply tells of the quota.
    private func runMonth(_ settings: String..., eachEvening check: (TestProviders) -> Void) throws -> [Date] {
        let disk = Disk()
        var test = try TestProviders(
            settings + ["scores.leagues=ger.1, eng.1"], Self.month, from: "2026-03-01T00:00Z", store: disk.store)
        test.longestStep = 10 * .minute
        for _ in 0..<31 {
            try test.run(for: 12 * .hour)
            test.restart(store: disk.store)
            test.demand = Demand(match: test.match?.id, leagues: ["ger.1", "eng.1"], teams: ["ger.1", "eng.1"])
            try test.run(for: 7.5 * .hour)
            if !test.data.todaysMatches(at: test.now).isEmpty { check(test) }
            try test.run(for: 1.75 * .hour)
            // Ten minutes after the evening's goal.
            #expect(test.data.todaysMatches(at: test.now).allSatisfy { $0.score?.home == 1 }, "\(test.now.date)")
            try test.run(for: 2.75 * .hour)
            #expect(test.data.todaysMatches(at: test.now).allSatisfy { $0.status.isFinished }, "\(test.now.date)")
        }
        let host = settings.last?.split(separator: "=").last.map(String.init)
        return test.requests.filter { $0.request.host == host && !$0.request.url.contains("/v4/sports?") }.map(\.time)
    }

    private func hasFreshScores(_ test: TestProviders) {
        #expect(test.data.freshness(of: .all(.matches), at: test.now) == .fresh, "\(test.now.date)")
    }

    private func mostInADay(_ times: [Date]) -> Int {
        Dictionary(grouping: times, by: Day.init(utc:)).values.map(\.count).max() ?? 0
    }

    private func mostInAMinute(_ times: [Date]) -> Int {
        times.indices.map { first in times[first...].prefix { $0 < times[first] + 60 }.count }.max() ?? 0
    }

    @Test func aMonthOnAPIFootballsFreePlan() throws {
        let times = try runMonth("scores.provider=apisports", eachEvening: hasFreshScores)
        print("REPORT API-Football: at most \(mostInADay(times)) a day and \(mostInAMinute(times)) a minute")
        #expect((80...100).contains(mostInADay(times)))
        #expect(mostInAMinute(times) <= 10)
    }

    @Test func aMonthOnFootballDatasFreePlan() throws {
        let times = try runMonth("scores.provider=footballdata", eachEvening: hasFreshScores)
        print("REPORT football-data.org: at most \(mostInAMinute(times)) a minute")
        #expect(mostInAMinute(times) <= 10)
    }

    @Test func aMonthOnOpenLigaDB() throws {
        let times = try runMonth("scores.provider=openligadb", eachEvening: hasFreshScores)
        print("REPORT OpenLigaDB: at most \(mostInADay(times)) a day")
        #expect(mostInADay(times) <= 5000)
    }

    @Test func aMonthOnTheOddsAPIsFreePlan() throws {
        let times = try runMonth("scores.provider=footballdata", "scores.refresh=300", "odds.provider=oddsapi") {
            test in
            for match in test.data.todaysMatches(at: test.now) where match.status == .scheduled {
                #expect(!test.data.odds(on: match, at: test.now).quotes.isEmpty, "\(test.now.date)")
            }
        }
        print("REPORT The Odds API: \(2 * times.count) credits")
        #expect((150...500).contains(2 * times.count))
    }

    private func saturday(_ settings: String..., store: QuotaCounter.Store? = nil) throws -> TestProviders {
        try TestProviders(settings + ["scores.provider=apisports"], Self.month, from: "12:00", store: store)
    }

    @Test func aKioskThatRestartsAllDayStaysInThePlan() throws {
        let disk = Disk()
        var test = try saturday(store: disk.store)
        for _ in 0..<100 {
            try test.run(for: 5 * .minute)
            test.restart(store: disk.store)
        }
        #expect(test.requests.count <= 100)
    }

    @Test func whatTheHeadersSayIsLeftIsSpreadToTheEveningsLastWhistle() throws {
        var test = try saturday()
        test.headers = { _, asked in
            ["x-ratelimit-requests-limit": "100", "x-ratelimit-requests-remaining": "\(40 - asked.count)"]
        }
        try test.run(until: "22:30")
        #expect(test.requests.count <= 40)
        #expect(test.requests.count { $0.time > at("19:44") } >= 8)
        #expect(test.data.todaysMatches(at: test.now).allSatisfy { $0.status.isFinished })
    }

    @Test(arguments: [(100, true), (7500, false)])
    func onlyAPlanThatIsTooSmallMarksTheScoresAsDelayed(limit: Int, isDelayed: Bool) throws {
        var test = try saturday()
        test.headers = { _, asked in
            [
                "x-ratelimit-requests-limit": "\(limit)", "x-ratelimit-requests-remaining": "\(limit - asked.count)",
                "X-RateLimit-Remaining": "299",
            ]
        }
        try test.run(until: "13:00")
        #expect(test.match?.isDelayed == isDelayed)
        #expect((test.count("apisports", "live") > 100) != isDelayed)
    }

    @Test(arguments: [("9", true), ("19", false)])
    func footballDataIsDelayedUnlessItsHeaderTellsOfALargerPlan(left: String, isDelayed: Bool) throws {
        var test = try TestProviders(["scores.provider=footballdata"], Self.month, from: "13:00")
        test.headers = { _, _ in ["X-Requests-Available-Minute": left] }
        try test.run(for: 5)
        #expect(test.match?.isDelayed == isDelayed)
    }

    @Test func aRefreshThatTheOwnerHasSetIsObeyedWithAWarning() throws {
        var test = try saturday("scores.refresh=10")
        try test.run(until: "13:00")
        #expect(test.count("apisports", "live") >= 180)
        let settings = try Settings(overrides: [
            "scores.provider=espn, apisports, footballdata", "scores.refresh=10", "apisports.key=k",
            "footballdata.key=k",
        ])
        let expected = Overspending(provider: "API-Football", calls: 2880, allowed: 100, period: .day)
        #expect(ProviderChoice(settings).overspending(by: QuotaCounter(), at: test.now) == [expected])
    }
}
