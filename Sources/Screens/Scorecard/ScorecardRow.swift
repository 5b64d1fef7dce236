import Kiosk
import Layout
import Sport

/// A match with a scorecard in a list among the controls: its status, and a line for each side.
struct ScorecardRow: View {
    let context: Context
    let match: Match
    let height: Double

    private var isWide: Bool { shape != .portrait }
    private var lineHeight: Double { min(110, (height - (isWide ? 4 : 44)) / 2) }
    private var nameSize: Double { lineHeight >= 80 ? 56 : lineHeight >= 51 ? 44 : 36 }

    private var statusWidth: Double { context.isBroad ? 168 : 128 }
    private var scoreWidth: Double { nameSize * 2 }

    var body: Node {
        measuring { area in
            let asideWidth = isWide ? area.width * (context.isBroad ? 0.25 : 0.2) : 0
            let left = area.width - statusWidth - asideWidth - 36
            let room = left - scoreWidth - max(nameSize * 6.5, left * 0.35)
            let columns = PeriodColumns(context: context, match: match, size: nameSize > 44 ? 40 : 32, room: room)
            return column {
                row(gap: 18) {
                    status.width(.fixed(statusWidth))
                    lines(with: columns.hasEveryPeriod ? columns : nil).grow()
                    if isWide { aside(hasColumns: columns.hasEveryPeriod).width(.fixed(asideWidth)) }
                }
                .grow()
                if !isWide, let remark = remark(hasColumns: columns.hasEveryPeriod) { remark.height(36) }
            }
            .grow()
        }
    }

    private var status: Node {
        column {
            text(
                timeOrStatus(of: match),
                style: bold(40, colour(of: match.status)))
            if match.status == .scheduled, kiosk.data.posterMatches.contains(match.id) {
                text(words.showingHere, style: bold(26, theme.live))
            } else if match.status == .scheduled, match.movedFrom != nil {
                text(words.moved, style: bold(28, theme.pick))
            }
        }
    }

    private func lines(with columns: PeriodColumns?) -> Node {
        column {
            for side in match.sport.sides {
                row(gap: 14) {
                    badge(match.teams[side], size: min(88, lineHeight - 6).rounded())
                    nameWithMarks(of: side, in: match, size: nameSize).width(.grow)
                    if let columns { columns.figures(of: side) }
                    if let score = match.score {
                        text("\(score[side])", style: bold(nameSize, hasJustScored(match) ? theme.live : nil))
                            .align(x: .end).width(.fixed(scoreWidth - 14))
                    }
                }
                .height(.fixed(lineHeight))
            }
        }
    }

    private func aside(hasColumns: Bool) -> Node {
        let competition = match.scorecard?.competition.map { words.term($0, of: match.sport) }
        let stage = [competition, words.round(of: match)].compactMap { $0 }
        return column {
            if !stage.isEmpty { text(stage.joined(separator: " · "), or: stage[stage.count - 1], style: medium(26)) }
            if let remark = remark(hasColumns: hasColumns, lines: stage.isEmpty ? 2 : 1) { remark }
        }
        .padding(x: 12)
    }

    /// Where the score is the periods won, their own scores matter more than any note.
    private func remark(hasColumns: Bool, lines: Int = 1) -> Node? {
        let style = medium(isWide ? 28 : 26)
        guard !hasColumns, match.sport.countsPeriodsWon, let periods = words.periods(of: match) else {
            return note(on: match, style: style, lines: lines)
        }
        return text(periods, style: style, lines: lines)
    }
}
