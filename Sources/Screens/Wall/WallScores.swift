import Core
import Kiosk
import Layout
import Sport

/// The day's matches, those in play first.
struct WallScores: ScreenView {
    let context: Context
    private let leagueCount: Int

    init(context: Context) {
        self.context = context
        leagueCount = Set(context.kiosk.lists.matches.lazy.map(\.league.id)).count
    }

    func pages(in area: Size) -> Pages {
        let all = kiosk.lists.matches
        guard !all.isEmpty else { return WallQuietDay(context: context).pages(in: area) }
        let inPlay = all.count(where: \.status.isInPlay)
        let date = kiosk.isClockSet ? words.date(kiosk.options.calendar.day(at: kiosk.now.date)) : nil
        let subtitle = [date, inPlay > 0 ? words.matchesInPlay(inPlay) : nil].compactMap { $0 }
        return titled(inPlay > 0 ? words.liveScores : words.today, subtitle.joined(separator: " · "), in: area) { _ in
            Pages(count: all.count.dividedRoundingUp(by: perPage(in: area))) {
                grid(in: area).body(matches(onPage: $0, in: area))
            }
        }
    }

    /// By league.
    func matches(onPage page: Int, in area: Size) -> [Match] {
        let all = kiosk.lists.matches
        let inOrder = all.filter(\.status.isInPlay) + all.filter { !$0.status.isInPlay }
        let each = perPage(in: area)
        return Array(inOrder.dropFirst(page * each).prefix(each)).byLeague.flatMap(\.matches)
    }

    private func grid(in area: Size) -> ScoreGrid {
        var below = belowTitle(in: area)
        // The set-up code must not cover a score.
        if kiosk.hasSetUpCode { below.height -= InvitationCorner.height + Metrics.gap }
        return ScoreGrid(context: context, area: below, headingCount: leagueCount) { words.name($0.league) }
    }

    /// The pages are even, unless that would part the matches in play.
    private func perPage(in area: Size) -> Int {
        let all = kiosk.lists.matches
        let capacity = grid(in: area).capacity
        let even = all.count.dividedRoundingUp(by: max(1, all.count.dividedRoundingUp(by: capacity)))
        return max(1, even, min(capacity, all.count(where: \.status.isInPlay)))
    }
}
