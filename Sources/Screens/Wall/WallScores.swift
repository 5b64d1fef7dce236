import Core
import Kiosk
import Layout
import Sport

/// The day's matches, those in play first.
///
/// A row has no room for periods. So on a day with other sports' scores, the first pages have panels: of everything in
/// play, and of those sports' results.
struct WallScores: ScreenView {
    /// What is on each page.
    private struct PagePlan {
        var panelPages: [ArraySlice<Match>] = []
        var rows: [Match]
        var rowsPerPage = 1

        var pageCount: Int { panelPages.count + rows.count.dividedRoundingUp(by: rowsPerPage) }

        func matches(onPage page: Int) -> [Match] {
            guard page >= panelPages.count else { return Array(panelPages[page]) }
            return Array(rows.dropFirst((page - panelPages.count) * rowsPerPage).prefix(rowsPerPage)).byLeague.flatMap(
                \.matches)
        }
    }

    let context: Context

    func pages(in area: Size) -> Pages {
        let all = kiosk.lists.matches
        guard !all.isEmpty else { return WallQuietDay(context: context).pages(in: area) }
        let inPlay = all.count(where: \.status.isInPlay)
        let date = kiosk.isClockSet ? words.date(kiosk.options.calendar.day(at: kiosk.now.date)) : nil
        let subtitle = [date, inPlay > 0 ? words.matchesInPlay(inPlay) : nil].compactMap { $0 }
        let isMixed = kiosk.lists.hasScorecards && all.contains { $0.sport !== all[0].sport }
        let title = isMixed ? words.allSports : inPlay > 0 ? words.liveScores : words.today
        let plan = pagePlan(in: area)
        return titled(title, subtitle.joined(separator: " · "), in: area) { _ in
            Pages(count: plan.pageCount) { page in
                let matches = plan.matches(onPage: page)
                return page < plan.panelPages.count
                    ? panelGrid(in: area).body(matches) : rowGrid(in: area).body(matches)
            }
        }
    }

    func matches(onPage page: Int, in area: Size) -> [Match] { pagePlan(in: area).matches(onPage: page) }

    private func pagePlan(in area: Size) -> PagePlan {
        let all = kiosk.lists.matches
        var plan = PagePlan(rows: all.filter(\.status.isInPlay) + all.filter { !$0.status.isInPlay })
        if kiosk.lists.hasScorecards, all.contains(where: { $0.scorecard != nil && $0.score != nil }) {
            movePanels(outOf: &plan, perPage: panelGrid(in: area).capacity)
        }
        // The pages are even, unless that would part the matches in play.
        let rows = plan.rows
        let capacity = rowGrid(in: area).capacity
        let even = rows.count.dividedRoundingUp(by: max(1, rows.count.dividedRoundingUp(by: capacity)))
        plan.rowsPerPage = max(1, even, min(capacity, rows.count(where: \.status.isInPlay)))
        return plan
    }

    /// The followed teams come first, and matches to come fill the last page.
    private func movePanels(outOf plan: inout PagePlan, perPage: Int) {
        func rank(_ match: Match) -> Int {
            let isFollowed = match.hasOwnTeam || kiosk.data.favourites.follows(match)
            if match.status.isInPlay { return isFollowed ? 0 : match.isCloseFinish ? 1 : 2 }
            return isFollowed ? 3 : match.scorecard != nil && match.score != nil ? 4 : 5
        }
        let ranked = plan.rows.map { (match: $0, rank: rank($0)) }.sorted { $0.rank < $1.rank }
        let inOrder = ranked.map(\.match)
        let count = min(inOrder.count, ranked.count { $0.rank < 5 }.dividedRoundingUp(by: perPage) * perPage)
        plan.panelPages = stride(from: 0, to: count, by: perPage).map { inOrder[$0..<min(count, $0 + perPage)] }
        plan.rows = Array(inOrder[count...])
    }

    private func panelGrid(in area: Size) -> PanelGrid { PanelGrid(context: context, area: gridArea(in: area)) }

    private func rowGrid(in area: Size) -> ScoreGrid {
        ScoreGrid(context: context, area: gridArea(in: area), headingCount: kiosk.lists.matchesByLeague.count) {
            words.name($0.league)
        }
    }

    private func gridArea(in area: Size) -> Size {
        var below = belowTitle(in: area)
        // The set-up code must not cover a score.
        if kiosk.hasSetUpCode { below.height -= InvitationCorner.height + Metrics.gap }
        return below
    }
}
