import Core
import Kiosk
import Layout

/// The provider's countries, or one country's leagues, as a grid of buttons.
struct BrowseScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let choices = kiosk.place.screen == .browse ? clubLeagues + countries : leagues
        guard !choices.isEmpty else {
            return Pages(single: emptyMessage(for: .all(.leagues), title: words.noLeagues, detail: nil))
        }
        let height = area.height - Metrics.target - Metrics.gap
        let across = min(area.width.rows(of: 380, gap: Metrics.gap), choices.count <= 6 ? 2 : 4, choices.count)

        return Pages(choices, perPage: across * height.rows(of: 120, gap: Metrics.gap)) { page in
            let rowHeight = height.shared(
                among: page.count.dividedRoundingUp(by: across), gap: Metrics.gap, atMost: 420)
            return column(gap: Metrics.gap) {
                heading
                for start in stride(from: 0, to: page.count, by: across) {
                    row(gap: Metrics.gap) {
                        for index in start..<start + across { index < page.count ? tile(page[index]) : spacer() }
                    }.height(.fixed(rowHeight))
                }
            }
            .align(y: .start)
        }
    }

    private typealias Choice = (title: String, detail: String?, command: Command)

    private var clubLeagues: [Choice] { kiosk.placedData.clubLeagues.map { ($0.name, words.club, .openLeague($0.id)) } }

    private var countries: [Choice] {
        Dictionary(grouping: kiosk.placedData.catalogue.offered, by: \.category)
            .map {
                (
                    words.name(ofCategory: $0.key), $0.value.map(\.name).map(words.translated).joined(separator: ", "),
                    Command.openCountry($0.key)
                )
            }
            .sorted { ($0.0.searchKey, $0.0) < ($1.0.searchKey, $1.0) }
    }

    private var leagues: [Choice] {
        kiosk.placedData.catalogue.offered.filter { $0.category == kiosk.browsedCountry }.map {
            (words.translated($0.name), nil, .openLeague($0.id))
        }
    }

    private var heading: Node {
        row(gap: 20) {
            if kiosk.place.screen == .leagues { button(Icon.chevron(.left)).does(.back) }
            text(
                kiosk.place.screen == .browse ? words.chooseACountry : words.name(ofCategory: kiosk.browsedCountry),
                style: bold(44)
            ).width(.grow)
            if kiosk.place.screen == .browse {
                button(words.upNext, size: 32).width(shape == .portrait ? 170 : 230).does(.visit(.upnext))
                button(words.teams, size: 32).width(shape == .portrait ? 150 : 230).does(.visit(.teams))
            }
        }
        .height(.fixed(Metrics.target))
    }

    private func tile(_ choice: Choice) -> Node {
        card(
            column {
                text(choice.title, style: bold(48)).centred()
                if let detail = choice.detail { text(detail, style: regular(26)).centred() }
            }
            .padding(x: 20).grow()
        )
        .does(choice.command)
    }
}
