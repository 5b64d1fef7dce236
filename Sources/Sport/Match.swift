import Core
import FoundationEssentials

/// The provider's own id for a match.
package struct MatchID: RawRepresentable, Hashable, Codable, CodingKeyRepresentable, Sendable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }
}

/// Everything known about one match.
///
/// A day's matches are sorted, filtered and listed many times over, so copies share their storage.
package struct Match: Equatable, Identifiable, Codable, Sendable {
    private struct Storage: Equatable, Codable {
        var id: MatchID
        var league: League
        var kickoff: Date
        var teams: Sides<Team>
        var status: MatchStatus
        var score: Score?
        var halfTimeScore: Score?
        var normalTimeScore: Score?
        var shootout: Score?
        var goals: [Goal] = []
        var cards: [Card] = []
        var lineups: Sides<Lineup> = Sides { _ in Lineup() }
        var statistics: [Statistic] = []
        var stadium: String?
        var referee: String?
        var season: String?
        var movedFrom: Date?
        var isBrief: Bool?
        /// Nil for football's, which keeps it out of the JSON: stored updates and hub messages stay as released.
        var format: MatchFormat?
        var isTimeToBeAnnounced: Bool?
        var detail: MatchDetail?
        var round: Round?
        var leg: Int?
        var aggregate: Score?
        var declaredWinner: Side?
        var reviews: Int?
        var shots: [Shot]?
        var kicks: Sides<[Bool]>?
        var meetings: [Score]?
        var closingOdds: ClosingOdds?
        var source: String?
        var isDelayed: Bool?
        /// Boxed, so that a football match does not pay for its room.
        var scorecard: CopyOnWrite<Scorecard>?
    }

    private var box: CopyOnWrite<Storage>

    package init(id: MatchID, league: League, kickoff: Date, teams: Sides<Team>, status: MatchStatus) {
        box = CopyOnWrite(Storage(id: id, league: league, kickoff: kickoff, teams: teams, status: status))
    }

    package init(from decoder: any Decoder) throws {
        var storage = try Storage(from: decoder)
        if storage.format == .football { storage.format = nil }
        box = CopyOnWrite(storage)
    }

    package func encode(to encoder: any Encoder) throws { try box.value.encode(to: encoder) }

    package var id: MatchID {
        get { box.value.id }
        set { box.value.id = newValue }
    }

    package var league: League {
        get { box.value.league }
        set { box.value.league = newValue }
    }
    package var kickoff: Date {
        get { box.value.kickoff }
        set { box.value.kickoff = newValue }
    }
    package var teams: Sides<Team> {
        get { box.value.teams }
        set { box.value.teams = newValue }
    }
    /// Football's, unless it has been set.
    package var format: MatchFormat {
        get { box.value.format ?? .football }
        set { box.value.format = newValue == .football ? nil : newValue }
    }
    package var status: MatchStatus {
        get { box.value.status }
        set { box.value.status = newValue }
    }
    /// Goals, points or sets, extra time included; nil before the start.
    package var score: Score? {
        get { box.value.score }
        set { box.value.score = newValue }
    }
    package var halfTimeScore: Score? {
        get { box.value.halfTimeScore }
        set { box.value.halfTimeScore = newValue }
    }
    /// The score at the end of normal time, if the provider gives it separately.
    package var normalTimeScore: Score? {
        get { box.value.normalTimeScore }
        set { box.value.normalTimeScore = newValue }
    }
    package var shootout: Score? {
        get { box.value.shootout }
        set { box.value.shootout = newValue }
    }
    package var goals: [Goal] {
        get { box.value.goals }
        set { box.value.goals = newValue }
    }
    package var cards: [Card] {
        get { box.value.cards }
        set { box.value.cards = newValue }
    }
    package var lineups: Sides<Lineup> {
        get { box.value.lineups }
        set { box.value.lineups = newValue }
    }
    package var statistics: [Statistic] {
        get { box.value.statistics }
        set { box.value.statistics = newValue }
    }
    package var stadium: String? {
        get { box.value.stadium }
        set { box.value.stadium = newValue }
    }
    package var referee: String? {
        get { box.value.referee }
        set { box.value.referee = newValue }
    }
    /// The provider's name for the season, where it gives one.
    package var season: String? {
        get { box.value.season }
        set { box.value.season = newValue }
    }
    /// The kick-off that it was first seen with, if that has changed.
    package var movedFrom: Date? {
        get { box.value.movedFrom }
        set { box.value.movedFrom = newValue }
    }
    /// True while it comes from a list that leaves out the line-ups, which need a separate request.
    package var isBrief: Bool? {
        get { box.value.isBrief }
        set { box.value.isBrief = newValue }
    }
    /// False while the hour is to be announced. Only the UTC day of `kickoff` then means anything.
    package var isTimeKnown: Bool {
        get { box.value.isTimeToBeAnnounced != true }
        set { box.value.isTimeToBeAnnounced = newValue ? nil : true }
    }
    /// What the status leaves unsaid. Data from before this field has only the status and the shoot-out to go by.
    package var detail: MatchDetail? {
        get {
            if let detail = box.value.detail { return detail }
            if status == .shootout || shootout != nil { return .penalties }
            return status == .finished(afterExtraTime: true) ? .extraTime : nil
        }
        set { box.value.detail = newValue }
    }
    package var round: Round? {
        get { box.value.round }
        set { box.value.round = newValue }
    }
    /// 1 or 2, in a tie that is played home and away.
    package var leg: Int? {
        get { box.value.leg }
        set { box.value.leg = newValue }
    }
    /// The goals of both legs; only a second leg has it.
    package var aggregate: Score? {
        get { box.value.aggregate }
        set { box.value.aggregate = newValue }
    }
    /// Who won or went through, according to the provider. `winner` uses it only where the scores cannot tell.
    package var declaredWinner: Side? {
        get { box.value.declaredWinner }
        set { box.value.declaredWinner = newValue }
    }
    /// How many video reviews the provider lists. A new one is a reason for a score to fall.
    package var reviews: Int {
        get { box.value.reviews ?? 0 }
        set { box.value.reviews = newValue == 0 ? nil : newValue }
    }

    /// Those whose place on the pitch is known.
    package var shots: [Shot] {
        get { box.value.shots ?? [] }
        set { box.value.shots = newValue.isEmpty ? nil : newValue }
    }

    /// Whether each kick of the shoot-out went in, as the provider lists them. `shootoutKicks` squares it with the score.
    package var kicks: Sides<[Bool]>? {
        get { box.value.kicks }
        set { box.value.kicks = newValue }
    }

    /// The scores of the teams' earlier meetings, newest first, each with this match's home side as `home`.
    package var meetings: [Score] {
        get { box.value.meetings ?? [] }
        set { box.value.meetings = newValue.isEmpty ? nil : newValue }
    }

    /// Set where the provider goes on giving them after kick-off.
    package var closingOdds: ClosingOdds? {
        get { box.value.closingOdds }
        set { box.value.closingOdds = newValue }
    }

    /// The name of the provider that the score came from, where there are several.
    package var source: String? {
        get { box.value.source }
        set { box.value.source = newValue }
    }

    /// Whether the score is known to run behind the play, as a free plan's does.
    package var isDelayed: Bool {
        get { box.value.isDelayed == true }
        set { box.value.isDelayed = newValue ? true : nil }
    }

    /// Nil in football.
    package var scorecard: Scorecard? {
        get { box.value.scorecard?.value }
        set { box.value.scorecard = newValue.map(CopyOnWrite.init) }
    }
}
