import Betting
import FoundationEssentials
import Sport

extension Wording {
    /// `2–1`
    package func tightScore(_ score: Score) -> String { "\(score.home)–\(score.away)" }
    package func matchesInPlay(_ count: Int) -> String { templates.inPlay(count: count) }
    package func ordinal(_ number: Int) -> String { templates.ordinal(number) }
    package func bothPoints(_ points: Sides<Int>) -> String { templates.pointsOfBoth(points.home, points.away) }
    package func lastMeetings(count: Int) -> String { templates.lastMeetings(count: count) }
    package func either(_ first: String, or second: String) -> String { templates.either(first, or: second) }
    package func winTheCup(_ team: String) -> String { templates.winTheCup(team) }
    package func name(ofShot outcome: Shot.Outcome) -> String { templates.name(ofShot: outcome) }
    package func name(_ round: Round) -> String {
        if case .other(let stage) = round { translated(stage) } else { templates.name(round) }
    }
    package func name(ofLeg leg: Int) -> String { templates.name(ofLeg: leg) }

    /// Home, draw and away. Nothing is certain until the whistle, so none is 0 or 100.
    package func percents(_ chances: WinChances) -> [String] {
        chances.percents.map(chance(percent:))
    }
}
