import Kiosk
import Layout
import Sport

/// The match at a glance: what happened on one side, the figures and the prediction on the other.
struct SummaryTab: MatchTab {
    let context: Context
    let match: Match

    private static let padding = Size(width: 36, height: 16)

    func pages(in area: Size) -> Pages {
        let lists = [
            ScoringTab(context: context, match: match).list.panel,
            LeadersTab(context: context, match: match).list.panel,
        ].compactMap { $0 }
        let hasPlay = !lists.isEmpty || !match.incidents.isEmpty
        return Pages(
            single: stack(shape == .portrait ? .vertical : .horizontal, gap: Metrics.gap) {
                if shape == .portrait, match.scorecard != nil, match.periodScores != nil { periodTable }
                for list in lists.prefix(context.isBroad ? 2 : 1) { panel { _ in list } }
                if lists.isEmpty { panel(hasPlay ? timeline : facts) }
                if !match.statistics.displayable.isEmpty || prediction != nil || !kiosk.featuredOdds.quotes.isEmpty {
                    panel(figures)
                } else if hasPlay {
                    panel(facts)
                }
            })
    }

    private var prediction: Prediction? { kiosk.data.prediction(for: match) }

    private func panel(_ content: @escaping (Size) -> Node) -> Node {
        card(measuring(content).padding(x: Self.padding.width, y: Self.padding.height))
    }

    /// On a narrow screen the score panel has room for only the latest periods.
    private var periodTable: Node {
        panel { area in
            let columns = PeriodColumns(context: context, match: match, size: 32, room: area.width - 88)
            return column {
                row {
                    spacer()
                    columns.headings
                }
                for side in match.sport.sides {
                    row {
                        label(for: match.teams[side], style: bold(32)).width(.grow)
                        columns.figures(of: side)
                    }
                }
            }
            .grow()
        }
        .height(150)
    }

    /// Where there are too many incidents, the early yellow cards go first.
    private func timeline(in area: Size) -> Node {
        var incidents = match.incidents
        while incidents.count > area.height.rows(of: 62) {
            incidents.remove(at: incidents.firstIndex { !$0.isMajor } ?? 0)
        }
        return Timeline(
            context: context, match: match, height: area.height.shared(among: incidents.count, atMost: 116),
            isDetailed: false
        )
        .body(incidents)
    }

    private func facts(in area: Size) -> Node {
        // A leg's round is on a line of its own above the tabs.
        let competition = match.leg == nil ? words.setting(of: match) : words.name(match.league)
        let all: [(label: String, value: String?)] = [
            (words.competition, competition), (words.start(of: match), kickoff(of: match)),
            (words.stadium, match.stadium), (words.referee, match.referee),
        ]
        let facts = all.compactMap { label, value in value.map { (label, $0) } }.prefix(area.height.rows(of: 96))
        return column {
            for (label, value) in facts {
                column {
                    caption(label).centred()
                    text(value, style: bold(44)).centred()
                }
                .height(.fixed(area.height.shared(among: facts.count, atMost: 160)))
            }
        }
    }

    /// The prices and the prediction get their space first, and the statistics have what is left.
    ///
    /// The prices are at the bottom, or alone in the middle, so that figures which come later do not move them.
    private func figures(in area: Size) -> Node {
        let odds = kiosk.featuredOdds
        let quote = odds.markets.first.flatMap { odds.quotes(in: $0).first }
        let pricesHeight: Double = quote == nil ? 0 : 144
        let prediction = area.height - pricesHeight >= ForecastBar.height ? prediction : nil
        let left = area.height - pricesHeight - (prediction == nil ? 0 : ForecastBar.height)
        let statistics = match.statistics.displayable.prefix(min(5, max(0, Int(left / StatisticBar.leastHeight))))
        let isLarge = statistics.isEmpty && left >= 190
        return column {
            if quote == nil || hadFiguresWhenOpened {
                column {
                    for statistic in statistics {
                        StatisticBar(context: context, statistic: statistic, sport: match.sport).body.height(
                            .fixed(left.shared(among: statistics.count, atMost: 120)))
                    }
                    if let prediction {
                        ForecastBar(context: context, match: match, prediction: prediction, isLarge: isLarge).body
                            .height(isLarge ? .fit : .fixed(ForecastBar.height))
                    }
                }
                .height(.fixed(max(0, area.height - pricesHeight)))
            }
            if let quote {
                column(gap: 4) {
                    caption("\(words.odds) · \(source(of: quote, isStale: odds.isStale))").centred()
                    row(gap: Metrics.gap) {
                        prices(of: quote, on: match, isStale: odds.isStale).grow()
                        button(Icon.chevron(.right)).height(.grow).does(.compare(match.id))
                    }
                    .height(96)
                }
                .height(.fixed(pricesHeight))
            }
        }
    }

    private var hadFiguresWhenOpened: Bool {
        let placed = kiosk.placedData.match(match.id, at: kiosk.now) ?? match
        return !placed.statistics.displayable.isEmpty || kiosk.placedData.prediction(for: placed) != nil
    }
}
