import Core
import Kiosk
import Layout
import Sport

/// The celebration: the whole display in the scorer's colour, over the new score.
struct GoalScreen: View {
    let context: Context
    let match: Match
    let event: MatchEvent
    let side: Side
    let score: Score

    /// Nil when there is no goal to show.
    init?(context: Context) {
        guard let goal = context.kiosk.featuredGoal, let (side, score) = goal.event.scoring,
            let match = context.kiosk.match(goal.match)
        else { return nil }
        self.context = context
        self.match = match
        event = goal.event
        self.side = side
        self.score = score
    }

    private var colour: Colour { colour(of: match.teams[side]) }
    private var isLarge: Bool { context.isBroad || shape == .portrait && context.isSpacious }
    private var stripHeight: Double { shape == .portrait ? 480 : context.isSpacious ? 280 : 190 }

    /// The colour runs to the display's edges, past any margin.
    func backdrop(margin: Double) -> Node {
        column {
            spacer().fill(colour)
            box().height(.fixed(stripHeight + margin))
        }
    }

    var body: Node {
        column {
            column {
                let title = words.title(of: event, in: match.sport).uppercased()
                let size = size(of: title)
                text(title, style: bold(size, colour.ink)).centred().height(.fixed(size * 1.1)).moving(.sweep)
                text(scorer, style: bold(context.isSpacious ? 96 : 64, colour.ink)).centred().moving(.sweep)
                if case .old(let seconds) = kiosk.freshnessOnScreen, !kiosk.showsWallFace {
                    text(seconds.map(words.updated(secondsAgo:)) ?? words.outOfDate, style: bold(40, colour.ink))
                        .centred()
                }
                if kiosk.options.demo != nil, !kiosk.showsWallFace {
                    text(words.demo, style: bold(40, colour.ink)).centred().height(80)
                }
            }
            .padding(x: 32).grow()
            (shape == .portrait ? stackedScore : scoreInLine).padding(x: 32).height(.fixed(stripHeight))
        }
    }

    /// The team stands in until the provider names the scorer.
    private var scorer: String { words.scorer(of: event, in: match) ?? words.name(match.teams[side]) }

    private func size(of title: String) -> Double {
        let largest = min(
            context.canvas.width / 2.9, context.canvas.height / (kiosk.freshnessOnScreen.isOld ? 3.2 : 2.7))
        let fitting = 96 * (context.canvas.width - 96) / max(1, context.width(of: title, style: bold(96)))
        return min(largest, fitting).rounded(.down)
    }

    private var scoreInLine: Node {
        let sides = match.sport.sides
        return row(gap: 28) {
            team(sides[0]).align(x: .end)
            figure(sides[0])
            text("–", style: bold(isLarge ? 160 : 96))
            figure(sides[1])
            team(sides[1])
        }
    }

    private var stackedScore: Node {
        column {
            for side in match.sport.sides {
                row(gap: 28) {
                    team(side)
                    figure(side)
                }
                .height(200)
            }
        }
    }

    private func figure(_ of: Side) -> Node {
        text("\(score[of])", style: bold(isLarge ? 160 : 96, of == side ? theme.live : theme.text))
    }

    private func team(_ of: Side) -> Node {
        let team = match.teams[of]
        return row(gap: 24, reversed: edge(of: of, in: match) == .home && shape != .portrait) {
            badge(team, size: isLarge ? 128 : 88)
            name(of: team, size: isLarge ? 64 : 44, colour: of == side ? theme.text : theme.muted)
        }
        .width(.grow)
    }
}

/// The goal screen when it is asked for and nobody has scored.
struct NoGoalScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        Pages(
            single: kiosk.lists.matches.isEmpty
                ? noMatchesMessage : message(kiosk.lists.hasScorecards ? words.nothingToCelebrate : words.noGoals))
    }
}
