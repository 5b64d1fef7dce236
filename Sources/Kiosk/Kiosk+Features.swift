import Football
import Updates

/// Which match, league and story the screens are about, and what must be fetched for them.
extension Kiosk {
    package var featuredMatch: Match? { match(chosenMatch) }
    package var featuredStory: Story? { openedStory ?? rows.stories.first }

    package var browsedCountry: String { chosenCountry ?? board.catalogue.leagues.first?.country ?? "" }

    package var featuredLeague: League? {
        chosenLeague.map { id in
            board.table(of: id)?.league ?? board.catalogue[id] ?? board.season.first { $0.league.id == id }?.league
                ?? League(id: id, name: id)
        }
    }

    package func match(_ id: MatchID?) -> Match? {
        board[id].map { lookout.runningOn($0.believed(at: now.date), at: now.uptime) }
    }

    /// The followed teams that are in none of the leagues, once their lists of teams have been asked for.
    package var unmatchedFavourites: [String] {
        guard !board.favourites.unmatched.isEmpty, !leagues.isEmpty, board.freshness(of: .matches, at: now) == .fresh
        else { return [] }
        return leagues.contains { board.freshness(of: .teams, part: $0, at: now) == .loading }
            ? [] : board.favourites.unmatched
    }

    package var leagues: [String] { board.leagues }

    /// Some leagues' results, newest first, and their matches in play or to come, soonest first.
    package func calendar(of leagues: [String]) -> (results: [Match], fixtures: [Match]) {
        board.season.filter { leagues.contains($0.league.id) }.divided(at: now.date)
    }

    package var wishes: Wishes {
        let screen = place.screen
        let hasScores = board.freshness(of: .matches, at: now) != .loading
        var wishes = Wishes(teams: options.favourites.isEmpty && screen != .teams ? [] : leagues)
        wishes.isAsleep = isAsleep

        let isMatchNext =
            screen == .live && hasScores && !isInUse && rotation.screens.contains(where: Screen.matchTabs.contains)
        if Screen.matchTabs.contains(screen) || screen == .prices || isMatchNext { wishes.match = chosenMatch }
        if options.allows(.slip) {
            (wishes.legs, wishes.wantsLegPrices) = (slip.openLegs, screen.isAboutBetting && screen != .odds)
        }

        let isEmptyDay =
            rows.matches.isEmpty && hasScores
            && rotation.screens.contains(.live)
        let aboutTeams: [Screen] = [.upnext, .showing, .team]
        if isEmptyDay || aboutTeams.contains(screen) || !options.showing.isEmpty
            || rotation.hasTurned && rotation.screens.contains(where: (Screen.leagueTabs + aboutTeams).contains)
        {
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

    /// Settles on a match and a league. What is on show stays, except at the start, while better ones are still arriving;
    /// a match that is only waiting its turn gives way when another kicks off.
    mutating func settleFeatures() {
        // A leg's page stays with its match, even before anything is known of it.
        guard place.screen != .prices || !isInUse else { return }
        let isStarting = !rotation.hasTurned && !isInUse
        let (candidates, isOffScreen) = (rows.toFeature, !isInUse && !Screen.matchTabs.contains(place.screen))
        let isOutshone = isOffScreen && !candidates.isEmpty && !candidates.contains { $0.id == chosenMatch }
        if options.pinnedMatch == nil, featuredMatch == nil || isStarting || isOutshone {
            chosenMatch = candidates.first?.id
        }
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
        // A followed team that is playing has every other lap, and the other matches share the rest.
        let candidates = rows.toFeature
        let (followed, others) = (
            candidates.filter { $0.stage == .followedInPlay }.map(\.id),
            candidates.filter { $0.stage != .followedInPlay }.map(\.id)
        )
        let isOthersTurn = followed.isEmpty || !others.isEmpty && followed.contains { $0 == chosenMatch }
        let next = (isOthersTurn ? others : followed).following(
            followed.isEmpty || others.isEmpty ? chosenMatch : matchBeforeLast)
        matchBeforeLast = exchange(&chosenMatch, with: options.pinnedMatch ?? next)
        chosenLeague =
            options.pinnedLeague ?? leagues.filter { board.table(of: $0) != nil }.following(chosenLeague)
            ?? leagues.first
    }
}

extension Array where Element: Equatable {
    /// The element so many places on, going round; the first when `current` is not one of them.
    func following(_ current: Element?, by step: Int = 1) -> Element? {
        current.flatMap(firstIndex(of:)).map { self[wrapping: $0 + step] } ?? first
    }
}
