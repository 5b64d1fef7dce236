import Club
import Core
import FoundationEssentials
import Monitoring
import Sport
import Storage
import Updates

/// Keeps a forecast in the database for each place where the club has an activity soon.
package actor ForecastJob {
    private static let interval: TimeInterval = 3 * .hour
    private static let pauseAfterFailure: TimeInterval = 5 * .minute

    private let store: ClubStore
    private let clock: AppClock
    private let didSave: @Sendable () -> Void
    private var isRunning = false
    /// When each place's forecast last failed, on the steady clock.
    private var failures: [String: TimeInterval] = [:]

    package nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    package init(store: ClubStore, clock: AppClock, didSave: @escaping @Sendable () -> Void) {
        self.store = store
        self.clock = clock
        self.didSave = didSave
    }

    package func run(in calendar: VenueCalendar, makeSource: @Sendable () -> any UpdateSource) async {
        guard !isRunning else { return }
        isRunning = true
        defer { isRunning = false }
        while let place = try? nextPlace(at: clock.now(), in: calendar) {
            var demand = Demand()
            demand.forecastPlace = place
            let updates = await makeSource().fetchOnce(for: demand)
            guard let forecast = updates.compactMap(\.content.forecast).first else {
                noteFailure(at: place, because: updates.compactMap(UpdateLog.complaint(about:)).joined(separator: "; "))
                continue
            }
            do {
                try store.write { try $0.save(forecast, for: place) }
                failures[place] = nil
                didSave()
            } catch {
                noteFailure(at: place, because: "\(error)")
            }
        }
    }

    private func noteFailure(at place: String, because reason: String) {
        if failures.isEmpty { Log.write("weather: \(reason)") }
        failures[place] = clock.now().uptime
    }

    /// A place whose forecast is missing or due, and which has an activity near enough to be forecast.
    private func nextPlace(at now: ClockReading, in calendar: VenueCalendar) throws -> String? {
        let upcoming = try store.read { try $0.upcomingActivities(at: now.date, in: calendar) }
        let forecasts = try store.read { try $0.forecasts() }
        let horizon = calendar.date(at: now.date).adding(days: Forecast.daysAhead)
        return upcoming.filter { $0.dates.firstDay < horizon }.compactMap(\.activity.place).first { place in
            let age = forecasts[place].map { abs(now.date.timeIntervalSince($0.fetched)) } ?? .infinity
            return age >= Self.interval && now.uptime >= (failures[place] ?? -.infinity) + Self.pauseAfterFailure
        }
    }
}
