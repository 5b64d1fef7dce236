import Betting
import Football
import FoundationEssentials

/// What a provider can be asked about.
package enum Topic: String, Codable, CaseIterable, Sendable {
    case matches, odds, predictions, leagues, news
}

/// The one message that every source of data speaks.
///
/// It is stored as JSON, so a field added later must be optional, and any other change needs a new `version`.
package struct Update: Equatable, Codable, Sendable {
    package enum Content: Equatable, Codable, Sendable {
        case matches([Match])
        case odds([Quote])
        case predictions([MatchID: Prediction])
        /// The chosen leagues that the provider does not offer.
        case missingLeagues([String])
        case stories([Story])
        /// The provider said the same as last time.
        case unchanged
        case failed(Fault)
    }

    package static let currentVersion: Int = 1

    package let version: Int
    package let topic: Topic
    /// The provider's name, as people know it.
    package let provider: String
    package var date: Date
    /// How long until the provider is asked again, when all is well.
    package let interval: TimeInterval
    package let content: Content
    /// Rows of the reply that could not be read and were left out.
    package let skippedRows: Int

    package init(
        topic: Topic, provider: String, date: Date, interval: TimeInterval, content: Content, skippedRows: Int = 0
    ) {
        self.version = Self.currentVersion
        self.topic = topic
        self.provider = provider
        self.date = date
        self.interval = interval
        self.content = content
        self.skippedRows = skippedRows
    }
}

extension Update.Content {
    package var fault: Fault? {
        if case .failed(let fault) = self { fault } else { nil }
    }

    /// Whether the provider answered that it has nothing.
    package var isEmpty: Bool {
        switch self {
        case .matches(let matches): matches.isEmpty
        case .odds(let quotes): quotes.isEmpty
        case .predictions(let predictions): predictions.isEmpty
        case .stories(let stories): stories.isEmpty
        case .missingLeagues, .unchanged, .failed: false
        }
    }
}
