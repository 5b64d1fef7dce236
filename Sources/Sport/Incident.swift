import Core
import FoundationEssentials

package struct Goal: Equatable, Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case goal, penalty
        case ownGoal = "own_goal"
    }

    /// The side that the goal counts for.
    package let side: Side
    package let minute: Minute?
    package let player: String?
    package var assist: String?
    package let kind: Kind
    /// The score that this goal made.
    package let score: Score
    /// True where `player` is as short as it may be, since what is left tells two children apart.
    package var isNameShortened: Bool?

    /// The scorer, for where there is little room.
    package var shortName: String? { isNameShortened == true ? player : player?.surname }

    package init(side: Side, minute: Minute?, player: String?, assist: String? = nil, kind: Kind = .goal, score: Score)
    {
        self.side = side
        self.minute = minute
        self.player = player
        self.assist = assist
        self.kind = kind
        self.score = score
    }
}

package struct Card: Equatable, Codable, Sendable {
    package enum Colour: String, Codable, Sendable {
        case yellow, red
    }

    package let side: Side
    package let minute: Minute?
    package let player: String?
    package let colour: Colour
    /// These two are as a goal's.
    package var isNameShortened: Bool?

    package var shortName: String? { isNameShortened == true ? player : player?.surname }

    package init(side: Side, minute: Minute?, player: String?, colour: Colour) {
        self.side = side
        self.minute = minute
        self.player = player
        self.colour = colour
    }
}

/// A goal or a card, for lists that hold both.
package enum Incident: Equatable, Sendable {
    case goal(Goal)
    case card(Card)

    package var side: Side {
        switch self {
        case .goal(let goal): goal.side
        case .card(let card): card.side
        }
    }

    package var minute: Minute? {
        switch self {
        case .goal(let goal): goal.minute
        case .card(let card): card.minute
        }
    }

    package var shortName: String? {
        switch self {
        case .goal(let goal): goal.shortName
        case .card(let card): card.shortName
        }
    }

    /// Goals and red cards, which change a match.
    package var isMajor: Bool {
        if case .card(let card) = self { card.colour == .red } else { true }
    }
}

extension Match {
    /// Goals and cards in the order of play; those with no minute come last.
    package var incidents: [Incident] {
        let last = Minute(.max)
        return (goals.map(Incident.goal) + cards.map(Incident.card)).sorted {
            ($0.minute ?? last) < ($1.minute ?? last)
        }
    }

    /// Roughly how many real minutes ago a minute of this match was played.
    fileprivate func minutes(since minute: Minute?, at now: Date) -> Int {
        minutesSinceKickoff(at: now) - (minute.map(format.minutesSinceKickoff(at:)) ?? 0)
    }

    /// By the match clock while it runs, since matches often start late.
    private func minutesSinceKickoff(at now: Date) -> Int {
        if let minute = status.minute { return format.minutesSinceKickoff(at: minute) }
        // With the clock stopped, guess late enough to come after any stoppage time.
        if status == .halfTime { return format.halfTime + 10 }
        let earliestEnd = format.endOfNormalTime + format.halfTimeBreak + 20
        return max(Int(now.timeIntervalSince(kickoff) / .minute), earliestEnd)
    }
}

extension [Match] {
    /// The goals and red cards of all these matches, newest first.
    package func latestIncidents(limit: Int, at now: Date) -> [(match: Match, incident: Incident)] {
        flatMap { match in
            match.incidents.filter(\.isMajor).reversed().map {
                (age: match.minutes(since: $0.minute, at: now), entry: (match, $0))
            }
        }
        .sorted { $0.age < $1.age }
        .prefix(limit)
        .map(\.entry)
    }
}
