import Betting
import Club
import Core
import Sport

/// What is on the screen or about to be, and so worth asking for on top of the day's scores and news.
package struct Demand: Equatable, Sendable {
    package struct Page: Equatable, Sendable {
        package let url: String
        /// Whether the link may lead to this machine or its own network.
        package let mayBeLocal: Bool
        /// False for a screen, which is given only the start of a very long article.
        package var isWantedWhole: Bool = false

        package init(url: String, mayBeLocal: Bool) {
            self.url = url
            self.mayBeLocal = mayBeLocal
        }
    }

    /// As much of a league's season as one request brings.
    package struct SeasonRange: Hashable, Sendable {
        package let league: String
        package let months: Range<Month>

        package init(league: String, months: Range<Month>) {
            self.league = league
            self.months = months
        }
    }

    package var seasonRange: SeasonRange?
    /// For one of several providers, the only leagues whose scores it is asked for. Nil for all that are chosen.
    package var scoreLeagues: [String]?
    /// False for one whose matches serve only to place its prices.
    package var wantsLiveScores: Bool = true
    /// A place, as somebody typed it, whose forecast is wanted.
    package var forecastPlace: String?
    /// A match to be shown in full.
    package var match: MatchID?
    /// The leagues whose table and fixtures are wanted.
    package var leagues: [String] = []
    /// The leagues whose lists of teams are wanted.
    package var teams: [String] = []
    /// Whether those of `leagues` that may be cups are searched for knockout rounds, however long ago.
    package var wantsBrackets: Bool = false
    package var page: Page?
    /// The slip's open legs, whose matches are followed whatever their day or league.
    package var legs: [Leg] = []
    /// Whether their prices are wanted too.
    package var wantsLegPrices: Bool = false
    /// The screen is dark, so nothing at all is wanted.
    package var isAsleep: Bool = false

    /// A hub cannot tell which match or page its screens will open, so it wants these as well.
    package var moreMatches: [MatchID] = []
    package var morePages: [Page] = []

    package var allMatches: [MatchID] { (match.map { [$0] } ?? []) + moreMatches }
    package var allPages: [Page] { (page.map { [$0] } ?? []) + morePages }

    package init(match: MatchID? = nil, leagues: [String] = [], teams: [String] = [], page: Page? = nil) {
        self.match = match
        self.leagues = leagues
        self.teams = teams
        self.page = page
    }

    /// What this and another reader of the same source want between them. It is asleep only if both are.
    package func merged(with other: Demand) -> Demand {
        var both = self
        both.leagues = (leagues + other.leagues).uniqued()
        both.teams = (teams + other.teams).uniqued()
        both.wantsBrackets = wantsBrackets || other.wantsBrackets
        both.legs += other.legs
        both.wantsLegPrices = wantsLegPrices || other.wantsLegPrices
        both.isAsleep = isAsleep && other.isAsleep
        both.moreMatches += other.allMatches.filter { !allMatches.contains($0) }
        both.morePages += other.allPages.filter { !allPages.contains($0) }
        return both
    }

    /// What there is to ask a provider or a hub for. The club's own matches come unasked.
    package var withoutClub: Demand {
        var demand = self
        demand.leagues.removeAll(where: ClubSource.owns)
        demand.teams.removeAll(where: ClubSource.owns)
        demand.moreMatches.removeAll { ClubSource.owns($0.rawValue) }
        if let match, ClubSource.owns(match.rawValue) { demand.match = nil }
        return demand
    }
}
