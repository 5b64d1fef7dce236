import Kiosk
import Layout
import Promotions

/// The promotions that are due, one to a page: the picture whole, beside the words on the venue's colour.
struct PromotionScreen: ScreenView {
    let context: Context

    private var padding: Double { context.isSpacious ? 56 : 24 }
    private var gap: Double { context.isSpacious ? 32 : 12 }

    func pages(in area: Size) -> Pages {
        let promotions = kiosk.promotions
        guard !promotions.isEmpty else { return Pages(single: message(words.noPromotions)) }
        return Pages(count: promotions.count) { page in
            let promotion = promotions[page]
            return stack(shape == .portrait ? .vertical : .horizontal) {
                if let link = promotion.picture?.link {
                    layers { picture(link, cropped: false) {}.grow() }.fill(theme.card)
                        .width(shape == .portrait ? .grow : .percent(46)).height(
                            shape == .portrait ? .percent(40) : .grow)
                }
                measuring { panel(for: promotion, in: $0) }.fill(theme.pick)
            }
            .grow()
        }
    }

    /// The code stands beside the words where the panel is wide, and under them otherwise.
    func panel(for promotion: Promotion, in area: Size) -> Node {
        let isWide = area.width > 1.4 * area.height
        let side = min(area.height * (isWide ? 0.5 : 0.3), area.width * 0.4).rounded()
        return stack(isWide ? .horizontal : .vertical, gap: gap) {
            measuring { lettering(of: promotion, in: $0) }
            if let link = promotion.link {
                stack(isWide ? .vertical : .horizontal, gap: gap / 2) {
                    qrCode(link, size: side)
                    text(promotion.site ?? "", style: bold(36, theme.ground)).align(x: isWide ? .centre : .start).width(
                        .grow)
                }
                .width(isWide ? .fixed(side) : .grow)
            }
        }
        .padding(padding).grow()
    }

    private func lettering(of promotion: Promotion, in area: Size) -> Node {
        let isBrief = promotion.text?.count ?? 0 < 60
        let titleArea = Size(width: area.width, height: area.height * (promotion.text == nil ? 1 : isBrief ? 0.6 : 0.4))
        let title = style(of: promotion.title, in: titleArea, sizes: [160, 120, 96, 80, 64, 56, 48, 40], weight: bold)
        let titleLines = context.lines(of: promotion.title, style: title, width: area.width).count
        let rest = Size(width: area.width, height: area.height - Double(titleLines) * title.lineHeight - gap / 2)
        return column(gap: gap / 2) {
            text(promotion.title, style: title, lines: titleLines).width(.grow)
            if let details = promotion.text {
                let sizes: [Double] = [64, 56, 48, 40, 36, 32, 28].filter { $0 < title.size }
                text(details, style: style(of: details, in: rest, sizes: sizes, weight: medium), lines: 12).width(.grow)
            }
        }
        .grow()
    }

    private func style(of paragraph: String, in area: Size, sizes: [Double], weight: (Double, Colour?) -> TextStyle)
        -> TextStyle
    {
        let styles = sizes.map { weight($0, theme.ground) }
        return context.largest(of: styles, fitting: paragraph, in: area) ?? styles[styles.count - 1]
    }
}
