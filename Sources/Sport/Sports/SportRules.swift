import Core
import FoundationEssentials

/// All that is particular to one sport: its periods, its clock, its words, its news, its table and its bets.
///
///     match.sport.status(of: match)?.english  // "Q4 2:41"
///
/// The defaults are those of a North American team sport.
package protocol SportRules: AnyObject, Sendable {
    /// As in the commands' JSON and a hub's topics.
    var id: String { get }
    var name: Term { get }
    /// What the ids of its leagues begin with, before a slash.
    var leaguePrefix: String { get }
    /// Those that can be chosen by name.
    var leagues: [NamedLeague] { get }

    // MARK: Matches

    /// Whether its matches are told by a `Scorecard`, and not by goals and cards.
    var hasScorecard: Bool { get }
    var putsVisitorsFirst: Bool { get }
    /// Whether the same two can meet again within hours, so that only an id tells their matches apart.
    var repeatsFixtures: Bool { get }
    /// Whether its knockout rounds are single matches or ties of two legs, which make a bracket.
    var hasCups: Bool { get }
    /// Whether a league has a fixed list of who plays in it.
    var hasFixedTeams: Bool { get }
    /// Whether the score is the periods won, and not the sum of the periods' scores.
    var countsPeriodsWon: Bool { get }
    /// What a match with a scorecard can show besides its summary.
    var sections: [MatchSection] { get }
    var timing: Timing { get }

    // MARK: Words

    /// What the start of a match is called.
    var start: Term { get }
    /// What a total counts, after a figure: `%1 points`.
    var unit: Term { get }
    /// The names that its data carries in English: statistics, most informative first, leaders' categories and competitions.
    var terms: [Term] { get }
    /// `Q4`, `OT`, `Set 3`
    func name(ofPeriod period: Int, in match: Match) -> Term
    /// What stands over a period's column. Periods are numbered from 1.
    func heading(ofPeriod period: Int, in match: Match) -> Term
    /// Nil where the status's usual name will do.
    func status(of match: Match) -> Term?
    /// How the play stands between two scores.
    func describe(_ situation: Situation, in match: Match) -> Term?

    // MARK: News

    var scoringKinds: [ScoringKind] { get }
    /// What a rise in a side's score between two polls must have been, where the provider has not said.
    func scoringKind(of side: Side, from old: Match, to new: Match) -> ScoringKind?
    /// Whether a match in play is near its end, so that a change of lead is news.
    func isLate(_ match: Match) -> Bool
    /// The largest lead that makes a late match a close finish.
    var closeMargin: Int { get }

    // MARK: Tables and bets

    /// The one that ranks the teams is last. Empty for football's own, and where there is no table.
    var tableColumns: [StandingsColumn] { get }
    /// Whether a draw is an outcome to expect, and to bet on.
    var hasDraws: Bool { get }
    func settlement(of match: Match, on subject: BetSubject) -> Settlement
}

extension SportRules {
    package var hasScorecard: Bool { true }
    package var putsVisitorsFirst: Bool { true }
    package var repeatsFixtures: Bool { true }
    package var hasCups: Bool { false }
    package var sections: [MatchSection] { [.scoring, .leaders, .statistics] }
    package var hasFixedTeams: Bool { true }
    package var countsPeriodsWon: Bool { false }
    package var hasDraws: Bool { false }
    package var unit: Term { .points }

    package func heading(ofPeriod period: Int, in match: Match) -> Term {
        match.scorecard?.overtimeName(ofPeriod: period) ?? Term(figure: period)
    }

    package func name(ofPeriod period: Int, in match: Match) -> Term {
        match.scorecard?.overtimeName(ofPeriod: period) ?? Term.quarter.with(period)
    }

    package func status(of match: Match) -> Term? { match.countdownStatus }
    package func describe(_ situation: Situation, in match: Match) -> Term? { nil }
    package func scoringKind(of side: Side, from old: Match, to new: Match) -> ScoringKind? {
        scoringKind(worth: new.rise(of: side, since: old))
    }

    package func isLate(_ match: Match) -> Bool { match.scorecard?.isInLast(5 * .minute) == true }
    package func settlement(of match: Match, on subject: BetSubject) -> Settlement { match.settlementWithOvertime }

    /// The two sides, in the order in which they are shown.
    package var sides: [Side] { putsVisitorsFirst ? [.away, .home] : [.home, .away] }

    /// Whether its table has `tableColumns` in place of football's.
    package var hasOwnColumns: Bool { !tableColumns.isEmpty }

    /// Whether its table is ranked by points, and not by the share of matches won.
    package var hasTablePoints: Bool { tableColumns.last.map { $0.id == StandingsColumn.points.id } ?? true }

    package func inOrder<Value>(_ values: Sides<Value>) -> (first: Value, second: Value) {
        putsVisitorsFirst ? (values.away, values.home) : (values.home, values.away)
    }

    package func scoringKind(_ id: String?) -> ScoringKind? { scoringKinds.first { $0.id == id } }

    /// The way of scoring that a rise in one side's score most likely was.
    package func scoringKind(worth points: Int) -> ScoringKind? { scoringKinds.first { $0.points.contains(points) } }

    /// One of `terms`, from the English that the data carries.
    package func term(_ english: String) -> Term? { terms.first { $0.english == english } }
}

package enum MatchSection: Sendable {
    case scoring, leaders, cards, statistics
}

/// How long things take in a sport, by the clock on the wall.
package struct Timing: Sendable {
    /// From the start to the end, with the usual breaks.
    package var usualLength: TimeInterval
    /// How long after its start time "in play" is still plausible.
    package var longestPlay: TimeInterval = Match.longestPlay
    /// How long after its start time "not started" is still plausible.
    package var longestLateStart: TimeInterval = 2 * .hour
    /// How long nothing in a scorecard may change while play is going on.
    package var longestStill: TimeInterval = 20 * .minute
    /// Whether the match clock never stops in play, so that it can be run on between polls.
    package var clockRunsOn: Bool = false
}

/// A column of a sport's table.
package struct StandingsColumn: Sendable {
    /// As in a row's `figures` and the commands' JSON.
    package let id: String
    package let heading: Term

    init(_ id: String, _ heading: Term) {
        self.id = id
        self.heading = heading
    }

    static let played = StandingsColumn("played", Term(en: "P", it: "G", es: "PJ", de: "SP", fr: "J"))
    static let wins = StandingsColumn("wins", Term(en: "W", it: "V", es: "G", de: "S", fr: "V"))
    static let losses = StandingsColumn("losses", Term(en: "L", it: "P", es: "P", de: "N", fr: "D"))
    static let winShare = StandingsColumn("win_share", Term(en: "PCT", it: "%", es: "PCT", de: "%", fr: "%"))
    static let gamesBehind = StandingsColumn("games_behind", Term(en: "GB", it: "GB", es: "DIF", de: "GB", fr: "RET"))
    static let streak = StandingsColumn("streak", Term(en: "STRK", it: "SER", es: "RCH", de: "SER", fr: "SÉR"))
    static let points = StandingsColumn(
        "points", Term(en: "PTS", it: "PT", es: "PTS", de: "PKT", fr: "PTS"))
}
