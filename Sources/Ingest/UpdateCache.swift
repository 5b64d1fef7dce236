import Core
import FoundationEssentials
import Sport
import Updates

/// The last good update for each key, and how far it can be trusted.
struct UpdateCache: Sendable {
    /// What came of one update.
    struct Result {
        let believed: Update
        var isWorthStoring = false
    }

    /// Times are on the steady clock.
    private struct Entry {
        /// The latest update, good or not.
        var last: Update
        var receivedAt: TimeInterval
        /// Dated when it was last confirmed.
        var good: Update?
        /// An empty reply that is not believed yet.
        var doubted: Update.Content?
        var freshUntil: TimeInterval = -.infinity
        var storedAt: TimeInterval = -.infinity
        var stallDetector = StallDetector()
        /// False for data from before this start.
        var isAnswered = false

        var fault: Fault? {
            if let fault = last.content.fault { return fault }
            if doubted != nil { return .nothingListed }
            return stallDetector.hasStalled ? .stoppedMoving : nil
        }

        /// The time that the data stands for.
        var date: Date? { stallDetector.hasStalled ? stallDetector.lastChange?.date : good?.date }

        func isFresh(at now: ClockReading) -> Bool { fault == nil && now.uptime < freshUntil }
    }

    /// An unchanged reply's time is stored this seldom, to spare the SD card.
    private static let timeBetweenConfirmations: TimeInterval = 15 * .minute

    private let calendar: VenueCalendar
    private var entries: [DataKey: Entry] = [:]
    /// How many keys have been restored, or answered for the first time.
    private(set) var firstArrivals = 0

    init(calendar: VenueCalendar) { self.calendar = calendar }

    /// The good updates, in a fixed order.
    func updates(in scope: DataScope) -> [Update] { entries(in: scope).compactMap(\.good) }

    func update(for key: DataKey) -> Update? { entries[key]?.good }

    func hasFault(for key: DataKey) -> Bool { entries[key]?.fault != nil }

    func lastReport(for kind: DataKind) -> (provider: String, date: Date?)? {
        let entries = reportedEntries(in: .all(kind))
        let providers = Set(entries.map(\.last.provider)).sorted().joined(separator: ", ")
        return entries.isEmpty ? nil : (providers, entries.compactMap(\.date).max())
    }

    /// When anything was last confirmed by a clock that was set.
    var newestDate: Date? {
        entries.values.compactMap(\.good?.date).filter { ClockReading(date: $0).isClockSet }.max()
    }

    func freshness(ofKey key: DataKey, at now: ClockReading) -> Freshness {
        guard let entry = entries[key], let date = entry.date else { return .loading }
        return entry.isFresh(at: now) ? .fresh : Freshness(oldSince: date, at: now)
    }

    func isFresh(_ key: DataKey, at now: ClockReading) -> Bool { entries[key]?.isFresh(at: now) == true }

    func isFromLocalSource(link url: String) -> Bool {
        entries.values.compactMap(\.good).contains { $0.isFromLocalSource && $0.content.links(to: url) }
    }

    /// That of the least fresh data in a scope. A part that never arrived is a `fault`, and makes nothing else stale.
    func freshness(of scope: DataScope, at now: ClockReading) -> Freshness {
        let current = currentEntries(in: scope, at: now)
        let expected = if case .all = scope { current.map(\.last.keyCount).min() ?? 1 } else { 1 }
        let hasSomething = current.contains { $0.good?.content.isEmpty == false }
        guard hasSomething || current.count >= expected else { return .loading }
        guard hasSomething || current.allSatisfy({ $0.good != nil }) else {
            // An earlier day's results may be all there is to show.
            let newest = reportedEntries(in: scope).compactMap(\.good).filter { !$0.content.isEmpty }.map(\.date).max()
            return newest.map { Freshness(oldSince: $0, at: now) } ?? .missing
        }
        let oldest = current.filter { !$0.isFresh(at: now) }.compactMap(\.date).min()
        return oldest.map { Freshness(oldSince: $0, at: now) } ?? .fresh
    }

    func fault(in scope: DataScope, at now: ClockReading) -> SourceFault? {
        currentEntries(in: scope, at: now).lazy.compactMap { entry in
            entry.fault.map { SourceFault($0, from: entry.last.provider) }
        }
        .first
    }

    mutating func restore(_ update: Update, at now: ClockReading) {
        entries[update.key] = Entry(last: update, receivedAt: now.uptime, good: update)
        firstArrivals += 1
    }

    /// `today` is only asked for when the reply is empty.
    mutating func ingest(_ received: Update, at now: ClockReading, today: () -> [Match]) -> Result {
        entries = entries.filter { now.uptime - $0.value.receivedAt < $0.key.kind.lifetime }
        guard received.content != .withdrawn else {
            return Result(believed: received, isWorthStoring: entries.removeValue(forKey: received.key) != nil)
        }
        var entry = entries[received.key] ?? Entry(last: received, receivedAt: now.uptime)
        defer { entries[received.key] = entry }
        if !entry.isAnswered { firstArrivals += 1 }
        entry.isAnswered = true
        entry.last = received
        entry.receivedAt = now.uptime
        guard received.content.fault == nil else { return Result(believed: received) }

        var update = received
        if update.content == .unchanged, let doubted = entry.doubted { update.content = doubted }
        if update.content.isEmpty, !update.key.isFromConsole, let good = entry.good,
            update.date < good.date + EmptyReply.longestDoubt,
            EmptyReply.isDoubted(replacing: good.content, of: update.kind, today: today())
        {
            entry.doubted = update.content
            update.content = .failed(.nothingListed)
            return Result(believed: update)
        }
        entry.doubted = nil

        if update.content == .unchanged { entry.good?.date = update.date } else { entry.good = update }
        entry.freshUntil = now.uptime + update.freshDuration
        if update.kind == .matches, !update.key.isFromConsole, let good = entry.good {
            entry.stallDetector.observe(good.content.matches, at: now)
        }

        let isWorthStoring =
            update.content != .unchanged || now.uptime - entry.storedAt >= Self.timeBetweenConfirmations
        if isWorthStoring { entry.storedAt = now.uptime }
        return Result(believed: update, isWorthStoring: isWorthStoring)
    }

    private func entries(in scope: DataScope) -> [Entry] {
        entries.keys.filter(scope.contains).sorted { ($0.part, $0.period) < ($1.part, $1.period) }.compactMap {
            entries[$0]
        }
    }

    /// The club's matches are always to hand, and must not make a provider look well.
    private func reportedEntries(in scope: DataScope) -> [Entry] {
        guard case .all = scope else { return entries(in: scope) }
        return entries(in: scope).filter { !$0.last.key.isFromClubSource }
    }

    /// The entries that are still being polled. Yesterday's scores are finished, not stale.
    private func currentEntries(in scope: DataScope, at now: ClockReading) -> [Entry] {
        let today = calendar.spanOfInterest(at: now.date)
        let all = reportedEntries(in: scope).filter { $0.last.covers(today) }
        guard scope.kind == .fixtures else { return all }
        // The months that are polled change with what they hold, so the latest reply stands for them all.
        return all.max { $0.receivedAt < $1.receivedAt }.map { [$0] } ?? []
    }
}
