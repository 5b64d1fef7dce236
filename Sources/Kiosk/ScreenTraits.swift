import FoundationEssentials
import Sport

/// Where a screen belongs, how it rotates and what data it needs. `Screen.traits` gives each screen's.
package struct ScreenTraits: Sendable {
    /// A family of screens that are about the same thing.
    package enum Group: Sendable {
        case matchTab, leagueTab, slip
    }

    /// Where the keyboard's focus goes when the screen opens.
    package enum Focus: Sendable {
        case mainTab
        /// The screen's tab within its match, league or club, if the focus was off the main bar.
        case ownTab
        case command(Command)

        static let back: Focus = .command(.back)
    }

    /// The main tab that it is under. Every screen under `.odds` is about betting.
    let tab: Screen
    package var group: Group?
    /// Where Back leads when there is no history.
    var parent: Screen = .live
    /// The data that it cannot do without. The footer reports on this.
    var needs: [DataNeed] = [.scores]
    /// Other data that it shows. The footer reports only when this is stale.
    var extras: [DataNeed] = []
    /// The next lap carries on from the page after, unless the screen `restartsEachLap`.
    var pagesPerLap: Int = .max
    var restartsEachLap: Bool = false
    package var focus: Focus = .mainTab
    /// How long after the last touch or key somebody is taken to have left.
    var idleSeconds: TimeInterval = Usage.timeout
    /// The rotation skips a screen with none.
    var hasContent: @Sendable (Kiosk) -> Bool = { _ in true }

    /// Whether, given content, it also takes a turn on the wall's face.
    var isWorthAWallTurn: @Sendable (Kiosk) -> Bool = { _ in true }

    func onWall(when isWorthATurn: @escaping @Sendable (Kiosk) -> Bool) -> ScreenTraits {
        var traits = self
        traits.isWorthAWallTurn = isWorthATurn
        return traits
    }

    /// For a screen that adds little to the match's own, if that is in the rotation.
    func besideMatchOnWall(when isWorthATurn: @escaping @Sendable (Match) -> Bool) -> ScreenTraits {
        onWall { !$0.rotation.screens.contains(.match) || $0.featuredMatch.map(isWorthATurn) == true }
    }

    func uses(_ need: DataNeed) -> Bool { needs.contains(need) || extras.contains(need) }

    static func matchTab(extras: [DataNeed] = [], hasContent: @escaping @Sendable (Match) -> Bool) -> ScreenTraits {
        ScreenTraits(
            tab: .match, group: .matchTab, extras: [.featuredMatchDetails] + extras + [.featuredMatch], focus: .ownTab
        ) { $0.featuredMatch.map(hasContent) ?? false }
    }

    static func leagueTab(needs: [DataNeed], hasContent: @escaping @Sendable (Kiosk) -> Bool = { _ in true })
        -> ScreenTraits
    {
        ScreenTraits(tab: .table, group: .leagueTab, needs: needs, focus: .ownTab, hasContent: hasContent)
    }

    static func slip(needs: [DataNeed] = [.scores], extras: [DataNeed] = [.slipLegs], focus: Focus = .back)
        -> ScreenTraits
    {
        ScreenTraits(tab: .odds, group: .slip, parent: .odds, needs: needs, extras: extras, focus: focus)
    }
}

/// Some data that a screen shows. It decides both what is fetched and what the footer calls stale.
enum DataNeed: Sendable {
    case scores, odds, news, leagues, club
    /// These three are for every league that the venue follows.
    case teamLists, fixtures, tables
    case featuredTable, featuredFixtures, featuredArticle
    case featuredMatch, featuredMatchDetails, featuredMatchOdds
    case previewMatch, bracket, posterMatches, slipLegs
    /// The fixtures and the table that fill a day with no matches.
    case quietDay
}
