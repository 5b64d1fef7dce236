import Sport

extension ESPN {
    private static let laterLeagues: Set<String> = ["ger.3", "bra.1", "conmebol.america", "conmebol.libertadores"]

    /// The common leagues, with the owner's choices of slugs and names looked up.
    ///
    /// ESPN has no endpoint that lists leagues. Its slugs are the common ids, and any other of them can be chosen too.
    package static func catalogue(choosing choices: [String]) -> LeagueCatalogue {
        // Settings may hold part of a name, such as "copa", which must go on meaning the one league that it fitted.
        let original = CommonLeague.leagues.filter { !laterLeagues.contains($0.id) }
        let ids = choices.map {
            leagueID(ofPath: $0) ?? LeagueCatalogue(leagues: original, choices: [$0], isID: isSlug).chosen.first ?? $0
        }
        return LeagueCatalogue(
            leagues: CommonLeague.leagues + Sports.otherLeagues, isComplete: false, choices: ids, isID: isSlug)
    }

    /// The id that a slug, a path or the name of another sport's league stands for.
    static func leagueID(_ choice: String) -> String? {
        leagueID(ofPath: choice) ?? (isSlug(choice) ? choice.lowercased() : nil)
    }

    private static func leagueID(ofPath choice: String) -> String? {
        let slug = String(choice.lowercased().trimmingPrefix(Sports.football.leaguePrefix + "/"))
        return Sports.otherLeagueID(chosenBy: choice) ?? (slug.count < choice.count && isSlug(slug) ? slug : nil)
    }

    private static func isSlug(_ choice: String) -> Bool {
        choice == "all" || (LeagueCatalogue.looksLikeID(choice) && choice.contains(".") && !choice.contains("/"))
    }
}
