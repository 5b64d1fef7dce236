import Betting
import Core
import Kiosk
import Layout
import Sport

/// A match before kick-off: a countdown, each team's form, their places, their past meetings and their chances.
struct PreviewScreen: ScreenView {
    private typealias Fact = (title: String, figures: [String], caption: [String])

    let context: Context

    func pages(in area: Size) -> Pages {
        guard let match = kiosk.previewMatch else {
            return inset(area) { _ in Pages(single: message(words.noPreview)) }
        }
        return Pages(single: body(of: match, in: area).does(.openMatch(match.id)))
    }

    func body(of match: Match, in area: Size) -> Node {
        let facts = [places(in: match), meetings(before: match), estimate(of: match)].compactMap { $0 }
        let isPortrait = shape == .portrait
        let isLarge = context.isSpacious
        let cardHeight: Double = isLarge ? (isPortrait ? 220 : 290) : isPortrait ? 144 : 160
        let gap = 2 * wallGap
        let rows = facts.isEmpty ? 0 : isPortrait ? Double(facts.count) : 1
        let below = facts.isEmpty ? 0 : rows * (cardHeight + gap) + gap
        return column {
            MatchBanner(context: context, match: match, size: Size(width: area.width, height: area.height - below)).body
            stack(isPortrait ? .vertical : .horizontal, gap: gap) {
                for fact in facts {
                    column {
                        heading(fact.title).centred()
                        text(fact.figures.joined(separator: " · "), style: bold(isLarge ? 80 : 56)).centred()
                        text(fact.caption.joined(separator: " · "), style: medium(isLarge ? 36 : 28)).centred()
                    }
                    .padding(x: 12).width(.grow).height(.fixed(cardHeight)).fill(theme.card)
                }
            }
            .padding(x: wallMargin).grow()
        }
    }

    private func places(in match: Match) -> Fact? {
        let rows = kiosk.data.liveTables[match.league.id]?.groups.flatMap(\.rows).map(\.standing) ?? []
        let own = Sides { side in rows.first { $0.team.isSame(as: match.teams[side]) } }
        guard match.round?.isKnockout != true, let home = own.home, let away = own.away, home.played + away.played > 0
        else { return nil }
        let (first, second) = match.sport.inOrder(Sides(home: home, away: away))
        let standing =
            match.sport.hasTablePoints
            ? [words.bothPoints(Sides(home: first.points, away: second.points))] : [first, second].map(words.record)
        return (words.inTheTable, [first.rank, second.rank].map(words.ordinal), standing)
    }

    /// The provider's list, or else the results that are known.
    private func meetings(before match: Match) -> Fact? {
        let known = kiosk.data.season.reversed().lazy.filter {
            $0.status.isFinished && $0.side(of: match.teams.home) != nil && $0.side(of: match.teams.away) != nil
        }
        let scores =
            match.meetings.isEmpty
            ? Array(known.filter { $0.retired == nil }.compactMap { $0.withSides(asIn: match).score }.prefix(5))
            : match.meetings
        guard !scores.isEmpty else { return nil }
        let counts = outcomes(of: match).map { winner in "\(scores.count { $0.leader == winner })" }
        return (words.lastMeetings(count: scores.count), counts, names(in: match, between: words.draws))
    }

    private func estimate(of match: Match) -> Fact? {
        let names = names(in: match, between: words.draw)
        guard let given = match.scorecard?.chances else {
            return chances(of: match)?.current.map { (words.whoWins, words.percents($0), names) }
        }
        let percents = outcomes(of: match).map(given.percent(for:))
        return (words.winChances, percents.map(words.chance(percent:)), names)
    }

    /// The winners, in the order in which they are shown, with nil for a draw.
    private func outcomes(of match: Match) -> [Side?] {
        let sides = match.sport.sides
        return match.sport.hasDraws ? [sides[0], nil, sides[1]] : sides
    }

    /// Initials where the names would not fit.
    private func names(in match: Match, between middle: String) -> [String] {
        let room = context.isBroad || shape == .portrait ? 24 : 16
        let teams = words.localized(match.teams)
        let isLong = teams.home.shortName.count + teams.away.shortName.count > room
        let names = Sides { isLong ? teams[$0].initials : teams[$0].shortName.isolated }
        return outcomes(of: match).map { winner in winner.map { names[$0] } ?? middle }
    }
}
