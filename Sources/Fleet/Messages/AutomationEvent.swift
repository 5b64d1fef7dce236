import Core
import FoundationEssentials
import Sport

/// A score, a red card or a whistle, for home automation. It is flat and stands alone, and no kiosk reads it.
struct AutomationEvent: Encodable {
    /// Written as `null` when there is none, so that every event has the same fields.
    private struct Nullable: Encodable {
        let text: String?

        func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }
    }

    /// A subscriber that was away for longer does not receive it.
    private static let expiry: UInt32 = 60

    private let event: String
    private let time: Date
    private let match: MatchID
    private let league: String
    private let home: String
    private let away: String
    private let score: Score
    private let side: Nullable
    private let team: Nullable
    private let player: Nullable
    private let minute: Nullable

    init(_ matchEvent: MatchEvent, in match: Match, at time: Date) {
        var side: Side?
        var player: String?
        var minute: Minute?
        var score = match.score
        switch matchEvent {
        case .kickoff:
            event = "kickoff"
        case .fullTime:
            event = "full_time"
        case .scored(let kind, let scoringSide, let newScore):
            event = kind
            side = scoringSide
            player = match.play(kind, for: scoringSide, making: newScore)?.player
            minute = match.status.minute
            score = newScore
        case .leadChange(let leader, let newScore):
            event = "lead_change"
            side = leader
            score = newScore
        case .goalDisallowed(let scoringSide):
            event = "goal_disallowed"
            side = scoringSide
        case .redCard(let card):
            event = "red_card"
            side = card.side
            player = card.player
            minute = card.minute
        case .goal(let scoringSide, let newScore):
            let goal = match.goal(for: scoringSide, making: newScore)
            event = "goal"
            side = scoringSide
            player = goal?.player
            minute = goal?.minute ?? match.status.minute
            score = newScore
        }
        self.time = time
        self.match = match.id
        league = match.league.name
        home = match.teams.home.name
        away = match.teams.away.name
        self.score = score ?? .goalless
        self.side = Nullable(text: side?.rawValue)
        team = Nullable(text: side.map { match.teams[$0].name })
        self.player = Nullable(text: player)
        self.minute = Nullable(text: minute?.description)
    }

    func mqttMessage(in tree: TopicTree) -> MQTTMessage {
        var message = MQTTMessage(
            tree.topic(.events, event), MessageCodec.encode(self), isRetained: false, expiry: Self.expiry)
        message.needsReceipt = true
        return message
    }
}
