import Core
import Ingest
import Promotions
import Sport
import Updates

/// What a hub fetches. It depends on the day alone, and so is the same for one screen as for any number.
extension MatchData {
    /// Each costs a table every ten minutes on a matchday, which must fit in apifootball's 180 calls an hour.
    private static let mostLeagues = 24

    /// Whatever any screen could open from the day's lists.
    ///
    /// The fixtures are always part of it, as they settle a slip's legs on other days with no slip known to the hub.
    func hubDemand(at now: ClockReading) -> Demand {
        var demand = Demand(leagues: publishedLeagues, teams: leagues.sorted())
        demand.moreMatches = todaysMatches(at: now).map(\.id).sorted { $0.rawValue < $1.rawValue }
        demand.morePages = latestStories.compactMap(\.url).map {
            Demand.Page(url: $0, mayBeLocal: isFromLocalSource(link: $0))
        }
        return demand
    }

    /// The links of every picture that a screen could show, the most pressing first.
    func hubPictures(at now: ClockReading) -> [String] {
        func crests(_ matches: [Match]) -> [String?] { matches.flatMap { [$0.teams.home.crest, $0.teams.away.crest] } }
        let inTables = publishedLeagues.compactMap(table(of:)).flatMap(\.groups).flatMap(\.rows).map(\.team.crest)
        let today = todaysMatches(at: now)
        let groups: [[String?]] = [
            promotions.map(\.picture?.link), club.posters.map(\.picture?.link),
            crests(today.filter(\.status.isInPlay)), crests(today),
            latestStories.map(\.image), inTables,
            crests(season),
        ]
        return groups.joined().compactMap { $0 }.uniqued()
    }

    private var publishedLeagues: [String] {
        let isWholePlan = catalogue.chosen.isEmpty
        guard isWholePlan else { return leagues.sorted() }
        return (leagues + season.map(\.league.id)).uniqued().prefix(Self.mostLeagues + clubLeagues.count).sorted()
    }
}
