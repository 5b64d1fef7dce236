import Football
import Kiosk
import Layout

/// 1 X 2 for the matches not yet finished, with the chances that the prices imply.
struct OddsScreen: ScreenView {
    let context: Context

    func pages(in room: Size) -> Pages {
        kiosk.rows.priced.isEmpty
            ? Pages(single: empty) : OddsRow.pages(of: kiosk.rows.priced, in: room, context: context)
    }

    private var empty: Node {
        guard !kiosk.rows.matches.isEmpty else { return noMatchesMessage }
        guard kiosk.rows.matches.contains(where: \.status.isOpen) else {
            return message(words.noOdds, detail: words.allMatchesOver)
        }
        return emptyMessage(for: .odds, title: words.noOdds, detail: words.noPricesYet)
    }
}
