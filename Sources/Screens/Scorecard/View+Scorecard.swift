import Layout
import Sport

/// The small parts that show how a match with a scorecard stands.
extension View {
    /// The edge of a wide picture that a side is on, with `.home` for the left.
    func edge(of side: Side, in match: Match) -> Side { match.sport.putsVisitorsFirst ? side.opposite : side }

    /// A name with its seed, and marks for having the ball, for red cards and for having won.
    func nameWithMarks(of side: Side, in match: Match, size: Double) -> Node {
        let hasBall = match.status.isInPlay && match.scorecard?.situation?.possession == side
        return row(gap: 12) {
            wallName(of: match.teams[side], size: size)
            if let seed = match.scorecard?.seeds[side] { text("(\(seed))", style: bold(28)) }
            if hasBall { box().square((size * 0.36).rounded()).fill(theme.pick, radius: size) }
            for card in match.sendingsOff(side).prefix(2) { icon(for: .card(card), size: 28) }
            if match.winner == side { figure(Icon.tick, theme.text, size: 26) }
        }
    }

    /// How the play stands, with the bases drawn; nil where there is nothing to add to the status.
    func situation(in match: Match, style: TextStyle, lines: Int = 1) -> Node? {
        words.situation(in: match).map { words in
            row(gap: 12) {
                if let bases = match.scorecard?.situation?.bases { diamond(bases, size: style.size * 1.2) }
                text(words, style: style, lines: lines)
            }
        }
    }

    /// The situation, or else what is most worth knowing: the last score that was news, or a leader.
    func note(on match: Match, style: TextStyle, lines: Int = 1) -> Node? {
        if let situation = situation(in: match, style: style, lines: lines) { return situation }
        let sport = match.sport
        let play = match.lastBigPlay.flatMap { $0.player == nil ? nil : $0 }
        let leaders = match.scorecard?.leaders ?? []
        let best = leaders.filter { $0.category == leaders[0].category }.max {
            $0.number ?? 0 < $1.number ?? 0
        }
        let notes = [
            match.shootout.map(words.shootout), match.aggregate.map(words.shortAggregate),
            match.goals.last.map { "\(words.name(Goal.Kind.goal)): \(words.scorers([$0]))" },
            play.map {
                "\(words.name(ofKind: $0.kind, in: sport)): \($0.player?.surname ?? "") \(words.time(of: $0, in: match))"
            },
            best.map { words.describe($0, in: sport) }, match.stadium,
        ]
        return notes.lazy.compactMap { $0 }.first.map { text($0, style: style, lines: lines) }
    }

    /// First base is on the right. One with a runner is filled, and an empty one is an outline.
    private func diamond(_ bases: [Bool], size: Double) -> Node {
        let corners = [(0.5, 0.0), (1, 0.5), (0.5, 1), (0, 0.5)]
        let base = size * 0.56
        let places = [(1.2 * base, size - base), (0.6 * base, size - 1.6 * base), (0, size - base)]
        return layers {
            for (hasRunner, place) in zip(bases, places) {
                figure(
                    hasRunner
                        ? .solid(corners.map { Point(x: $0, y: $1) })
                        : Icon.strokes(
                            [(corners + corners.prefix(1)).map { (0.1 + 0.8 * $0, 0.1 + 0.8 * $1) }], thickness: 0.1),
                    hasRunner ? theme.pick : theme.muted, size: base
                )
                .placed(x: place.0, y: place.1)
            }
        }
        .width(.fixed(2.2 * base)).height(.fixed(size))
    }
}
