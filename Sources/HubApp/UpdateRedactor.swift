import FoundationEssentials
import Sport
import Updates

/// Keeps secrets out of what a hub publishes, and the odds where betting is off.
///
/// No update holds a feed's address, but a story's link is resolved against it, and so may carry its password or token.
struct UpdateRedactor: Sendable {
    /// A shorter value is a page or a language, and would be found in innocent links.
    private static let shortestToken = 12

    private let publishesOdds: Bool
    private let addresses: [String]
    private let tokens: [String]

    init(hiding secrets: Secrets, publishesOdds: Bool) {
        self.publishesOdds = publishesOdds
        addresses = secrets.addresses
        tokens = (addresses.flatMap(Self.tokens(in:)) + secrets.keys).filter { $0.count >= Self.shortestToken }
    }

    /// The update without any link that holds a secret. The headline and the summary stay.
    func redacted(_ update: Update) -> Update {
        var update = update
        // One provider sends prices with the scores, asked for or not.
        if !publishesOdds, case .matches(let matches, _) = update.content {
            update.content = .matches(matches.map(\.withoutClosingOdds))
        }
        guard case .stories(let stories) = update.content else { return update }
        update.content = .stories(
            stories.map {
                Story(
                    title: $0.title, summary: $0.summary, source: $0.source, url: $0.url.flatMap(ifPublic),
                    image: $0.image.flatMap(ifPublic), published: $0.published, guid: $0.guid)
            })
        return update
    }

    /// A wall on the hub itself can also ask for a private story's page, and for what its customers have picked.
    func mayPublish(_ key: DataKey) -> Bool {
        switch key {
        case .article(let url): ifPublic(url) != nil
        case .legMatches, .legOdds: false
        default: true
        }
    }

    private static func tokens(in address: String) -> [String] {
        guard let url = URLComponents(string: address) else { return [] }
        let parameters = (url.percentEncodedQueryItems ?? []).filter { ($0.value ?? "").count >= shortestToken }
        let words = url.percentEncodedPath.split(separator: "/").map(String.init) + parameters.compactMap(\.value)
        // A section has a name, which its stories' links repeat. A token has digits too.
        return parameters.map { "\($0.name)=\($0.value ?? "")" } + words.filter { $0.contains(where: \.isNumber) }
    }

    private func ifPublic(_ link: String) -> String? {
        let isPrivateAddress = addresses.contains(String(link.prefix { $0 != "#" }))
        let hasLogin = URLComponents(string: link)?.user != nil
        return isPrivateAddress || hasLogin || tokens.contains(where: link.contains) ? nil : link
    }
}

extension Match {
    fileprivate var withoutClosingOdds: Match {
        var match = self
        match.closingOdds = nil
        return match
    }
}
