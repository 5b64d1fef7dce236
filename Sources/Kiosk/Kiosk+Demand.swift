import Core
import Updates

extension Kiosk {
    /// What must be fetched for the screen on show, and for those that are coming up.
    package var demand: Demand {
        let traits = place.screen.traits
        var demand = Demand()
        demand.isAsleep = isAsleep
        if !options.ingest.favourites.isEmpty || traits.uses(.teamLists) { demand.teams = leagues }
        if traits.uses(.featuredMatch) || isFeaturedMatchNext { demand.match = featured.match }
        if traits.uses(.previewMatch) || rotation.hasTurned && rotation.screens.contains(.preview) {
            demand.moreMatches = previewMatch.map { [$0.id] } ?? []
        }
        if options.allows(.slip) {
            demand.legs = slip.legsToFollow(at: now.date)
            demand.wantsLegPrices = traits.group == .slip
        }
        if needsEveryLeague { demand.leagues = leagues }
        if traits.group == .leagueTab, let league = featured.league, !demand.leagues.contains(league) {
            demand.leagues.append(league)
        }
        if traits.uses(.bracket) {
            demand.leagues = (demand.leagues + bracketLeagues).uniqued()
            demand.wantsBrackets = options.pinnedScreen == place.screen
        }
        if traits.uses(.featuredArticle), let url = featuredStory?.url {
            demand.page = Demand.Page(url: url, mayBeLocal: data.isFromLocalSource(link: url))
        }
        return demand
    }

    private var hasScores: Bool { data.freshness(of: .all(.matches), at: now) != .loading }

    private var isFeaturedMatchNext: Bool {
        place.screen == .live && !isInUse && rotation.screens.contains { $0.traits.group == .matchTab } && hasScores
    }

    /// Tables and fixtures wait for the rotation's first turn, so that the scores come first at a start.
    private var needsEveryLeague: Bool {
        func showsFixtures(_ screen: Screen) -> Bool {
            [.fixtures, .posterMatches, .bracket].contains(where: screen.traits.uses)
        }
        let hasGuideMatches = data.guide.listings.contains { $0.match != nil }
        let isEmptyDay = lists.matches.isEmpty && rotation.screens.contains(.live) && hasScores
        let isInRotation = rotation.screens.contains { $0.traits.group == .leagueTab || showsFixtures($0) }
        return isEmptyDay || showsFixtures(place.screen) || !options.ingest.posterMatches.isEmpty
            || rotation.hasTurned && isInRotation || hasGuideMatches && (rotation.hasTurned || place.screen == .guide)
    }
}
