import Kiosk
import Layout
import Sport

/// One match in its teams' colours, in type as large as its size allows.
struct ScoreRow: View {
    private struct Sizes {
        let name: Double
        let score: Double
        let status: Double
        let statusWidth: Double
    }

    let context: Context
    let match: Match
    let size: Size

    /// Whether each team has a band of its own, in a row that is tall and narrow.
    private var isStacked: Bool { size.width < 1400 && size.height >= max(200, size.width / 5) }
    /// Whether each crest stands over its name.
    private var isTall: Bool { size.width >= 1400 && size.height >= 330 }

    private var sizes: Sizes {
        switch (size.width, size.height) {
        case (1400..., 330...): Sizes(name: 80, score: 160, status: 64, statusWidth: 200)
        case (1400..., 150...), (900..., 300...): Sizes(name: 64, score: 120, status: 56, statusWidth: 190)
        case (800..., 76...), (_, 200...): Sizes(name: 48, score: 64, status: 40, statusWidth: 132)
        default: Sizes(name: 36, score: 48, status: 32, statusWidth: 124)
        }
    }

    var body: Node {
        let sides = match.sport.sides
        let colours = kits(of: match)
        // A place that is still open has no colours.
        let kits = Sides { match.teams[$0].isPlaceholder == true ? theme.raised : colours[$0] }
        return row {
            if isStacked {
                column { for side in sides { band(side, kit: kits[side]).grow() } }.grow()
            } else {
                team(sides[0], kit: kits[sides[0]]).grow()
                scoreBox(words.tightScore(of: match)).width(
                    .fixed(sizes.score * (match.sport.hasScorecard && match.score != nil ? 3.4 : 2.45))
                ).height(.grow)
                team(sides[1], kit: kits[sides[1]]).grow()
            }
            status.width(.fixed(sizes.statusWidth)).height(.grow).fill(theme.strip)
        }
        .height(.fixed(size.height)).border(kiosk.data.favourites.follows(match) ? theme.pick : nil, thickness: 4)
        .moving(.slide(key: match.id.rawValue))
    }

    private func team(_ side: Side, kit: Colour) -> Node {
        let edge = edge(of: side, in: match)
        let align: Alignment = isTall ? .centre : edge == .home ? .end : .start
        let crest = isTall ? min(280, size.height * 0.4) : size.width >= 1100 ? min(size.height * 0.7, 120) : 0
        return layers {
            wash(kit, from: edge, reach: isTall ? 100 : 80)
            stack(isTall ? .vertical : .horizontal, gap: isTall ? 8 : 20, reversed: !isTall && edge == .away) {
                if crest >= 60 { row { badge(match.teams[side], size: crest.rounded(), isRinged: true) }.centred() }
                labels(side, align: align, showsScorers: size.height >= 150 && size.width >= 1100).width(.grow)
            }
            .padding(x: size.width < 800 ? 10 : 18)
        }
    }

    private func band(_ side: Side, kit: Colour) -> Node {
        row {
            layers {
                wash(kit, from: .home, reach: 80)
                row(gap: 20) {
                    badge(
                        match.teams[side], size: min(140, size.height * 0.34, size.width / 7).rounded(), isRinged: true)
                    labels(side, align: .start, showsScorers: size.height >= 260).width(.grow)
                }
                .padding(x: 18)
            }
            .grow()
            if let score = match.score {
                scoreBox("\(score[side])", key: side.rawValue).width(
                    .fixed(sizes.score * (score[side] > 99 || score[side.opposite] > 99 ? 2 : 1.5))
                ).height(.grow)
            }
        }
    }

    /// With neither team known, the competition and the round say more.
    private func name(_ side: Side) -> Node {
        guard let round = match.round, Side.allCases.allSatisfy({ match.teams[$0].isPlaceholder == true }) else {
            return wallName(of: match.teams[side], size: sizes.name)
        }
        return text(side == .home ? words.translated(match.league.name) : words.name(round), style: bold(sizes.name))
    }

    private func labels(_ side: Side, align: Alignment, showsScorers: Bool) -> Node {
        let goals = match.goals.filter { $0.side == side }
        return column {
            row(gap: 10, reversed: align == .end) {
                name(side)
                if let seed = match.scorecard?.seeds[side] { text("(\(seed))", style: bold(28)) }
                if match.leg == 2 || match.retired != nil || match.score == nil, match.winner == side {
                    figure(Icon.tick, theme.text, size: 30)
                }
                for card in match.sendingsOff(side).prefix(2) { icon(for: .card(card), size: 30) }
            }
            .align(x: align)
            if showsScorers, !goals.isEmpty {
                text(words.scorers(goals), style: medium(sizes.name > 48 ? 36 : 28, theme.text), lines: isTall ? 2 : 1)
                    .align(x: align)
            }
        }
    }

    /// White while the match is in play, and green just after a goal.
    private func scoreBox(_ score: String?, key: String = "") -> Node {
        guard let score else {
            return text(
                timeOrStatus(of: match), style: bold(match.status == .scheduled ? sizes.name : 32, colourWithoutScore)
            )
            .centred().padding(x: 4).fill(theme.raised)
        }
        let fill = hasJustScored(match) ? theme.live : match.status.isInPlay ? theme.text : nil
        return text(score, style: bold(sizes.score, fill == nil ? nil : theme.ground)).centred().padding(x: 6)
            .fill(fill ?? theme.raised).moving(.roll(key: match.id.rawValue + key))
    }

    private var colourWithoutScore: Colour? { match.status == .scheduled ? nil : colour(of: match.status) }

    private var status: Node {
        column {
            // With room for one line, the shoot-out says more than the status.
            let hasTwoLines = size.height >= 76
            if let shootout = match.shootout, !hasTwoLines {
                text("(\(words.tightScore(shootout)))", style: bold(sizes.status, colour(of: match.status))).centred()
            } else if match.score != nil {
                text(words.status(of: match), style: bold(sizes.status, colour(of: match.status))).centred()
            } else if isStacked {
                text(timeOrStatus(of: match), style: bold(sizes.status, colourWithoutScore)).centred()
            }
            if let note, hasTwoLines || match.score == nil {
                text(note.text, style: bold(28, note.colour), lines: match.score == nil ? 2 : 1).centred()
            }
        }
        .padding(x: 2)
    }

    private var note: Note? {
        if hasJustScored(match) {
            let title =
                recentBigScore(in: match).map { words.title(of: $0, in: match.sport) } ?? words.name(Goal.Kind.goal)
            return (title.uppercased(), theme.live)
        }
        if let shootout = match.shootout { return ("(\(words.tightScore(shootout)))", theme.muted) }
        if match.status == .scheduled, match.movedFrom != nil { return (words.moved, theme.pick) }
        if match.status == .scheduled, kiosk.data.posterMatches.contains(match.id) {
            return (words.showingHere, theme.live)
        }
        return match.aggregate.map { (words.shortAggregate($0), theme.muted) }
    }
}
