import Betting
import Club
import Football
import FoundationEssentials

/// What a provider can be asked about.
package enum Topic: String, Codable, CaseIterable, Sendable {
    case matches, odds, predictions, leagues, news
    /// One match in full.
    case details
    /// A league's matches on other days, past and to come.
    case fixtures
    /// A stretch of a league's whole season, which only the console keeps.
    case season
    case table, teams, article
    /// What the public may see of the club. It comes from the console, and no provider is asked.
    case club

    /// How long a subject that is no longer asked about is held. It is longer than any interval between requests.
    package var lifetime: TimeInterval {
        switch self {
        case .article: 2 * .hour
        case .club: .day
        case .matches, .odds, .predictions, .details: 2 * .day
        case .leagues, .news, .fixtures, .season, .table, .teams: 14 * .day
        }
    }
}

/// What one update is about. A newer update on the same subject replaces the older.
package struct Subject: Hashable, Codable, Sendable {
    package let topic: Topic
    /// The league, match, feed or page, where a topic comes in parts.
    package let part: String
    /// The day or month, where a part comes in periods.
    package let period: String

    package init(_ topic: Topic, _ part: String = "", period: String = "") {
        self.topic = topic
        self.part = part
        self.period = period
    }
}

/// The one message that every source of data speaks.
///
/// It is stored as JSON, so a field added later must be optional, and any other change needs a new `version`.
package struct Update: Equatable, Codable, Sendable {
    package enum Content: Equatable, Codable, Sendable {
        /// `odds` is nil unless the provider sends its prices along with the matches.
        case matches([Match], odds: [Quote]? = nil)
        case odds([Quote])
        case predictions([MatchID: Prediction])
        case leagues(Catalogue)
        case stories([Story])
        case table(LeagueTable)
        case teams([Team])
        case article(Article)
        case club(ClubBoard)
        /// The provider said the same as last time.
        case unchanged
        case failed(Fault)
        /// A hub no longer carries the subject, so it is to be forgotten.
        case withdrawn
    }

    package static let currentVersion: Int = 1

    package let version: Int
    package let subject: Subject
    /// The provider's name, as people know it.
    package let provider: String
    package var date: Date
    /// How long until the provider is asked again, when all is well.
    package let interval: TimeInterval
    package var content: Content
    /// The kick-offs that the subject covers, where it is one period's.
    package var span: Range<Date>?
    /// How many subjects are being asked about on this topic.
    package var subjectCount: Int = 1
    /// Whether the provider is on this machine or its own network, and so may link to others that are.
    package var isFromLocalSource: Bool = false
    /// Rows of the reply that could not be read and were left out.
    package var skippedRows: Int = 0

    package init(_ subject: Subject, provider: String, date: Date, interval: TimeInterval, content: Content) {
        self.version = Self.currentVersion
        self.subject = subject
        self.provider = provider
        self.date = date
        self.interval = interval
        self.content = content
    }

    package var topic: Topic { subject.topic }

    /// Whether it is about any of these kick-offs. One with no span of its own is about them all.
    package func covers(_ kickoffs: Range<Date>) -> Bool { span?.overlaps(kickoffs) ?? true }

    /// How long it counts as fresh with no further word: two missed polls and a slow reply.
    package var shelfLife: TimeInterval { 2 * interval + 30 }
}
