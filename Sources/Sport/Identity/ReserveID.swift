/// The id of a match or a team that only a provider after the first in `scores.provider` has told of.
///
///     ReserveID("537376", at: "footballdata").description  // "footballdata.537376"
///
/// Providers use the same numbers for different things, so only the first provider's ids are used as they are.
package struct ReserveID: CustomStringConvertible, Sendable {
    package let provider: String
    package let id: String

    package init(_ id: String, at provider: String) {
        self.provider = provider
        self.id = id
    }

    /// Nil for any other id.
    package init?(text: String) {
        guard let dot = text.firstIndex(of: "."), text[..<dot].allSatisfy(\.isLetter) else { return nil }
        self.init(String(text[dot...].dropFirst()), at: String(text[..<dot]))
    }

    package var description: String { "\(provider).\(id)" }
}

extension Team {
    package var isFromReserve: Bool { id.flatMap(ReserveID.init(text:)) != nil }
}
