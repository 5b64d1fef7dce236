import Ingest
import Kiosk
import Layout
import Sport

extension View {
    func name(of team: Team, size: Double, colour: Colour? = nil) -> Node {
        let shown = words.localized(team)
        // An initial is worth it only for a name that smaller type would not save.
        return text(
            shown.name, or: shown.shortName, shown.shortName.count > 20 ? shown.compactName : shown.shortName,
            style: bold(size, colour))
    }

    /// A team in small print, down to its initials if need be.
    func label(for team: Team, style: TextStyle) -> Node {
        let shown = words.localized(team)
        return text(shown.shortName, or: shown.compactName, shown.initials, style: style)
    }

    /// The club's own, or one that its name picks.
    func colour(of team: Team) -> Colour {
        team.colour.map { Colour($0) }
            ?? theme.clubColours[wrapping: team.name.utf8.reduce(0) { ($0 * 31 + Int($1)) % 1009 }]
    }

    /// The crest, or initials on the club's colour. A ring parts those from the same colour behind.
    func badge(_ team: Team, size: Double, isRinged: Bool = false) -> Node {
        let colour = colour(of: team)
        let initials = team.isPlaceholder == true ? "?" : words.localized(team).initials
        let type = TextStyle.sizes.first { $0 <= size * 0.38 } ?? 26
        return picture(team.crest, cropped: false) {
            text(
                size < 60 ? String(initials.prefix(1)) : initials, or: String(initials.prefix(2)),
                style: bold(type, colour.ink)
            )
            .centred().padding(x: 3).fill(colour, radius: size / 2)
            .border(isRinged ? theme.text : nil, thickness: max(2, size / 36))
        }
        .square(size)
    }

    private func colour(of result: Form.Result) -> Colour {
        switch result {
        case .won: theme.live
        case .drawn: theme.muted
        case .lost: theme.red
        }
    }

    func letters(of form: Form?, size: Double = 36) -> Node {
        row(gap: size / 9) {
            for result in form?.results ?? [] {
                text(words.letter(result), style: bold(size - 10, theme.ground)).centred().square(size)
                    .fill(colour(of: result), radius: 8)
            }
        }
        .align(x: .end)
    }

    func date(of match: Match) -> String { words.date(kiosk.options.calendar.date(of: match)) }

    func kickoffTime(of match: Match) -> String { words.time(of: match, in: kiosk.options.calendar) }

    func timeOrStatus(of match: Match) -> String {
        match.status == .scheduled ? kickoffTime(of: match) : words.status(of: match)
    }

    /// `Sat 14 Mar · 20:45`
    func kickoff(of match: Match) -> String {
        words.dateAndTime(of: match, in: kiosk.options.calendar, separator: " · ")
    }

    func colour(of status: MatchStatus) -> Colour {
        switch status {
        case .live, .shootout: theme.live
        case .halfTime, .paused, .suspended, .postponed, .cancelled: theme.pick
        case .scheduled, .finished, .unknown: theme.muted
        }
    }

    func colour(of event: MatchEvent) -> Colour {
        switch event {
        case .goal, .scored: theme.live
        case .leadChange: theme.pick
        case .redCard, .goalDisallowed: theme.red
        case .kickoff, .fullTime: theme.text
        }
    }

    /// Whether a score is new: a goal has been announced, or is listed, in the last few minutes.
    func hasJustScored(_ match: Match) -> Bool {
        if match.sport.hasScorecard { return recentBigScore(in: match) != nil }
        guard let now = match.status.minute else { return false }
        if let goal = match.goals.last?.minute, now.regular - goal.regular <= 3 { return true }
        return !match.hasAllGoals
            && kiosk.recentAlerts.contains { if case .goal = $0.event { $0.match == match.id } else { false } }
    }

    /// A score that could have taken the screen, from the last few minutes of a match in play.
    func recentBigScore(in match: Match) -> MatchEvent? {
        guard match.status.isInPlay else { return nil }
        return kiosk.recentAlerts.last { $0.match == match.id && $0.event.mayTakeScreen(in: match.sport) }?.event
    }

    /// A ball or a card, in a square so that they line up.
    func icon(for incident: Incident, size: Double = 32) -> Node {
        layers {
            switch incident {
            case .goal(let goal):
                box().fill(goal.kind == .ownGoal ? theme.red : theme.text, radius: size / 2)
                figure(Icon.ballPatch, theme.ground, size: size)
                figure(Icon.ballSeams, theme.ground, size: size)
            case .card(let card):
                box().width(.fixed(size * 0.72)).fill(
                    card.colour == .red ? theme.red : theme.yellowCard, radius: size / 8)
            }
        }
        .centred().square(size)
    }
}
