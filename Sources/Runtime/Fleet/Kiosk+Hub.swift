import Club
import Football
import Kiosk
import Updates

/// What a hub fetches. It goes by the day alone, and so is the same for one screen as for any number.
extension Kiosk {
    /// Each costs a table every ten minutes on a matchday, which must fit in apifootball's 180 calls an hour.
    private static let mostLeagues = 24

    /// Whatever any screen could open from the day's lists.
    ///
    /// The fixtures are always among it, as they settle a slip's legs on other days with no slip known to the hub.
    var hubWishes: Wishes {
        let isWholePlan = board.catalogue.chosen.isEmpty
        let carried =
            isWholePlan ? Array((leagues + board.season.map(\.league.id)).uniqued().prefix(Self.mostLeagues)) : leagues
        var wishes = Wishes(leagues: carried.sorted(), teams: leagues.sorted())
        wishes.moreMatches = rows.matches.map(\.id).sorted { $0.rawValue < $1.rawValue }
        wishes.morePages = rows.stories.compactMap(\.url).map {
            Wishes.Page(url: $0, mayBeLocal: board.isFromLocalSource(link: $0))
        }
        return wishes
    }

    /// The links of every picture that a screen could show, the most pressing first.
    var hubPictures: [String] {
        func crests(_ matches: [Match]) -> [String?] { matches.flatMap { [$0.teams.home.crest, $0.teams.away.crest] } }
        let tables = hubWishes.leagues.compactMap(board.table(of:)).flatMap(\.groups).flatMap(\.rows).map(\.team.crest)
        let links =
            board.club.activities.map(\.picture?.link) + crests(rows.matches) + rows.stories.map(\.image) + tables
            + crests(board.season)
        return links.compactMap { $0 }.uniqued()
    }
}
