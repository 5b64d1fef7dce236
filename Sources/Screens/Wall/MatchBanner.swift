import Kiosk
import Layout
import Sport

/// A match's two teams, each on its own colour, around the score or the kick-off.
struct MatchBanner: View {
    let context: Context
    let match: Match
    let size: Size

    private var isPortrait: Bool { shape == .portrait }
    private var middleSize: Size {
        isPortrait
            ? Size(width: size.width, height: min(size.height * 0.46, 560))
            : Size(width: size.width * 0.3, height: size.height)
    }
    private var teamSize: Size {
        Size(
            width: isPortrait ? size.width / 2 : size.width * 0.35,
            height: size.height - (isPortrait ? middleSize.height : 0))
    }
    private var isLarge: Bool { teamSize.width >= 480 && teamSize.height >= 440 }

    var body: Node {
        let sides = match.sport.sides
        let kits = kits(of: match)
        let middle = middle.width(.fixed(middleSize.width)).height(.fixed(middleSize.height))
        return column {
            row {
                team(sides[0], kit: kits[sides[0]]).grow()
                if !isPortrait { middle }
                team(sides[1], kit: kits[sides[1]]).grow()
            }
            .grow()
            if isPortrait { middle }
        }
        .height(.fixed(size.height))
    }

    // MARK: The teams

    private func team(_ side: Side, kit: Colour) -> Node {
        let team = match.teams[side]
        let crest = min(teamSize.height * (isLarge ? 0.36 : 0.3), teamSize.width * 0.45, 280).rounded()
        let shown = words.localized(team)
        let name = team.isPlaceholder == true ? [words.toBeDecided] : [shown.name, shown.shortName, shown.compactName]
        let detailHeight = match.score == nil ? 64 : min(teamSize.height * 0.3, 160)
        return layers {
            wash(kit, from: edge(of: side, in: match))
            column(gap: isLarge ? 8 : 2) {
                row { badge(team, size: crest, isRinged: true) }.centred()
                text(
                    name[0].uppercased(), or: name[wrapping: 1].uppercased(), name[wrapping: 2].uppercased(),
                    style: bold(isLarge ? (teamSize.width >= 640 ? 80 : 64) : 48)
                )
                .centred()
                details(of: side).align(y: .start).height(.fixed(detailHeight))
            }
            .padding(x: 16).shiftingContent(x: 0, y: match.score == nil ? 0 : detailHeight / 6)
        }
    }

    private func details(of side: Side) -> Node {
        guard match.score != nil else {
            let team = match.teams[side]
            let tables = Array(kiosk.data.tables.values)
            let form =
                team.form ?? TeamRecord(team, matches: kiosk.data.season, tables: tables, at: kiosk.now.date).form
            return column { letters(of: form, size: isLarge ? 50 : 42).centred() }
        }
        let goals = match.goals.filter { $0.side == side }
        let sendingsOff = match.sendingsOff(side).map(Incident.card)
        let kicks = match.shootoutKicks(of: side)
        let hasSecondLine = !sendingsOff.isEmpty || !kicks.isEmpty
        return column(gap: 4) {
            if let first = goals.first {
                line(words.scorers(goals), for: .goal(first), lines: hasSecondLine && !isLarge ? 1 : 2)
            }
            if !kicks.isEmpty {
                marks(for: kicks)
            } else if let first = sendingsOff.first {
                let names = sendingsOff.map { "\(words.player(in: $0)) \(words.minute($0.minute))" }
                line(names.joined(separator: ", "), for: first, lines: 1)
            }
        }
    }

    private func line(_ names: String, for incident: Incident, lines: Int) -> Node {
        let style = medium(isLarge ? 40 : 32, theme.text)
        // Beside a list that wraps, the icon would stand far from the words.
        let isShort = context.width(of: names, style: style) < teamSize.width - 80
        return row(gap: 10) {
            if isShort || lines == 1 { icon(for: incident, size: 28) }
            text(names, style: style, lines: lines).centred()
        }
        .centred()
    }

    /// The shoot-out kick by kick; of a long one, the last that fit.
    private func marks(for kicks: [Bool]) -> Node {
        let size: Double = isLarge ? 52 : 40
        return row(gap: 8) {
            for isScored in kicks.suffix((teamSize.width - 32).rows(of: size, gap: 8)) {
                layers { figure(isScored ? Icon.tick : Icon.cross, theme.ground, size: size * 0.56) }
                    .centred().square(size).border(theme.text, thickness: 2)
                    .fill(isScored ? theme.live : theme.red, radius: size / 2)
            }
        }
        .centred()
    }

    // MARK: The middle

    private var middle: Node {
        let isTall = middleSize.height >= 400
        let figure = words.tightScore(of: match) ?? kickoffTime(of: match)
        let tie = words.tie(of: match)
        let otherLines = 1 + (timing == nil ? 0 : 1) + (label == nil ? 0 : 1) + (tie == nil ? 0 : 2)
        let fitting = min(
            middleSize.height * 0.42, middleSize.height - Double(otherLines) * (isTall ? 64 : 44),
            middleSize.width * 1.75 / Double(max(3, figure.count)))
        let figureSize = [240.0, 200, 160, 120, 96].first { $0 <= fitting } ?? 80
        let round = words.round(of: match)
        let setting = [words.translated(match.league.name), round].compactMap { $0 }.joined(separator: " · ")
        return column(gap: isTall ? 10 : 4) {
            text(setting.uppercased(), or: (round ?? setting).uppercased(), style: bold(isTall ? 32 : 28, theme.muted))
                .centred()
            text(figure, style: bold(figureSize, hasJustScored(match) ? theme.live : nil)).centred()
                .height(.fixed(figureSize * 1.05)).moving(.roll(key: match.id.rawValue))
            if let timing { text(timing, style: medium(isTall ? 40 : 32, theme.text)).centred() }
            if let label {
                row {
                    text(label.text, style: bold(isTall ? 56 : 36, theme.ground))
                        .padding(x: 28, y: 2).fill(label.colour)
                }
                .centred()
            }
            if let tie { text(tie, style: medium(isTall ? 40 : 28), lines: 2).centred() }
        }
        .padding(x: 12)
    }

    /// When a match that is to come kicks off.
    private var timing: String? {
        guard match.status == .scheduled else { return nil }
        let wait = match.kickoff.timeIntervalSince(kiosk.now.date)
        let isToday = kiosk.options.calendar.date(of: match) == kiosk.options.calendar.date(at: kiosk.now.date)
        guard match.isTimeKnown, wait > 0 else { return date(of: match) }
        return isToday ? words.startsIn(wait, match) : "\(date(of: match)) · \(words.countdown(wait))"
    }

    private var label: Note? {
        guard match.status == .scheduled else {
            return (match.shootout.map(words.shootout) ?? words.status(of: match), colour(of: match.status))
        }
        if kiosk.data.posterMatches.contains(match.id), kiosk.place.screen != .posters {
            return (words.showingHere.uppercased(), theme.pick)
        }
        return match.movedFrom == nil ? nil : (words.moved.uppercased(), theme.pick)
    }
}
