import Layout

/// One market for the matches that have prices, with the chances that the prices imply.
struct OddsScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard !kiosk.lists.priced.isEmpty else { return Pages(single: empty) }
        let tabs = marketTabs(width: area.width)
        let below = Size(width: area.width, height: area.height - (tabs == nil ? 0 : Metrics.target + Metrics.gap))
        return OddsRow.pages(of: kiosk.lists.priced, in: below, context: context).map { list in
            column(gap: Metrics.gap) {
                if let tabs { tabs }
                list.grow()
            }
        }
    }

    var empty: Node {
        guard !kiosk.lists.matches.isEmpty else { return noMatchesMessage }
        guard kiosk.lists.matches.contains(where: \.status.isOpen) else {
            return message(words.noOdds, detail: words.allMatchesOver)
        }
        return emptyMessage(
            for: .all(.odds), title: words.noOdds,
            detail: kiosk.lists.hasScorecards ? words.noPricesBeforeTheStart : words.noPricesYet)
    }
}
