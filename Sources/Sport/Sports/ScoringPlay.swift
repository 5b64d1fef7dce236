/// One of a sport's ways of scoring, and how large its news is.
package struct ScoringKind: Sendable {
    package enum News: Sendable {
        case none, banner
        /// It can take the whole screen.
        case takeover
    }

    /// As in the data, the commands' JSON and a hub's topics.
    package let id: String
    package let name: Term
    package let news: News
    /// The rises in a score that are taken for it, least first, unless an earlier kind has them. Empty if it must be named.
    package let points: [Int]

    init(_ id: String, _ name: Term, news: News, points: [Int] = []) {
        self.id = id
        self.name = name
        self.news = news
        self.points = points
    }
}

/// A score, as the provider lists it.
package struct ScoringPlay: Equatable, Codable, Sendable {
    package var side: Side
    /// The id of one of the sport's `scoringKinds`.
    package let kind: String
    package var period: Int?
    /// The match clock, as the sport writes it: `9:44`, `58'`.
    package var clock: String?
    package var player: String?
    /// The provider's account of it, in English.
    package var text: String?
    /// The score that it made, where the provider says.
    package var score: Score?
    /// The provider's, for a latest play, which has little else to tell it from another.
    package var id: String?

    package init(_ kind: String, for side: Side) {
        self.kind = kind
        self.side = side
    }

    var swapped: ScoringPlay {
        var play = self
        play.side = side.opposite
        play.score = score?.swapped
        return play
    }
}

extension Match {
    /// The play that brought a side to its total in a score, once the provider has listed it.
    package func play(_ kind: String, for side: Side, making score: Score) -> ScoringPlay? {
        guard let scorecard else { return nil }
        let listed = (scorecard.plays + [scorecard.lastPlay].compactMap { $0 }).filter {
            $0.kind == kind && $0.side == side
        }
        // An entry can include the kick that follows its score.
        if let play = listed.first(where: { $0.score.map { $0[side] >= score[side] } == true }) { return play }
        // One with no score of its own is this one only if it has just happened.
        guard let now = status.minute, self.score == score, let last = listed.last, last.score == nil,
            let minute = last.clock.flatMap(Minute.init(text:))
        else { return nil }
        return now.regular - minute.regular <= 2 ? last : nil
    }

    /// The last play that could have taken the screen. Nil where the list may be behind the score, and so lack a later one.
    package var lastBigPlay: ScoringPlay? {
        guard let plays = scorecard?.plays, let score else { return nil }
        let listed =
            plays.last?.score
            ?? Score { side in
                plays.filter { $0.side == side }.compactMap { sport.scoringKind($0.kind)?.points.first }.reduce(0, +)
            }
        let smallest = sport.scoringKinds.first { $0.news == .takeover }?.points.first ?? 1
        guard Side.allCases.allSatisfy({ score[$0] - listed[$0] < smallest }) else { return nil }
        return plays.last { sport.scoringKind($0.kind)?.news == .takeover }
    }
}
