import Core
import Kiosk
import Layout
import Sport

/// The starters, on a pitch where their formation is known; then the benches and substitutions.
struct LineupsTab: MatchTab {
    let context: Context
    let match: Match

    private static let stripHeight: Double = 44
    private static let lineHeight: Double = 46

    private var axis: Axis { shape == .portrait ? .vertical : .horizontal }

    func pages(in area: Size) -> Pages {
        let lineups = match.lineups
        guard !lineups.home.isEmpty || !lineups.away.isEmpty else { return Pages(single: missing) }
        let listHeight =
            (shape == .portrait ? (area.height - Metrics.gap) / 2 : area.height) - 24 - Metrics.captionHeight
        let perPage = listHeight.rows(of: Self.lineHeight)
        let longest = Side.allCases.map { max(lineups[$0].bench.count, lineups[$0].substitutions.count) }.max() ?? 0

        // Nobody reads the benches from across a room.
        return Pages(count: kiosk.showsWallFace ? 1 : 1 + longest.dividedRoundingUp(by: perPage)) { index in
            guard index > 0 else { return starters(in: area) }
            return stack(axis, gap: Metrics.gap) {
                for side in Side.allCases {
                    reserves(lineups[side], of: side, skipping: (index - 1) * perPage, showing: perPage)
                }
            }
        }
    }

    /// A 404 for the details means that there is no line-up; any other failure means that it is not known.
    private var missing: Node {
        let fault = kiosk.data.fault(in: .only(.details(match.id)), at: kiosk.now)?.fault
        guard match.isBrief == true, fault != .httpError(status: 404) else { return message(words.noLineup) }
        return emptyMessage(
            for: .only(.details(match.id)), title: words.noLineup, detail: nil,
            unavailable: words.lineupUnavailable)
    }

    private func starters(in area: Size) -> Node {
        let hasStrip = shape != .compact
        let size = Size(width: area.width, height: area.height - (hasStrip ? Self.stripHeight + 4 : 0))
        let pitch = Pitch(context: context, lineups: match.lineups, axis: axis, size: size)
        return column(gap: 4) {
            if pitch.placesAnyone {
                pitch.body { list(match.lineups[$0], of: $0) }.grow()
            } else {
                stack(axis, gap: Metrics.gap) { for side in Side.allCases { list(match.lineups[side], of: side) } }
                    .grow()
            }
            if hasStrip {
                row(gap: 40) { for side in Side.allCases { strip(match.lineups[side], of: side) } }.height(
                    .fixed(Self.stripHeight))
            }
        }
    }

    /// The formation, and as many of the latest substitutions as there is space for.
    private func strip(_ lineup: Lineup, of side: Side) -> Node {
        measuring { area in
            row(gap: 24, reversed: side == .away) {
                if let formation = lineup.formation { text(formation.description, style: bold(32)) }
                for change in lineup.substitutions.suffix(max(0, Int((area.width - 130) / 370))) {
                    substitution(change, size: 28)
                }
            }
            .align(x: side == .home ? .start : .end)
        }
    }

    private func list(_ lineup: Lineup, of side: Side) -> Node {
        guard !lineup.starters.isEmpty else {
            return card(text(words.noLineup, style: regular(36), lines: 2).centred().padding(24).grow())
        }
        let players = lineup.starters.prefix(12)
        return card(
            measuring { area in
                let perColumn = area.height < 220 ? 4 : 6
                return row(gap: 20) {
                    for start in stride(from: 0, to: players.count, by: perColumn) {
                        column {
                            for player in players.dropFirst(start).prefix(perColumn) {
                                entry(player, of: side, size: area.height < 400 ? 32 : 36).height(
                                    .fixed(area.height.shared(among: perColumn, atMost: 96)))
                            }
                        }
                        .align(y: .start).grow()
                    }
                }
            }
            .padding(x: 28, y: 12))
    }

    private func reserves(_ lineup: Lineup, of side: Side, skipping skipped: Int, showing count: Int) -> Node {
        card(
            row(gap: 20) {
                column {
                    caption(words.bench)
                    if lineup.bench.isEmpty { text(words.noBench, style: regular(28), lines: 2) }
                    for player in lineup.bench.dropFirst(skipped).prefix(count) {
                        entry(player, of: side, size: 32).height(.fixed(Self.lineHeight))
                    }
                }
                .align(y: .start).width(.percent(42)).height(.grow)
                column {
                    if !lineup.substitutions.isEmpty { caption(words.substitutions) }
                    for change in lineup.substitutions.dropFirst(skipped).prefix(count) {
                        substitution(change, size: 32).height(.fixed(Self.lineHeight))
                    }
                }
                .align(y: .start).grow()
            }
            .padding(x: 28, y: 12).grow())
    }

    private func entry(_ player: Player, of side: Side, size: Double) -> Node {
        row(gap: 14) {
            text(player.number ?? "–", style: bold(size, side == .home ? theme.blue : theme.red)).align(x: .end).width(
                46)
            text(player.name, or: player.name.surname, style: medium(size, theme.text))
        }
    }

    private func substitution(_ change: Substitution, size: Double) -> Node {
        row(gap: 8) {
            text(words.minute(change.minute), style: bold(size, theme.muted))
            if let on = change.on {
                figure(Icon.comingOn, theme.live, size: 20)
                text(on.surname, style: medium(size, theme.text))
            }
            if let off = change.off {
                figure(Icon.goingOff, theme.red, size: 20)
                text(off.surname, style: medium(size))
            }
        }
    }
}
