import Layout

/// The slip that has just been saved: its code, and a QR code of its page or, where phones cannot reach that, its text.
struct SavedScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard let saved = kiosk.slipEditor.saved else {
            return Pages(single: titled(words.save, over: message(words.nothingSaved)))
        }
        let link = kiosk.consoleAddress.flatMap { address in saved.path.map { address + $0 } }
        let details = column(gap: Metrics.gap) {
            text(words.yourCode, style: bold(40), lines: 2).centred()
            text(saved.code.description, style: bold(context.isSpacious ? 160 : 96, theme.pick)).centred()
            text(link == nil ? words.scanForSlip : words.scanToFollow, style: bold(36), lines: 2).centred()
            text(words.howToOpen, style: regular(28), lines: 2).centred()
            row(gap: Metrics.gap) {
                if link != nil { button(words.asText).does(.open(.sendToPhone)) }
                button(words.done, isLit: true).does(.back)
            }
        }
        return Pages(single: largeQRCode(link ?? plainText(of: saved.slip), beside: details, needing: 440, in: area))
    }
}
