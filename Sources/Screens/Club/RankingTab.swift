import Club
import Layout

/// The club's own ranking, then each age group's and the top scorers, in two columns where a list is long and they fit.
struct RankingTab: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let club = kiosk.data.club
        guard club.hasRankings else { return Pages(single: emptyClubMessage(words.noRanking)) }
        var lists = club.ranking.isEmpty ? [] : [pages(of: club.ranking, title: "", in: area)]
        lists += (club.levelRankings ?? []).map { pages(of: $0.rows, title: $0.title, in: area) }
        lists += (club.topScorers ?? []).map {
            pages(of: $0.rows, title: "\(words.topScorers) · \($0.title)", hasPoints: false, in: area)
        }
        let all = lists.flatMap { list in (0..<list.count).map { (list: list, page: $0) } }
        return Pages(count: all.count) { all[$0].list[all[$0].page] }
    }

    private func pages(of rows: [PublicClubData.Row], title: String, hasPoints: Bool = true, in area: Size) -> Pages {
        let height = area.height - Standings.overhead
        let capacity = height.rows(of: 68)
        let across = context.isBroad && rows.count > 6 ? 2 : 1

        return Pages(rows, perPage: capacity * across) { page in
            let each = max(1, page.count.dividedRoundingUp(by: across))
            return row(gap: Metrics.gap) {
                for start in stride(from: 0, to: page.count, by: each) {
                    block(
                        page.dropFirst(start).prefix(each), title: start == 0 ? title : "", hasPoints: hasPoints,
                        rowHeight: height.shared(among: each, atMost: 130)
                    ).grow()
                }
            }
        }
    }

    private func block(_ rows: ArraySlice<PublicClubData.Row>, title: String, hasPoints: Bool, rowHeight: Double)
        -> Node
    {
        let size: Double = rowHeight >= 100 && context.isSpacious ? 56 : 44
        return card(
            column {
                row {
                    caption(title).width(.grow)
                    for heading in [words.goals] + (hasPoints ? [words.points] : []) {
                        caption(heading).centred().width(130)
                    }
                }
                for entry in rows {
                    let isOnPodium = entry.rank <= 3
                    row {
                        text("\(entry.rank)", style: bold(36, isOnPodium ? theme.ground : theme.muted)).centred()
                            .square(58).fill(isOnPodium ? theme.pick : nil, radius: 29)
                        text(entry.name, style: bold(size)).padding(x: 20).width(.grow)
                        text("\(entry.goals)", style: medium(size)).centred().width(130)
                        if hasPoints { text("\(entry.points)", style: bold(size)).centred().width(130) }
                    }
                    .height(.fixed(rowHeight))
                }
            }
            .padding(x: 24, y: 10).align(y: .start))
    }
}
