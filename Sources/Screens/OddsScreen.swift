import Betting
import Football
import Kiosk
import Layout

/// 1 X 2 for the matches not yet finished, with the chances that the prices imply.
struct OddsScreen: ScreenView {
    let context: Context

    func pages(in room: Size) -> Pages {
        let matches = kiosk.rows.priced
        guard !matches.isEmpty else { return Pages(single: empty) }
        let isStacked = shape == .portrait && room.width < 900
        let capacity = room.height.rows(of: isStacked ? 210 : shape == .compact ? 124 : 136, gap: Metrics.gap)
        // The rows of a part-filled page keep the height of a full one's, so a price is in the same place on each.
        let perPage = matches.count.dividedRoundingUp(by: matches.count.dividedRoundingUp(by: capacity))
        let height = room.height.shared(among: perPage, gap: Metrics.gap, atMost: 240)
        return Pages(matches, perPage: capacity) { page in
            column(gap: Metrics.gap) {
                for match in page {
                    card(line(for: match, width: room.width, isStacked: isStacked).height(.fixed(height)))
                }
            }
            .align(y: .start)
        }
    }

    private var empty: Node {
        guard !kiosk.rows.matches.isEmpty else { return noMatchesMessage }
        guard kiosk.rows.matches.contains(where: \.status.isOpen) else {
            return message(words.noOdds, detail: words.allMatchesOver)
        }
        return emptyMessage(for: .odds, title: words.noOdds, detail: words.noPricesYet)
    }

    private func line(for match: Match, width: Double, isStacked: Bool) -> Node {
        let quote = kiosk.offer(on: match)
        let chances = quote?.chances ?? [:]
        let isBroad = width > 1400
        let prices = row(gap: Metrics.gap) {
            for pick in Market.result.picks { price(pick, in: quote, chance: chances[pick]) }
        }
        let fixture = row(gap: 20) {
            standing(of: match).width(112)
            column(gap: isBroad ? 10 : 0) {
                if isBroad {
                    teamsInLine(match)
                } else {
                    for side in Side.allCases { name(of: match.teams[side], size: shape == .compact ? 32 : 36) }
                }
                if isBroad {
                    bar(
                        Array(
                            zip(
                                Market.result.picks.map { Double(chances[$0] ?? 0) },
                                [theme.blue, theme.muted, theme.red])), height: 8)
                }
                if !isStacked { text(footnote(for: match, quote), style: regular(26)) }
            }
            .width(.grow)
        }
        return stack(isStacked ? .vertical : .horizontal, gap: isStacked ? 6 : 28) {
            fixture.width(.grow)
            prices.width(isStacked ? .grow : isBroad ? 600 : 456).height(isStacked ? 92 : 104)
        }
        .padding(x: 24)
    }

    private func teamsInLine(_ match: Match) -> Node {
        row(gap: 16) {
            name(of: match.teams.home, size: 44)
            text("–", style: bold(44, theme.muted))
            name(of: match.teams.away, size: 44)
        }
    }

    private func standing(of match: Match) -> Node {
        column {
            text(
                match.status == .scheduled ? kickoffTime(of: match) : words.status(match.status),
                style: bold(40, colour(of: match.status)))
            if let score = match.score { text(words.score(score), style: bold(32)) }
        }
    }

    private func footnote(for match: Match, _ quote: Quote?) -> String {
        // apifootball does not price matches in play; only the demo's prices follow the score.
        let isFromBeforeKickoff = match.status.isInPlay && kiosk.options.demo == nil
        return [isFromBeforeKickoff ? words.preMatchPrices : nil, match.league.name, quote?.bookmaker].compactMap { $0 }
            .joined(separator: " · ")
    }

    private func price(_ pick: Pick, in quote: Quote?, chance: Int?) -> Node {
        guard let quote, let price = quote.prices[pick] else {
            return text("–", style: bold(48, theme.muted)).centred().grow()
        }
        let isLit = kiosk.slip.leg(on: quote.match)?.pick == pick
        return column {
            text(words.price(price), style: bold(48, isLit ? theme.ground : theme.text)).centred()
            row(gap: 8) {
                if isLit { figure(Icon.tick, theme.ground, size: 22) }
                text(
                    pick.rawValue + (chance.map { " · \($0)%" } ?? ""),
                    style: medium(26, isLit ? theme.ground : theme.muted))
            }
            .centred()
        }
        .padding(x: 6).grow().fill(isLit ? theme.pick : theme.raised, radius: Metrics.buttonRadius)
        .does(.pick(quote.match, quote.market, pick))
    }
}
