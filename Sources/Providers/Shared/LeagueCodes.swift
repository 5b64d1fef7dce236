import Sport

/// What one provider calls the common leagues in its requests.
struct LeagueCodes: Sendable {
    /// By common id.
    let codes: [String: String]
    /// Whether a choice is the provider's code for some other league, which is then that league's id.
    var isOwnCode: @Sendable (String) -> Bool = { _ in false }

    /// The common leagues that it has.
    var leagues: [League] { CommonLeague.leagues.filter { codes[$0.id] != nil } }

    func code(of id: String) -> String? { codes[id] ?? (isOwnCode(id) ? id : nil) }

    /// Nil for a choice that is neither a common league nor one of its codes.
    func id(chosenBy choice: String) -> String? {
        CommonLeague.id(chosenBy: choice) ?? commonID(ofCode: choice)
            ?? (isOwnCode(choice.lowercased()) ? choice.lowercased() : nil)
    }

    /// The league in a reply.
    func league(code: String, name: String?, country: String? = nil) -> League {
        commonID(ofCode: code).flatMap(CommonLeague.league)
            ?? League(id: code.lowercased(), name: name ?? code, country: country)
    }

    func catalogue(of leagues: [League], isComplete: Bool = true, choices: [String]) -> LeagueCatalogue {
        LeagueCatalogue(
            leagues: leagues, isComplete: isComplete, choices: choices.map { id(chosenBy: $0) ?? $0 }, isID: isOwnCode)
    }

    private func commonID(ofCode code: String) -> String? {
        codes.first { $0.value.lowercased() == code.lowercased() }?.key
    }
}
