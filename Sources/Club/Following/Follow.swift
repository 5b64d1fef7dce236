import Football

/// A team or a competition that one person follows.
package struct Follow: Equatable, Identifiable, Sendable {
    package enum Kind: String, Sendable {
        case team, competition
    }

    package var id: Serial<Follow> = .unsaved
    package let kind: Kind
    package var bookmark: Bookmark
    /// A competition's, to tell one Premier League from another after a change of provider.
    package let country: String?

    package init(_ kind: Kind, _ bookmark: Bookmark, country: String? = nil) {
        self.kind = kind
        self.bookmark = bookmark
        self.country = country
    }

    /// A competition's id at this provider, found by its name if it was followed at another.
    package func leagueID(at provider: String, among leagues: [League]) -> String? {
        let sameCountry = leagues.filter {
            country == nil || $0.country == nil || $0.country?.searchKey == country?.searchKey
        }
        // Providers file the continental cups under different "countries".
        let namesakes = leagues.filter { $0.name.searchKey == bookmark.name.searchKey && $0.name.hasPrefix("UEFA") }
        return bookmark.id(at: provider) ?? Catalogue(leagues: sameCountry, choices: [bookmark.name]).chosen.first
            ?? (namesakes.count == 1 ? namesakes[0].id : nil)
    }
}
