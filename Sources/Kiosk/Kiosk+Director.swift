import Football
import FoundationEssentials

/// What is being announced, and what is waiting its turn. Times are on the steady clock.
struct Announcer: Sendable {
    static let takeoverSeconds: TimeInterval = 7
    static let bannerSeconds: TimeInterval = 6
    /// Two takeovers fill 14 s, and a third waits until a minute after the first has ended.
    private static let takeoversPerMinute = 2
    /// A crowd of kick-offs must not keep banners running long after the fact.
    private static let longestWait: TimeInterval = 45

    var takeover: (goal: Announcement, until: TimeInterval)?
    private(set) var banner: (announcement: Announcement, until: TimeInterval)?
    fileprivate var waitingGoals: [Announcement] = []
    private var waitingBanners: [(announcement: Announcement, since: TimeInterval)] = []
    private var takeoverEnds: [TimeInterval] = []

    var nextChange: TimeInterval? { [takeover?.until, banner?.until].compactMap { $0 }.min() }

    /// Goals and red cards go ahead of kick-offs and final whistles.
    fileprivate mutating func queueBanner(_ announcement: Announcement, at time: TimeInterval) {
        let firstRoutine = announcement.isRoutine ? nil : waitingBanners.firstIndex(where: \.announcement.isRoutine)
        waitingBanners.insert((announcement, time), at: firstRoutine ?? waitingBanners.endIndex)
    }

    fileprivate mutating func withdraw(at time: TimeInterval, where isUntrue: (Announcement) -> Bool) {
        waitingGoals.removeAll(where: isUntrue)
        waitingBanners.removeAll { isUntrue($0.announcement) }
        if let goal = takeover?.goal, isUntrue(goal) { takeover?.until = time }
        if let told = banner?.announcement, isUntrue(told) { banner = nil }
    }

    fileprivate mutating func advanceBanners(at time: TimeInterval) {
        guard time >= banner?.until ?? time else { return }
        waitingBanners.removeAll { time - $0.since > Self.longestWait * ($0.announcement.isRoutine ? 1 : 3) }
        banner =
            waitingBanners.isEmpty || takeover != nil
            ? nil : (waitingBanners.removeFirst().announcement, time + Self.bannerSeconds)
    }

    /// Gives the screen to the next goal, unless the minute's allowance is spent.
    fileprivate mutating func beginTakeover(at time: TimeInterval) -> Bool {
        takeoverEnds.removeAll { time - $0 >= .minute }
        guard !waitingGoals.isEmpty, takeoverEnds.count < Self.takeoversPerMinute else { return false }
        takeover = (waitingGoals.removeFirst(), time + Self.takeoverSeconds)
        takeoverEnds.append(time + Self.takeoverSeconds)
        // A banner that the takeover would hide has its turn afterwards.
        if let hidden = exchange(&banner, with: nil) { waitingBanners.insert((hidden.announcement, time), at: 0) }
        return true
    }
}

extension Announcement {
    fileprivate var isRoutine: Bool { happening == .kickoff || happening == .fullTime }
}

/// The director: which goals take the screen, and what gets a banner.
extension Kiosk {
    package var banner: Announcement? { announcer.banner?.announcement }

    /// The goal being celebrated. With none, it is the featured match's last, or the day's, for a goal screen that was asked for.
    package var featuredGoal: Announcement? {
        if let takeover = announcer.takeover { return takeover.goal }
        let match = ([featuredMatch].compactMap { $0 } + rows.matches).first { !$0.goals.isEmpty }
        return match.flatMap { match in
            match.goals.last.map { Announcement(.goal($0.side, score: $0.score), in: match.id) }
        }
    }

    mutating func announce(_ announcements: [Announcement]) {
        for announcement in announcements where !isAsleep {
            let kiosk = self
            announcer.withdraw(at: now.uptime) { kiosk.isOvertaken($0, by: announcement) }
            guard deservesTheScreen(announcement) else {
                announcer.queueBanner(announcement, at: now.uptime)
                continue
            }
            announcer.waitingGoals.append(announcement)
            if options.hasSound { effects.append(.cheer) }
        }
    }

    /// Ends what has had its time and begins what is next.
    mutating func direct() {
        let isScreenFree = !isInUse && !isPaused && options.pinnedScreen == nil
        if let (goal, until) = announcer.takeover, now.uptime >= until || !isScreenFree {
            announcer.takeover = nil
            chosenMatch = options.pinnedMatch ?? goal.match
            cut(to: .match)
        }
        if announcer.takeover == nil {
            if isScreenFree, announcer.beginTakeover(at: now.uptime) {
                cut(to: .goal)
            } else {
                for goal in exchange(&announcer.waitingGoals, with: []) { announcer.queueBanner(goal, at: now.uptime) }
            }
        }
        announcer.advanceBanners(at: now.uptime)
    }

    /// Whether the score has made something untrue: a goal that was struck off, or the news of that once the side has scored again.
    private func isOvertaken(_ told: Announcement, by latest: Announcement) -> Bool {
        guard told.match == latest.match else { return false }
        switch (told.happening, latest.happening) {
        case (.goal(let side, let score), .goalDisallowed(let struck)):
            return side == struck && score[side] > match(told.match)?.score?[side] ?? 0
        case (.goalDisallowed(let struck), .goal(let side, _)): return side == struck
        default: return false
        }
    }

    private func deservesTheScreen(_ announcement: Announcement) -> Bool {
        guard case .goal(let side, _) = announcement.happening, let match = match(announcement.match) else {
            return false
        }
        switch options.celebrations {
        case .all: return true
        case .none: return false
        case .followed:
            return unmatchedFavourites.count == options.favourites.count || board.favourites.follows(match.teams[side])
        }
    }
}
