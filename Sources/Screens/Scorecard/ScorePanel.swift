import Kiosk
import Layout
import Sport

/// A match as a broadcaster's score panel: a band for each side with its periods and its score, under the clock.
struct ScorePanel: View {
    static let leastHeight: Double = 220

    let context: Context
    let match: Match
    let size: Size
    /// What a touch on a side's band does.
    var link: (Side) -> TargetActions? = { _ in nil }

    private var isLarge: Bool { size.width >= 1400 && size.height >= 390 }
    private var lineHeight: Double { isLarge ? 64 : size.height >= 280 ? 44 : size.height >= 250 ? 40 : 36 }
    /// A low panel has the situation over the bands, in place of the competition.
    private var hasNote: Bool { size.height >= Self.leastHeight }
    private var bandHeight: Double { ((size.height - lineHeight * (hasNote ? 2 : 1) - 4) / 2).rounded(.down) }
    private var isTall: Bool { isLarge && bandHeight >= 130 }
    private var nameSize: Double { isTall ? 80 : size.width >= 800 ? 48 : 40 }
    private var scoreSize: Double { isTall ? 120 : bandHeight >= 96 && size.width >= 800 ? 80 : 64 }
    private var scoreWidth: Double { isTall ? 260 : size.width >= 800 ? 160 : 128 }

    var body: Node {
        let room = size.width - scoreWidth - max(nameSize * 6.4, size.width * 0.3)
        let columns = PeriodColumns(
            context: context, match: match, size: isTall ? 64 : size.width >= 800 ? 40 : 32, room: room)
        let kits = kits(of: match)
        return column {
            header(over: columns).height(.fixed(lineHeight))
            column(gap: 4) { for side in match.sport.sides { band(side, kit: kits[side], columns: columns) } }
                .border(kiosk.data.favourites.follows(match) ? theme.pick : nil, thickness: 4)
            if hasNote { (note(on: match, style: medium(isLarge ? 44 : 32)) ?? box()).height(.fixed(lineHeight)) }
        }
        .align(y: .start).height(.fixed(size.height))
    }

    private func header(over columns: PeriodColumns) -> Node {
        let style = bold(isLarge ? 40 : 28, theme.muted)
        let setting = words.setting(of: match).uppercased()
        let shorter = [words.translated(match.league.name), words.round(of: match)].compactMap { $0?.uppercased() }
        let title = text(setting, or: shorter.joined(separator: " · "), shorter[0], style: style)
        return row {
            (hasNote ? title : situation(in: match, style: style) ?? title).width(.grow)
            columns.headings.padding(x: 8)
            text(
                timeOrStatus(of: match),
                style: bold(isLarge ? 56 : lineHeight >= 40 ? 36 : 28, colour(of: match.status))
            )
            .centred().width(.fixed(scoreWidth))
        }
    }

    private func band(_ side: Side, kit: Colour, columns: PeriodColumns) -> Node {
        row {
            layers {
                wash(match.teams[side].isPlaceholder == true ? theme.raised : kit, from: .home)
                row(gap: 20) {
                    if size.width >= 1100 { badge(match.teams[side], size: min(140, bandHeight - 12), isRinged: true) }
                    nameWithMarks(of: side, in: match, size: nameSize).width(.grow)
                }
                .padding(x: 20)
            }
            .grow()
            columns.figures(of: side).padding(x: 8)
            score(of: side).width(.fixed(scoreWidth)).height(.grow)
        }
        .height(.fixed(bandHeight)).fill(theme.card).withPayload(link(side))
    }

    /// White while the match is in play, and green just after a score that was news.
    private func score(of side: Side) -> Node {
        let fill = hasJustScored(match) ? theme.live : match.status.isInPlay ? theme.text : nil
        return text(match.score.map { "\($0[side])" } ?? "–", style: bold(scoreSize, fill == nil ? nil : theme.ground))
            .centred().fill(fill ?? theme.raised).moving(.roll(key: match.id.rawValue + side.rawValue))
    }
}
