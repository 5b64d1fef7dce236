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

    var body: Node {
        column {
            row(gap: 18) {
                status.width(context.isBroad ? 168 : 128)
                measuring(lines).grow()
                if isWide { aside.width(.percent(context.isBroad ? 25 : 20)) }
            }
            .grow()
            if !isWide, let note = note(on: match, style: regular(26)) { note.height(36) }
        }
    }

    private var status: Node {
        column {
            text(
                match.status == .scheduled ? kickoffTime(of: match) : words.status(of: match),
                style: bold(40, colour(of: match.status)))
            if match.status == .scheduled, kiosk.data.posterMatches.contains(match.id) {
                text(words.showingHere, style: bold(26, theme.live))
            } else if match.status == .scheduled, match.movedFrom != nil {
                text(words.moved, style: bold(28, theme.pick))
            }
        }
    }

    private func lines(in area: Size) -> Node {
        let scoreWidth = nameSize * 2
        let room = area.width - scoreWidth - max(nameSize * 6.5, area.width * 0.35)
        let columns = PeriodColumns(context: context, match: match, size: nameSize > 44 ? 40 : 32, room: room)
        return column {
            for side in match.sport.sides {
                row(gap: 14) {
                    badge(match.teams[side], size: min(88, lineHeight - 6).rounded())
                    nameWithMarks(of: side, in: match, size: nameSize).width(.grow)
                    if columns.hasEveryPeriod { columns.figures(of: side) }
                    if let score = match.score {
                        text("\(score[side])", style: bold(nameSize, hasJustScored(match) ? theme.live : nil))
                            .align(x: .end).width(.fixed(scoreWidth - 14))
                    }
                }
                .height(.fixed(lineHeight))
            }
        }
    }

    private var aside: Node {
        let competition = match.scorecard?.competition.map { words.term($0, of: match.sport) }
        let stage = [competition, words.round(of: match)].compactMap { $0 }
        return column {
            if !stage.isEmpty { text(stage.joined(separator: " · "), or: stage[stage.count - 1], style: medium(26)) }
            if let note = note(on: match, style: medium(28)) { note }
        }
        .padding(x: 12)
    }
}
