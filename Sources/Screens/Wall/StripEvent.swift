import Ingest
import Kiosk
import Layout
import Sport

/// The strip's latest goal, red card or whistle. It is lit while it is being announced.
struct StripEvent: View {
    let context: Context
    private let event: MatchEvent
    private let match: Match

    /// Nil while nothing has happened today. A goal or a card is news only while its match is in play.
    init?(context: Context) {
        let kiosk = context.kiosk
        self.context = context
        if let alert = kiosk.banner ?? kiosk.recentAlerts.last, let match = kiosk.match(alert.match),
            kiosk.banner != nil || match.status.isInPlay || alert.event == .fullTime
        {
            event = alert.event
            self.match = match
        } else if let (match, incident) = kiosk.lists.latest.first(where: \.match.status.isInPlay) {
            event =
                switch incident {
                case .goal(let goal): .goal(goal.side, score: goal.score)
                case .card(let card): .redCard(card)
                }
            self.match = match
        } else if let match = kiosk.lists.latest.first?.match, match.status.isFinished {
            event = .fullTime
            self.match = match
        } else {
            return nil
        }
    }

    var body: Node {
        let isLit = kiosk.banner != nil
        let accent = colour(of: event)
        let title = words.title(of: event, in: match.sport).uppercased()
        return measuring { area in
            guard area.width < (context.isSpacious ? 900 : 680) else {
                let size: Double = context.isSpacious ? 40 : 32
                return row(gap: 24) {
                    text(title, style: bold(size, theme.ground)).centred().padding(x: 28).height(.grow).fill(accent)
                    if let who { text(who, style: bold(size, isLit ? theme.ground : nil)) }
                    fixture(match, style: bold(size, isLit ? theme.ground : theme.muted))
                }
            }
            return column {
                row(gap: 12) {
                    text(title, style: bold(context.isSpacious ? 32 : 28, isLit ? theme.ground : accent))
                    if let who { text(who, style: bold(context.isSpacious ? 32 : 28, isLit ? theme.ground : nil)) }
                }
                fixture(match, style: bold(28, isLit ? theme.ground : theme.muted))
            }
            .padding(x: 20)
        }
        .fill(isLit ? accent : nil)
    }

    /// The team stands in until the provider names the player.
    private var who: String? {
        func named(_ incident: Incident) -> String { "\(words.player(in: incident)) \(words.minute(incident.minute))" }
        let teams = words.localized(match.teams)
        switch event {
        case .goal(let side, _), .scored(_, let side, _), .leadChange(let side, _):
            return words.scorer(of: event, in: match) ?? teams[side].shortName
        case .redCard(let card): return card.player == nil ? teams[card.side].shortName : named(.card(card))
        case .goalDisallowed(let side): return teams[side].shortName
        case .fullTime: return words.decider(of: match)
        case .kickoff: return nil
        }
    }
}
