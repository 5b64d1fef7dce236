import Ingest
import Sport
import Updates

/// How far what is on the screen can be trusted.
extension Kiosk {
    package var faultOnScreen: SourceFault? {
        place.screen.traits.needs.flatMap(scopes(of:)).lazy.compactMap { data.fault(in: $0, at: now) }.first
    }

    /// That of the screen's main data, or else the age of anything beside it that is stale.
    package var freshnessOnScreen: Freshness {
        let traits = place.screen.traits
        return withoutDoubtfulAge(
            traits.needs.flatMap(freshness(of:)).first { $0 != .fresh }
                ?? traits.extras.flatMap(freshness(of:)).first(where: \.isOld) ?? .fresh)
    }

    /// The wall's face has scores in its strip on every screen.
    package var freshnessOfScores: Freshness { withoutDoubtfulAge(data.freshness(of: .all(.matches), at: now)) }

    private func withoutDoubtfulAge(_ freshness: Freshness) -> Freshness {
        freshness.isOld && !isClockSet ? .old(seconds: nil) : freshness
    }

    /// The screen's freshness when it was opened; nil while nobody is using it.
    package var heldFreshness: Freshness? { places.held?.freshness }

    private func freshness(of need: DataNeed) -> [Freshness] {
        scopes(of: need).map { data.freshness(of: $0, at: now) }
            + matches(of: need).map { data.freshness(ofMatch: $0, at: now) }
            + (need == .scores && lists.holdsStaleScore ? [.old(seconds: nil)] : [])
    }

    private func scopes(of need: DataNeed) -> [DataScope] {
        switch need {
        case .scores: [.all(.matches)]
        case .odds: lists.matches.contains(where: \.status.isOpen) ? [.all(.odds)] : []
        case .news: [.all(.news)]
        case .leagues: [.all(.leagues)]
        // With no club data at all, the scores tell whether the hub that would send it is there.
        case .club: [.all(data.lastReport(for: .club) == nil ? .matches : .club)]
        case .teamLists: leagues.map { .only(.teams(league: $0)) }
        case .fixtures: leagues.map { .only(.fixtures(league: $0)) }
        case .tables: leagues.map { .only(.table(league: $0)) }
        case .featuredTable: [featuredLeague.map { .only(.table(league: $0.id)) } ?? .all(.leagues)]
        case .featuredFixtures: [featuredLeague.map { .only(.fixtures(league: $0.id)) } ?? .all(.leagues)]
        case .featuredMatchDetails: openFeaturedMatch.map { [.only(.details($0.id))] } ?? []
        case .featuredMatchOdds: openFeaturedMatch != nil && featuredOdds.isStale ? [.all(.odds)] : []
        case .quietDay:
            lists.matches.isEmpty ? scopes(of: .fixtures) + [.only(.table(league: featured.league ?? ""))] : []
        case .bracket:
            (featuredBracket.map { [$0.league.id] } ?? bracketLeagues).map { .only(.fixtures(league: $0)) }
        case .featuredArticle, .featuredMatch, .previewMatch, .posterMatches, .slipLegs: []
        }
    }

    /// Matches that may be another day's, and so are not covered by today's scores.
    private func matches(of need: DataNeed) -> [MatchID] {
        switch need {
        case .featuredMatch: featured.match.map { [$0] } ?? []
        case .previewMatch: previewMatch.map { [$0.id] } ?? []
        case .posterMatches: posters.map(\.id)
        case .slipLegs: slip.openLegs.map(\.match)
        default: []
        }
    }

    private var openFeaturedMatch: Match? { featuredMatch.flatMap { $0.status.isOpen ? $0 : nil } }
}
