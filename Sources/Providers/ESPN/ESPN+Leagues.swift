import Sport

extension ESPN {
    /// The common leagues, with the owner's choices of slugs and names looked up.
    ///
    /// ESPN has no endpoint that lists leagues. Its slugs are the common ids, and any other of them can be chosen too.
    package static func catalogue(choosing choices: [String]) -> LeagueCatalogue {
        LeagueCatalogue(leagues: CommonLeague.leagues, isComplete: false, choices: choices, isID: isSlug)
    }

    static func isSlug(_ choice: String) -> Bool {
        choice == "all" || (LeagueCatalogue.looksLikeID(choice) && choice.contains("."))
    }
}
