import Sport

/// The match, league, team and story that the screens are about.
struct FeaturedItems: Sendable {
    var match: MatchID?
    var league: String?
    var country: String?
    var team: Team?
    /// Kept whole, so that it stays open when its feed drops it.
    var story: Story? { didSet { article = nil } }
    /// The story's text as it was when it came, since a newer one would shift the pages under its reader.
    var article: Article?
    /// How many laps have ended, by which the cups take turns.
    private(set) var laps = 0
    private var matchBeforeLast: MatchID?

    init(options: Kiosk.Options) {
        match = options.pinnedMatch
        league = options.pinnedLeague
    }

    /// Equal for as long as the screens are about the same things.
    var subjects: [String?] { [match?.rawValue, league, country, team?.name, team?.id, story?.id] }

    /// Chooses a match and a league where none is chosen, or a better one has come.
    ///
    /// What is on show stays, except at the start, while better ones are still arriving. A match that is only waiting
    /// its turn gives way when another kicks off.
    mutating func settle(in kiosk: Kiosk) {
        let screen = kiosk.place.screen
        // A leg's prices stay with its match, even before anything is known of it.
        if screen == .prices, kiosk.isInUse { return }

        let candidates = kiosk.lists.toFeature.map(\.id)
        let isStarting = !kiosk.rotation.hasTurned && !kiosk.isInUse
        let isOffScreen = !kiosk.isInUse && screen.traits.group != .matchTab
        let hasBetter = isOffScreen && !candidates.isEmpty && !candidates.contains { $0 == match }
        if kiosk.options.pinnedMatch == nil, kiosk.match(match) == nil || isStarting || hasBetter {
            match = candidates.first
        }

        func mayHaveTable(_ league: String) -> Bool {
            kiosk.data.table(of: league) != nil
                || kiosk.data.freshness(of: .only(.table(league: league)), at: kiosk.now) == .loading
        }
        let keepsLeague = league.map { kiosk.isInUse || mayHaveTable($0) } ?? false
        if kiosk.options.pinnedLeague == nil, !keepsLeague {
            league = kiosk.leagues.first(where: mayHaveTable) ?? kiosk.leagues.first
        }
    }

    /// Moves on to the next lap's match and league.
    mutating func advance(in kiosk: Kiosk) {
        // A followed team that is playing has every other lap, and the other matches share the rest.
        let followed = kiosk.lists.toFeature.filter { $0.phase == .followedInPlay }.map(\.id)
        let others = kiosk.lists.toFeature.filter { $0.phase != .followedInPlay }.map(\.id)
        let next: MatchID?
        if followed.isEmpty || others.isEmpty {
            next = (followed + others).following(match)
        } else {
            next = (followed.contains { $0 == match } ? others : followed).following(matchBeforeLast)
        }
        laps += 1
        matchBeforeLast = match
        match = kiosk.options.pinnedMatch ?? next

        let withTables = kiosk.leagues.filter { kiosk.data.table(of: $0) != nil }
        league = kiosk.options.pinnedLeague ?? withTables.following(league) ?? kiosk.leagues.first
    }
}
