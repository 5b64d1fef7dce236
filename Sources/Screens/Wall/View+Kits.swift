import Layout
import Sport

/// The teams' colours, made to work on the theme.
extension View {
    /// Two colours that are nearer than this cannot be told apart from across a room.
    private static var leastDistance: Double { 0.75 }

    /// A team's colour as it shows on a card. A team in the card's own black or white takes its second.
    func kit(of team: Team) -> Colour {
        let first = colour(of: team)
        let isLost = first.isGrey && first.contrast(with: theme.card) < 1.5
        return visible(isLost ? team.secondColour.map { Colour($0) } ?? first : first)
    }

    /// Where the two are alike, the away side takes its second colour, or else one that is not.
    func kits(of match: Match) -> Sides<Colour> {
        let home = kit(of: match.teams.home)
        let away = match.teams.away
        let choices = [kit(of: away)] + [away.secondColour].compactMap { $0.map { Colour($0) } } + theme.clubColours
        let distinct = choices.lazy.map(visible).first { $0.distance(to: home) >= Self.leastDistance }
        return Sides(home: home, away: distinct ?? theme.text)
    }

    /// A kit's colour from one edge, fading into the card's. `theme.text` reads on all of it.
    func wash(_ kit: Colour, from side: Side, reach percent: Double = 100) -> Node {
        let tint = kit.moved(towards: theme.card) { $0.contrast(with: theme.text) >= 4.6 }
        let colours = side == .home ? (tint, theme.card) : (theme.card, tint)
        return layers { gradient(left: colours.0, right: colours.1).width(.percent(percent)) }
            .align(x: side == .home ? .start : .end).fill(percent < 100 ? theme.card : nil)
    }

    /// The context for parts that draw each side in a colour, with this match's kits as those.
    func context(dressedFor match: Match) -> Context {
        var style = context.style
        style.theme.sides = kits(of: match)
        style.theme.shirts = style.theme.sides
        return context.with(style: style)
    }

    private func visible(_ colour: Colour) -> Colour {
        colour.moved(towards: theme.text) { $0.contrast(with: theme.card) >= 2.2 }
    }
}
