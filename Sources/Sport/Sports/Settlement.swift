import Core

/// What a bet is on.
package enum BetSubject: Sendable {
    case winner
    /// A total or a handicap.
    case points
}

/// Why a bet is left open although its match has stopped. The raw values are stored.
package enum DisputedRule: String, Sendable {
    /// Some houses void the bet, and others pay on the player who goes through.
    case retirement
    /// Houses wait for the rest of the match for different lengths of time.
    case suspension
    /// Some houses void a total in a shortened match even when it was already passed.
    case shortenedMatch = "shortened_match"
}

/// The score that settles a bet, by its sport's usual rules.
package enum Settlement: Equatable, Sendable {
    case toCome
    case running(Score)
    case over(Score)
    /// Too little was played, and the score is as far as it got.
    case cutShort(Score)
    /// House rules differ on whatever this score has not decided already.
    case disputed(DisputedRule, Score?)
    case unknown

    init(_ normalTime: NormalTime) {
        switch normalTime {
        case .toCome: self = .toCome
        case .running(let score): self = .running(score)
        case .over(let score): self = .over(score)
        case .unknown: self = .unknown
        }
    }
}

extension Match {
    /// Overtime counts, and a match that is abandoned stands only with five minutes or less to play.
    var settlementWithOvertime: Settlement {
        settlement { card in
            status.isFinished ? card.period == 0 || card.period >= card.regulation : card.isInLast(5 * .minute)
        }
    }

    /// The whole score. `isEnough` says whether bets stand on a match that has ended where its scorecard has got to.
    func settlement(isEnough: (Scorecard) -> Bool) -> Settlement {
        if [.scheduled, .postponed, .cancelled].contains(status) { return .toCome }
        guard let score, status != .unknown else { return .unknown }
        if status.isInPlay { return .running(score) }
        guard status.isFinished || detail == .abandoned else { return .disputed(.suspension, score) }
        return scorecard.map(isEnough) == false ? .cutShort(score) : .over(score)
    }
}
