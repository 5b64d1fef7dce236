import Core
import FoundationEssentials
import Ingest
import Sport

/// The goal that has the whole screen, the banner in the footer, and what is waiting. Times are on the steady clock.
struct AlertQueue: Sendable {
    struct Timed {
        let alert: MatchAlert
        let since: TimeInterval
    }

    private static let takeoverSeconds: TimeInterval = 7
    private static let bannerSeconds: TimeInterval = 6
    /// Two takeovers fill 14 s, and a third waits until a minute after the first has ended.
    private static let takeoversPerMinute = 2
    /// Many kick-offs at once must not keep banners running long afterwards. Goals and red cards wait three times this.
    private static let longestWait: TimeInterval = 45

    private static let recentSeconds: TimeInterval = 3 * .minute

    private(set) var recent: [Timed] = []
    private(set) var takeover: MatchAlert?
    private(set) var banner: MatchAlert?
    private var takeoverUntil: TimeInterval = 0
    private var bannerUntil: TimeInterval = 0
    private var waitingGoals: [MatchAlert] = []
    private var waitingBanners: [Timed] = []
    private var recentTakeoverEnds: [TimeInterval] = []

    var nextDeadline: TimeInterval {
        min(takeover == nil ? .infinity : takeoverUntil, banner == nil ? .infinity : bannerUntil)
    }

    mutating func add(_ alert: MatchAlert, asTakeover: Bool, at time: TimeInterval) {
        recent.append(Timed(alert: alert, since: time))
        if asTakeover { waitingGoals.append(alert) } else { queueBanner(alert, at: time) }
    }

    /// Takes down an alert that no longer holds, whether it is on show or waiting.
    mutating func withdraw(_ alert: MatchAlert, at time: TimeInterval) {
        recent.removeAll { $0.alert == alert }
        waitingGoals.removeAll { $0 == alert }
        waitingBanners.removeAll { $0.alert == alert }
        if takeover == alert { takeoverUntil = time }
        if banner == alert { banner = nil }
    }

    /// Ends the takeover if its time is up or the screen is needed, and returns its goal.
    mutating func endTakeoverIfOver(isScreenFree: Bool, at time: TimeInterval) -> MatchAlert? {
        guard let goal = takeover, time >= takeoverUntil || !isScreenFree else { return nil }
        takeover = nil
        return goal
    }

    mutating func cancelTakeover() { takeover = nil }

    /// Returns whether the next goal has been given the screen. If it cannot be, the waiting goals become banners.
    mutating func beginTakeover(isScreenFree: Bool, at time: TimeInterval) -> Bool {
        guard takeover == nil, !waitingGoals.isEmpty else { return false }
        recentTakeoverEnds.removeAll { time - $0 >= .minute }
        guard isScreenFree, recentTakeoverEnds.count < Self.takeoversPerMinute else {
            for goal in waitingGoals { queueBanner(goal, at: time) }
            waitingGoals = []
            return false
        }
        takeover = waitingGoals.removeFirst()
        takeoverUntil = time + Self.takeoverSeconds
        recentTakeoverEnds.append(takeoverUntil)
        // A banner that the takeover would hide has its turn afterwards.
        if let banner { waitingBanners.insert(Timed(alert: banner, since: time), at: 0) }
        banner = nil
        return true
    }

    mutating func advanceBanners(at time: TimeInterval) {
        recent.removeAll { time - $0.since >= Self.recentSeconds }
        guard banner == nil || time >= bannerUntil else { return }
        waitingBanners.removeAll { time - $0.since > Self.longestWait * ($0.alert.isRoutine ? 1 : 3) }
        banner = waitingBanners.isEmpty || takeover != nil ? nil : waitingBanners.removeFirst().alert
        bannerUntil = time + Self.bannerSeconds
    }

    /// Goals and red cards go ahead of kick-offs and final whistles.
    private mutating func queueBanner(_ alert: MatchAlert, at time: TimeInterval) {
        let firstRoutine = alert.isRoutine ? nil : waitingBanners.firstIndex(where: \.alert.isRoutine)
        waitingBanners.insert(Timed(alert: alert, since: time), at: firstRoutine ?? waitingBanners.endIndex)
    }
}

extension MatchAlert {
    fileprivate var isRoutine: Bool { event == .kickoff || event == .fullTime }
}
