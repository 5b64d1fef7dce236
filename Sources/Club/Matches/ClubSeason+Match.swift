import Core
import FoundationEssentials
import Sport

/// The one place where a club's match becomes what a provider would give, and so where names and scores are held back.
extension ClubSeason {
    package enum Audience: Sendable {
        case everybody(PublicNames)
        /// Copies that are stored, and text that needs no scorers.
        case withoutNames
        /// People who are signed in see whole names.
        case members
        /// Those who keep the score see it in any competition. With names, they are not signed in.
        case scorer(PublicNames?)

        package func name(of player: SquadPlayer) -> String? {
            switch self {
            case .everybody(let names), .scorer(let names?): names[player.name]
            case .withoutNames: nil
            case .members, .scorer(nil): player.name.full
            }
        }

        fileprivate var seesHiddenScores: Bool { if case .scorer = self { true } else { false } }
    }

    /// A match that starts further than this from its kick-off is shown when it is played.
    private static let longestDrift: TimeInterval = 6 * .hour

    package func match(_ stored: ClubMatch, for audience: Audience, at now: Date) -> Match {
        let competition = competition(stored.competition) ?? Competition(name: "")
        let play = play(of: stored)
        var match = Match(
            id: MatchID(rawValue: ClubSource.id(of: stored.id)), league: competition.league, kickoff: stored.kickoff,
            teams: Sides { teams[stored.teams[$0]]?.team ?? Team(name: "?") },
            status: stored.callOff?.status ?? play.status(at: now))
        match.format = competition.format
        match.isTimeKnown = stored.isTimeKnown
        match.movedFrom = stored.movedFrom
        match.stadium = stored.place
        match.season = id.description
        if let start = play.start, start <= now,
            !stored.isTimeKnown || abs(start.timeIntervalSince(stored.kickoff)) > Self.longestDrift
        {
            match.kickoff = start
            match.isTimeKnown = true
        }
        guard competition.showsScores || audience.seesHiddenScores else { return match }

        func name(in event: Play.Event) -> String? { event.player.flatMap { players[$0] }.flatMap(audience.name) }
        match.score = play.score
        match.halfTimeScore = play.halfTimeScore
        var running = Score.goalless
        for event in play.goals {
            guard let side = event.action.side else { continue }
            running[side] += 1
            var goal = Goal(side: side, minute: event.minute, player: name(in: event), score: running)
            goal.isNameShortened = true
            match.goals.append(goal)
        }
        for event in play.events {
            guard case .card(let colour, let side) = event.action else { continue }
            var card = Card(side: side, minute: event.minute, player: name(in: event), colour: colour)
            card.isNameShortened = true
            match.cards.append(card)
        }
        return match
    }
}
