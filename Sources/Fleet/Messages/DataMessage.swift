import Betting
import Club
import Core
import FoundationEssentials
import Guide
import Promotions
import Sport
import Updates

/// All that the hub knows about one key: the last good content, and what has gone wrong since.
///
/// The day's matches and their odds have a topic each, and are only named here. They are sent first, and a kiosk
/// applies them when this message follows, so that it never sees half of a poll.
struct DataMessage: VersionedMessage, Equatable, Sendable {
    /// At most one kind is filled in.
    struct Content: Equatable, Codable, Sendable {
        var matchIds: [MatchID]?
        /// The matches that have a message on the odds branch.
        var oddsIds: [MatchID]?
        var matches: [Match]?
        var odds: [Quote]?
        var predictions: [MatchID: Prediction]?
        var leagues: LeagueCatalogue?
        var stories: [Story]?
        var table: LeagueTable?
        var teams: [Team]?
        var article: Article?
        var club: PublicClubData?
        var promotions: [Promotion]?
        var guide: Guide?
    }

    /// These names are released.
    private enum CodingKeys: String, CodingKey {
        case key = "subject"
        case provider, date, interval, span, run, fault, content, filtered, demo, credit
    }

    let key: DataKey
    var provider: String
    /// When the content was read, as of this message.
    var date: Date
    /// The seconds between the hub's requests.
    var interval: Int
    var span: Range<Date>?
    /// The run of the hub that keeps this up to date; nil once it has stopped polling for it.
    var run: String?
    var fault: Fault?
    var content: Content?
    /// True for matches from a hub that waits for three polls before believing a step back. Older hubs leave it out.
    var filtered: Bool?
    /// True for the demo's content, which can outlast its hub on the broker.
    var demo: Bool?
    /// The words that the provider's terms want shown with the content.
    var credit: String?

    /// The topics of the matches and the odds that it names.
    func matchTopics(in tree: TopicTree) -> [String] {
        (content?.matchIds ?? []).map { tree.topic(.matches, of: $0, in: key) }
            + (content?.oddsIds ?? []).map { tree.topic(.odds, of: $0, in: key) }
    }

    var isValid: Bool {
        (0...Int(30 * TimeInterval.day)).contains(interval) && content.isValid && (content != nil || fault != nil)
    }
}

extension DataMessage.Content: Validatable {
    /// Nil for an update that holds no data.
    init?(_ content: Update.Content) {
        switch content {
        case .matches(let matches, let odds): self.init(matches: matches, odds: odds)
        case .odds(let odds): self.init(odds: odds)
        case .predictions(let predictions): self.init(predictions: predictions)
        case .leagues(let catalogue): self.init(leagues: catalogue)
        case .stories(let stories): self.init(stories: stories)
        case .table(let table): self.init(table: table)
        case .teams(let teams): self.init(teams: teams)
        case .article(let article): self.init(article: article)
        case .club(let club): self.init(club: club)
        case .promotions(let promotions): self.init(promotions: promotions)
        case .guide(let guide): self.init(guide: guide)
        case .towns, .forecast, .unchanged, .failed, .withdrawn: return nil
        }
    }

    /// The whole content, given the matches and odds that were sent separately. Any missing are left out.
    func joined(matches known: (MatchID) -> Match?, odds prices: (MatchID) -> [Quote]?) -> Update.Content? {
        let quotes = odds ?? oddsIds?.flatMap { prices($0) ?? [] }
        if let list = matches ?? matchIds?.compactMap(known) { return .matches(list, odds: quotes) }
        let kinds: [Update.Content?] = [
            quotes.map { .odds($0) }, predictions.map { .predictions($0) }, leagues.map { .leagues($0) },
            stories.map { .stories($0) }, table.map { .table($0) }, teams.map { .teams($0) },
            article.map { .article($0) }, club.map { .club($0) }, promotions.map { .promotions($0) },
            guide.map { .guide($0) },
        ]
        return kinds.lazy.compactMap { $0 }.first
    }

    var isValid: Bool {
        let lengths = [matchIds?.count, oddsIds?.count, leagues?.leagues.count, stories?.count]
        return matches.isValid && odds.isValid && table.isValid && teams.isValid && club.isValid && promotions.isValid
            && guide.isValid
            && predictions.map { Array($0.values) }.isValid && lengths.allSatisfy { ($0 ?? 0) <= 10_000 }
            && joined(matches: { _ in nil }, odds: { _ in nil }) != nil
    }
}
