/// A page of the kiosk. The raw values are released: commands, settings and the scene JSON use them.
package enum Screen: String, CaseIterable, Sendable {
    case live, match, goals, cards, lineups, stats, odds, slip, news, article, keys
    case table, fixtures, results, browse, leagues, notices, goal
    case prices, systems, cover
    case sendToPhone = "phone"
    case saved
    case enterCode = "open"
    case resumeSlip = "resume"
    case club, ranking, upnext
    case posters = "showing"
    case teams, team
    case preview, shots, bracket, guide
    case promotions = "promo"

    /// The screens that `display.screens` can hold, in their usual order.
    package static let usualRotation: [Screen] = [
        .live, .match, .goals, .cards, .lineups, .stats, .shots, .preview, .odds, .upnext, .guide, .table, .bracket,
        .news, .club, .ranking, .notices, .promotions,
    ]

    /// The tabs of the main bar.
    static let mainTabs: [Screen] = [.live, .match, .odds, .table, .news, .club, .browse]
    package static let matchTabs: [Screen] = [.match, .goals, .cards, .lineups, .stats]
    package static let leagueTabs: [Screen] = allCases.filter { $0.traits.group == .leagueTab }

    package var isAboutBetting: Bool { traits.tab == .odds }

    /// All that the kiosk needs to know of a screen, apart from how to draw it.
    package var traits: ScreenTraits {
        switch self {
        case .live:
            // It always has content, as it is the screen that says why there are no scores.
            ScreenTraits(tab: .live, extras: [.quietDay])
        case .goal:
            ScreenTraits(tab: .live) { $0.featuredGoal != nil }
        case .keys:
            ScreenTraits(tab: .live, focus: .back)

        case .match:
            // Before kick-off the wall's face has the same picture for it as for the preview.
            .matchTab(extras: [.featuredMatchOdds]) { _ in true }
                .onWall { $0.featuredMatch?.status != .scheduled || !$0.rotation.screens.contains(.preview) }
        case .goals:
            .matchTab { !$0.goals.isEmpty || $0.scorecard?.plays.isEmpty == false }.besideMatchOnWall { _ in false }
        case .cards:
            .matchTab { !$0.cards.isEmpty }.besideMatchOnWall { _ in false }
        case .lineups:
            .matchTab { !$0.lineups.home.isEmpty || !$0.lineups.away.isEmpty || $0.scorecard?.leaders.isEmpty == false }
                .besideMatchOnWall { $0.status == .scheduled || $0.status.minute?.regular ?? .max <= 10 }
        case .stats:
            .matchTab { !$0.statistics.displayable.isEmpty }.besideMatchOnWall {
                $0.status.minute == nil && $0.scorecard?.secondsLeft == nil
            }
        case .shots:
            .matchTab { !$0.confirmedShots.isEmpty }
        case .preview:
            ScreenTraits(tab: .match, extras: [.previewMatch, .fixtures]) { $0.previewMatch != nil }

        case .odds:
            ScreenTraits(tab: .odds, needs: [.scores, .odds], pagesPerLap: 3) { !$0.lists.priced.isEmpty }
        case .slip, .cover:
            .slip(needs: [.scores, .odds])
        case .prices:
            .slip(needs: [.scores, .odds], extras: [.featuredMatch])
        case .systems, .sendToPhone, .saved, .enterCode:
            .slip()
        case .resumeSlip:
            .slip(focus: .command(.slip(.continueSlip)))

        case .news:
            ScreenTraits(tab: .news, needs: [.news], pagesPerLap: 1) { !$0.lists.stories.isEmpty }
        case .article:
            // A page takes some minutes to read, with no touch meanwhile.
            ScreenTraits(
                tab: .news, parent: .news, needs: [.news], extras: [.featuredArticle], focus: .back, idleSeconds: 300
            ) {
                !$0.lists.stories.isEmpty
            }
        case .notices:
            ScreenTraits(tab: .news) { !$0.options.notices.isEmpty }
        case .promotions:
            ScreenTraits(tab: .news, pagesPerLap: 1) { !$0.promotions.isEmpty }

        case .table:
            .leagueTab(needs: [.featuredTable]) { $0.data.table(of: $0.featured.league) != nil }
        case .bracket:
            ScreenTraits(tab: .table, needs: [.bracket], pagesPerLap: 2) { !$0.bracketsOfInterest.isEmpty }
        case .fixtures, .results:
            .leagueTab(needs: [.featuredFixtures])

        case .browse:
            ScreenTraits(tab: .browse, needs: [.leagues])
        case .leagues:
            ScreenTraits(tab: .browse, parent: .browse, needs: [.leagues], focus: .back)
        case .teams:
            ScreenTraits(tab: .browse, parent: .browse, needs: [.teamLists], focus: .back)
        case .team:
            ScreenTraits(tab: .browse, parent: .teams, needs: [.scores, .fixtures], extras: [.tables], focus: .back) {
                $0.featuredTeam != nil
            }
        case .upnext:
            // What is soonest matters most.
            ScreenTraits(tab: .browse, needs: [.scores, .fixtures], pagesPerLap: 2, restartsEachLap: true) {
                !$0.upNext.isEmpty
            }
        case .guide:
            // Its listings stand without the scores, which only say what has moved or is over.
            ScreenTraits(tab: .browse, needs: [], extras: [.scores], pagesPerLap: 2, restartsEachLap: true) {
                !$0.listings.isEmpty
            }
        case .posters:
            ScreenTraits(tab: .browse, extras: [.posterMatches]) { !$0.posters.isEmpty }

        case .club:
            ScreenTraits(tab: .club, needs: [.club], pagesPerLap: 2) { $0.data.club.hasActivities }
        case .ranking:
            ScreenTraits(tab: .club, needs: [.club], pagesPerLap: 2, focus: .ownTab) { $0.data.club.hasRankings }
        }
    }
}
