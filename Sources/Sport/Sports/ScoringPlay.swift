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
    /// The rises in a score that are taken for it when the provider has not said. Empty if it must say.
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
}
