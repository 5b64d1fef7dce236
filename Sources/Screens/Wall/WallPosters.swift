import Kiosk
import Layout

/// A poster for each match that the venue is showing.
struct WallPosters: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let matches = kiosk.posters
        guard !matches.isEmpty else { return inset(area) { _ in Pages(single: message(words.nothingShowing)) } }
        let titleHeight: Double = context.isSpacious ? 150 : 100
        let size = Size(width: area.width, height: area.height - titleHeight)
        return Pages(count: matches.count) { index in
            column {
                text(words.showingHere.uppercased(), style: bold(context.isSpacious ? 96 : 64, theme.ground)).centred()
                    .height(.fixed(titleHeight)).fill(theme.pick)
                MatchBanner(context: context, match: kiosk.latest(matches[index]), size: size).body
            }
        }
    }
}
