import Core
import Kiosk
import Layout
import Sport

/// One match on the live screen.
struct MatchRow: View {
    let context: Context
    let match: Match
    let height: Double

    /// Picks among ordinary, large and very large by the space that the row has.
    private func sized(_ ordinary: Double, _ large: Double, _ huge: Double) -> Double {
        if shape == .portrait { return height >= 300 && context.isSpacious ? large : ordinary }
        return height >= 270 && shape == .wide ? huge : height >= 170 ? large : ordinary
    }

    var body: Node {
        card(content.padding(x: 24).height(.fixed(height))).border(
            kiosk.data.favourites.follows(match) ? theme.pick : nil, thickness: 3
        ).does(.openMatch(match.id))
    }

    private var content: Node {
        if match.sport.hasScorecard { return ScorecardRow(context: context, match: match, height: height).body }
        return shape == .portrait ? stacked : sideBySide
    }

    private var sideBySide: Node {
        row(gap: 18) {
            status.width(.fixed(112 + extraStatusWidth))
            team(.home, align: .end)
            badge(match.teams.home, size: sized(68, 96, 120))
            middle.width(.fixed(sized(176, 210, 280)))
            badge(match.teams.away, size: sized(68, 96, 120))
            team(.away, align: .start)
            // The same again on this side keeps the score in line with those of the other rows.
            if extraStatusWidth > 0 { box().width(.fixed(extraStatusWidth - 18)) }
        }
    }

    /// For a whole word, such as "Abandoned", where there is usually a minute.
    private var extraStatusWidth: Double { match.score != nil && words.status(of: match).count > 7 ? 36 : 0 }

    private var stacked: Node {
        row(gap: 18) {
            if match.score == nil {
                column {
                    text(kickoffTime(of: match), style: bold(40, theme.muted))
                    if match.status != .scheduled {
                        text(words.status(of: match), style: bold(26, colour(of: match.status)))
                    }
                    for mark in marks { mark }
                }
                .width(120)
            } else {
                status.width(.fixed(120 + extraStatusWidth))
            }
            column {
                for side in Side.allCases {
                    row(gap: 18) {
                        badge(match.teams[side], size: sized(68, 96, 96))
                        team(side, align: .start)
                        if let score = match.score {
                            text(
                                "\(score[side])",
                                style: bold(sized(64, 96, 96), hasJustScored(match) ? theme.live : nil))
                        }
                    }
                    .height(.fixed(min(160, (height - 10) / 2)))
                }
            }
            .width(.grow)
        }
    }

    /// The minute or the result; with no score to show, the status takes the middle and the kick-off goes here.
    private var status: Node {
        guard match.score != nil else {
            return column {
                if match.status != .scheduled, match.isTimeKnown {
                    text(kickoffTime(of: match), style: bold(32, theme.muted))
                }
                for mark in marks { mark }
            }
        }
        return column {
            text(words.status(of: match), style: bold(40, colour(of: match.status)))
            if let shootout = match.shootout {
                text(words.shootout(shootout), or: words.score(shootout), style: medium(26))
            } else if let aggregate = match.aggregate {
                text(words.shortAggregate(aggregate), style: medium(26))
            }
        }
    }

    private var marks: [Node] {
        guard match.status == .scheduled else { return [] }
        let isShown = kiosk.data.posterMatches.contains(match.id)
        let aggregate = match.aggregate.map { [text(words.shortAggregate($0), style: medium(26))] } ?? []
        return (match.movedFrom == nil ? (isShown ? [] : aggregate) : [text(words.moved, style: bold(28, theme.pick))])
            + (isShown ? [text(words.showingHere, style: bold(26, theme.live), lines: 2)] : [])
    }

    private var middle: Node {
        guard let score = match.score else {
            let isToCome = match.status == .scheduled
            if isToCome, !match.isTimeKnown {
                return text(words.timeToBeAnnounced, style: bold(32, theme.muted), lines: 2).centred()
            }
            let label = isToCome ? kickoffTime(of: match) : words.status(of: match)
            return text(label, style: bold(isToCome ? sized(44, 56, 80) : 32, colour(of: match.status))).centred()
        }
        return text(
            words.score(score), style: bold(sized(64, 80, 120), hasJustScored(match) ? theme.ground : theme.text)
        )
        .centred().padding(x: 8).height(.fixed(sized(78, 104, 150)))
        .fill(hasJustScored(match) ? theme.live : theme.raised, radius: Metrics.buttonRadius)
    }

    private func team(_ side: Side, align: Alignment) -> Node {
        let goals = match.goals.filter { $0.side == side }
        let sendingsOff = match.sendingsOff(side)
        return column {
            row(gap: 8, reversed: align == .end) {
                name(of: match.teams[side], size: sized(44, 56, 64))
                if match.leg == 2, match.winner == side { figure(Icon.tick, theme.live, size: 26) }
                for card in sendingsOff.prefix(3) { icon(for: .card(card), size: 26) }
            }
            .align(x: align)
            if !goals.isEmpty {
                text(
                    words.scorers(goals), style: regular(sized(26, 32, 36)),
                    lines: shape == .portrait ? 1 : height >= 270 ? 4 : height >= 124 ? 2 : 1
                ).align(x: align)
            }
        }
        .width(.grow)
    }
}
