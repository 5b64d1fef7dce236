import Layout

/// The venue's own notices, one to a page, as large as they will go.
struct NoticesScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard !kiosk.options.notices.isEmpty else { return Pages(single: message(words.noNotices)) }
        let room = Size(width: area.width - 2 * 56, height: area.height * 0.7)
        return Pages(kiosk.options.notices, perPage: 1) { page in
            let notice = page.joined()
            let style = context.largest(
                of: [160, 120, 80, 56].map { bold($0, theme.ground) }, fitting: notice, in: room)
            return text(notice, style: style ?? bold(44, theme.ground), lines: 12).centred().padding(x: 56, y: 24)
                .fill(theme.pick, radius: Metrics.cardRadius)
        }
    }
}
