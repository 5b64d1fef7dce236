import Core
import FoundationEssentials
import Guide
import Ingest
import Promotions
import Sport

/// What the screens show, read from the kiosk's parts.
extension Kiosk {
    package var place: Place { navigation.place }
    package var leagues: [String] { data.leagues }
    package var upNext: UpNext { lists.upNext }
    package var banner: MatchAlert? { alerts.banner }
    package var promotions: [Promotion] { promotionTurns.due }
    package var unmatchedFavourites: [String] { data.unmatchedFavourites(at: now) }

    package func hasContent(_ screen: Screen) -> Bool { screen.traits.hasContent(self) }

    package func match(_ id: MatchID?) -> Match? { data.match(id, at: now) }

    /// A match from a list whose places are held, as it stands now.
    package func latest(_ match: Match) -> Match { self.match(match.id) ?? match }

    /// The data that decides what is where. While the screen is in use, it is that from when the screen was opened.
    package var placedData: MatchData { places.held?.data ?? data }

    /// The screens on the main bar.
    package var tabs: [Screen] {
        Screen.mainTabs.filter { $0 == .club ? !placedData.club.isEmpty : options.allows($0) }
    }

    /// A league that was reached by browsing stays under Browse.
    package var currentTab: Screen {
        let traits = place.screen.traits
        return traits.group == .leagueTab && navigation.cameThrough(.leagues) ? .browse : traits.tab
    }

    package var featuredMatch: Match? { match(featured.match) }
    package var featuredStory: Story? { featured.story ?? lists.stories.first }
    package var featuredArticle: Article? { featured.article ?? featuredStory?.url.flatMap(data.article(at:)) }
    package var browsedCountry: String { featured.country ?? data.catalogue.offered.first?.category ?? "" }

    package var featuredLeague: League? {
        featured.league.map { id in
            data.table(of: id)?.league ?? data.catalogue[id] ?? data.clubLeagues.first { $0.id == id } ?? data.season
                .first { $0.league.id == id }?.league
                ?? League(id: id, name: id)
        }
    }

    /// The team that was opened, or else the first that is followed or playing.
    package var featuredTeam: TeamRecord? {
        guard let team = featured.team ?? placedData.favourites.teams.first ?? featuredMatch?.teams.home else {
            return nil
        }
        return TeamRecord(team, matches: placedData.season, tables: Array(data.tables.values), at: placedDate)
    }

    /// The featured match if it is still to come, or else the next to kick off.
    package var previewMatch: Match? {
        let next = options.pinnedMatch == nil ? match(upNext.first?.id) : nil
        return [featuredMatch, next].lazy.compactMap { $0 }.first { $0.status == .scheduled }
    }

    /// The cups that are being played take turns. With none, it is any that is known.
    package var featuredBracket: Bracket? {
        let current = bracketsOfInterest
        guard current.isEmpty else { return current[wrapping: featured.laps] }
        return bracketLeagues.lazy.compactMap { data.brackets[$0] }.first
    }

    var bracketLeagues: [String] { options.pinnedLeague.map { [$0] } ?? leagues }

    var bracketsOfInterest: [Bracket] {
        bracketLeagues.compactMap { data.brackets[$0] }.filter { $0.isOfInterest(at: now.date) }
    }

    /// What was announced in the last few minutes and still holds, oldest first.
    package var recentAlerts: [MatchAlert] { alerts.recent.map(\.alert) }

    /// None while the clock is not set, since a happy hour at the wrong time would be a promise.
    var duePromotions: [Promotion] {
        data.promotions.filter {
            isClockSet && $0.isShown(onScreen: options.screenName)
                && $0.state(at: now.date, in: options.calendar) == .running
        }
    }

    /// Whether the rotation stops at a screen.
    func takesTurn(_ screen: Screen) -> Bool {
        hasContent(screen) && (!showsWallFace || screen.traits.isWorthAWallTurn(self))
    }

    /// The goal being celebrated. For a goal screen that was asked for, the featured match's last, or the day's.
    package var featuredGoal: MatchAlert? {
        if let goal = alerts.takeover { return goal }
        let candidates = [featuredMatch].compactMap { $0 } + lists.matches
        return candidates.lazy.compactMap { match in match.lastBigScore.map { MatchAlert($0, in: match.id) } }.first
    }

    /// Some leagues' results, newest first, and their matches in play or to come, soonest first.
    package func resultsAndFixtures(of leagues: [String]) -> (results: [Match], fixtures: [Match]) {
        placedData.season.filter { leagues.contains($0.league.id) }.divided(at: placedDate)
    }

    /// The matches marked "Showing here" that are still to be seen, soonest first.
    package var posters: [Match] {
        let today = startOfToday
        return placedData.posterMatches.compactMap { placedData.match($0, at: places.held?.now ?? now) }.filter {
            $0.status.isOpen || !$0.status.isFinished && $0.kickoff >= today
        }
    }

    /// What is on here within a week. There is nothing while the clock is not set.
    package var listings: [Listing] {
        guard isClockSet else { return [] }
        return data.guide.listings.map { $0.updated { data.match(inGuide: $0, at: now) } }.upcoming(
            at: now.date, in: options.calendar)
    }

    /// With nothing typed, the teams that are followed.
    package func teamsFound(shownAs name: (Team) -> String) -> [Team] {
        teamSearch.text.searchKey.isEmpty
            ? placedData.favourites.teams : placedData.teamIndex.searchable(by: name).searchOrClosest(teamSearch.text)
    }

    /// The name by which commands and targets know a team.
    package func uniqueName(of team: Team) -> String { data.teamIndex.uniqueName(of: team) }

    private var placedDate: Date { (places.held?.now ?? now).date }

    var startOfToday: Date { options.calendar.span(of: options.calendar.day(at: now.date)).lowerBound }
}
