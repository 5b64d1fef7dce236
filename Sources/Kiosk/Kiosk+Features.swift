import Football
import Updates

/// Which match, league and story the screens are about, and what must be fetched for them.
extension Kiosk {
    /// With no leagues chosen a plan can hold hundreds, and only so many get a turn.
    private static let mostLeaguesFollowed = 8

    package var featuredMatch: Match? { match(chosenMatch) }
    package var featuredStory: Story? { openedStory ?? rows.stories.first }

    package var browsedCountry: String { chosenCountry ?? board.catalogue.leagues.first?.country ?? "" }

    package var featuredLeague: League? {
        chosenLeague.map { id in
            board.table(of: id)?.league ?? board.catalogue[id] ?? board.season.first { $0.league.id == id }?.league
                ?? League(id: id, name: id)
        }
    }

    package func match(_ id: MatchID?) -> Match? { board.season.first { $0.id == id }?.believed(at: now.date) }

    /// The ids of the leagues that the venue follows.
    package var leagues: [String] {
        let catalogue = board.catalogue
        guard catalogue.chosen.isEmpty, catalogue.misses.isEmpty else { return catalogue.chosen }
        var seen: Set<String> = []
        return Array(
            (board.matches.map(\.league.id) + catalogue.leagues.map(\.id)).filter { seen.insert($0).inserted }.prefix(
                Self.mostLeaguesFollowed))
    }

    /// Some leagues' results, newest first, and their matches in play or to come, soonest first.
    package func calendar(of leagues: [String]) -> (results: [Match], fixtures: [Match]) {
        let matches = board.season.filter { leagues.contains($0.league.id) }.map { $0.believed(at: now.date) }
        return (
            matches.filter(\.status.isFinished).reversed(),
            matches.filter { $0.status.isOpen || !$0.status.isFinished && $0.kickoff > now.date }
        )
    }

    package var wishes: Wishes {
        let screen = place.screen
        let hasScores = board.freshness(of: .matches, at: now) != .loading
        var wishes = Wishes()

        let isMatchNext =
            screen == .live && hasScores && !isInUse && rotation.screens.contains(where: Screen.matchTabs.contains)
        if Screen.matchTabs.contains(screen) || isMatchNext { wishes.match = chosenMatch }

        let isEmptyDay =
            rows.matches.isEmpty && hasScores && board.trouble(with: .matches, at: now) == nil
            && rotation.screens.contains(.live)
        if isEmptyDay || rotation.hasTurned && rotation.screens.contains(where: Screen.leagueTabs.contains) {
            wishes.leagues = leagues
        }
        if Screen.leagueTabs.contains(screen), let chosenLeague, !wishes.leagues.contains(chosenLeague) {
            wishes.leagues.append(chosenLeague)
        }

        if screen == .article, let url = featuredStory?.url {
            wishes.page = Wishes.Page(url: url, mayBeLocal: board.isFromLocalSource(link: url))
        }
        return wishes
    }

    /// Settles on a match and a league. What is on show stays, except at the start, while better ones are still arriving.
    mutating func settleFeatures() {
        let isStarting = !rotation.hasTurned && !isInUse
        if options.pinnedMatch == nil, featuredMatch == nil || isStarting { chosenMatch = matchesToFeature.first?.id }
        let hasNoTable =
            board.table(of: chosenLeague) == nil
            && board.freshness(of: .table, part: chosenLeague ?? "", at: now) != .loading
        if options.pinnedLeague == nil, chosenLeague == nil || hasNoTable && !isInUse {
            chosenLeague =
                leagues.first {
                    board.table(of: $0) != nil || board.freshness(of: .table, part: $0, at: now) == .loading
                } ?? leagues.first
        }
    }

    mutating func featureNext() {
        chosenMatch = options.pinnedMatch ?? matchesToFeature.map(\.id).following(chosenMatch)
        chosenLeague =
            options.pinnedLeague ?? leagues.filter { board.table(of: $0) != nil }.following(chosenLeague)
            ?? leagues.first
    }

    /// The matches in play if there are any; failing that, those with a result or a kick-off to come.
    private var matchesToFeature: [Match] {
        let inPlay = rows.matches.filter(\.status.isInPlay)
        let known = rows.matches.filter(\.status.isFinished) + rows.matches.filter { $0.status == .scheduled }
        return [inPlay, known].first { !$0.isEmpty } ?? rows.matches
    }
}

extension Array where Element: Equatable {
    /// The element so many places on, going round; the first when `current` is not one of them.
    func following(_ current: Element?, by step: Int = 1) -> Element? {
        current.flatMap(firstIndex(of:)).map { self[wrapping: $0 + step] } ?? first
    }
}
