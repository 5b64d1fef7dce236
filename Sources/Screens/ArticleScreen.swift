import Football
import Kiosk
import Layout

/// One story, large, with a code that takes a phone to the whole of it.
struct ArticleScreen: ScreenView {
    let context: Context

    func pages(in room: Size) -> Pages {
        guard let story = kiosk.featuredStory else {
            return Pages(single: emptyMessage(for: .news, title: words.noNews, detail: nil))
        }
        let isRoomy = min(context.canvas.width, context.canvas.height) >= 860
        return Pages(
            single: card(
                stack(shape == .portrait ? .vertical : .horizontal, gap: isRoomy ? 36 : 20) {
                    illustration(of: story).grow().length(
                        .percent(isRoomy ? 46 : 32), along: shape == .portrait ? .vertical : .horizontal)
                    column(gap: isRoomy ? 16 : 6) {
                        caption(byline(of: story))
                        text(story.title, style: bold(isRoomy ? 64 : 40), lines: isRoomy ? 4 : 3)
                        text(story.summary ?? "", style: regular(isRoomy ? 40 : 28, theme.text), lines: 12).align(
                            y: .start
                        ).grow()
                        ending(of: story, codeSize: isRoomy ? 260 : 190)
                    }
                    .grow()
                }
                .padding(isRoomy ? 28 : 16)))
    }

    private func ending(of story: Story, codeSize: Double) -> Node {
        row(gap: 28) {
            if let url = story.url { qrCode(url, size: codeSize) }
            column {
                if story.url != nil { text(words.scanToRead, style: medium(32), lines: 2) }
                spacer()
                button(words.done, isLit: true).does(.back)
            }
            .grow()
        }
        .height(.fixed(story.url == nil ? Metrics.target : codeSize))
    }
}
