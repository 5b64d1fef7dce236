import Betting
import Club
import FoundationEssentials
import Guide
import Promotions
import Sport

/// What every source of data sends.
///
/// It is stored as JSON, so a field added later must be optional, and any other change needs a new `version`.
package struct Update: Equatable, Codable, Sendable {
    package enum Content: Equatable, Codable, Sendable {
        /// `odds` is nil unless the provider sends its prices along with the matches.
        case matches([Match], odds: [Quote]? = nil)
        case odds([Quote])
        case predictions([MatchID: Prediction])
        case leagues(LeagueCatalogue)
        case stories([Story])
        case table(LeagueTable)
        case teams([Team])
        case article(Article)
        case club(PublicClubData)
        case promotions([Promotion])
        case guide(Guide)
        /// These two are never stored as updates, or sent by a hub.
        case towns([Town])
        case forecast(Forecast)
        /// The reply was the same as last time.
        case unchanged
        case failed(Fault)
        /// A hub no longer publishes the key, so it is to be forgotten.
        case withdrawn
    }

    /// The provider of the prices that are on another's matches, and when it is next to be asked for them.
    package struct PricesOrigin: Equatable, Codable, Sendable {
        package let provider: String
        package let due: Date

        package init(provider: String, due: Date) {
            self.provider = provider
            self.due = due
        }
    }

    /// These names are released. `isDemo`, `isFiltered` and `leagues` are left out, as they matter only on arrival.
    private enum CodingKeys: String, CodingKey {
        case key = "subject"
        case keyCount = "subjectCount"
        case version, provider, date, interval, content, span, isFromLocalSource, skippedRows, credit, pricesOrigin
    }

    package static let currentVersion: Int = 1

    package let version: Int
    package var key: DataKey
    /// The provider's name, as people know it.
    package let provider: String
    package var date: Date
    /// How long until the provider is asked again, when all is well.
    package var interval: TimeInterval
    package var content: Content
    /// The kick-offs that the key covers, where it is one period's.
    package var span: Range<Date>?
    /// How many keys of this kind are being polled.
    package var keyCount: Int = 1
    /// Whether the provider is on this machine or its own network, and so may link to others that are.
    package var isFromLocalSource: Bool = false
    /// Rows of the reply that could not be read and were left out.
    package var skippedRows: Int = 0
    /// Whether the data may be invented, and so is never stored: it is the demo's, or from a hub not known to be real.
    package var isDemo: Bool = false
    /// Whether a hub, or a list of providers, has already waited for three polls before believing a step back.
    package var isFiltered: Bool = false
    /// The leagues that were asked for, where one key holds the scores of several.
    package var leagues: [String]?
    /// The words that the provider's terms want shown with its data.
    package var credit: String?
    package var pricesOrigin: PricesOrigin?

    package init(_ key: DataKey, provider: String, date: Date, interval: TimeInterval, content: Content) {
        self.version = Self.currentVersion
        self.key = key
        self.provider = provider
        self.date = date
        self.interval = interval
        self.content = content
    }

    package var kind: DataKind { key.kind }
    package var sourceFault: SourceFault? { content.fault.map { SourceFault($0, from: provider) } }

    /// Whether it is about any of these kick-offs. One with no span of its own is about them all.
    package func covers(_ kickoffs: Range<Date>) -> Bool { span?.overlaps(kickoffs) ?? true }

    /// How long it counts as fresh with no further update: two missed polls and a slow reply.
    package var freshDuration: TimeInterval { 2 * interval + 30 }
}
