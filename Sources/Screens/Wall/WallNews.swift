import Kiosk
import Layout
import Sport

/// One story with its picture, over the next headlines.
struct WallNews: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let stories = kiosk.lists.stories
        let isPortrait = shape == .portrait
        return inset(area) { _ in
            guard !stories.isEmpty else { return Pages(single: noNewsMessage) }
            return Pages(stories, perPage: 3) { page in
                column(gap: 2 * wallGap) {
                    for story in page.prefix(1) { lead(story).grow() }
                    if page.count > 1 {
                        stack(isPortrait ? .vertical : .horizontal, gap: 2 * wallGap) {
                            for story in page.dropFirst() {
                                headline(of: story).width(.grow).height(context.isSpacious ? 200 : 130)
                            }
                        }
                    }
                }
            }
        }
    }

    func headline(of story: Story) -> Node {
        row {
            box().width(10).height(.grow).fill(theme.pick)
            column {
                text(byline(of: story).uppercased(), style: bold(28, theme.muted)).align(x: story.startingSide)
                text(story.title, style: bold(context.isSpacious ? 48 : 32), lines: 2)
            }
            .padding(x: 24).grow()
        }
        .fill(theme.card)
    }

    private func lead(_ story: Story) -> Node {
        let isLarge = context.isSpacious
        return stack(shape == .portrait ? .vertical : .horizontal) {
            if story.image != nil { illustration(story.image).rounded(0).grow() }
            column(gap: isLarge ? 16 : 8) {
                text(byline(of: story).uppercased(), style: bold(isLarge ? 36 : 28, theme.pick))
                    .align(x: story.startingSide)
                text(story.title, style: bold(isLarge ? (context.isBroad ? 80 : 64) : 48), lines: 4)
                row(gap: 24) {
                    text(story.summary ?? "", style: medium(isLarge ? 36 : 28), lines: isLarge ? 4 : 3, shrinks: false)
                        .width(.grow)
                    if isLarge, let url = story.url { qrCode(url, size: 180) }
                }
                .height(isLarge ? 180 : 100)
            }
            .padding(isLarge ? 36 : 18).grow()
        }
        .fill(theme.card)
    }
}
