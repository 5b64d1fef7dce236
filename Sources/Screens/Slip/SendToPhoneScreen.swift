import Betting
import Layout

/// The slip, or the one that has just been saved, as plain text in a QR code.
struct SendToPhoneScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard let slip = kiosk.slip.legs.isEmpty ? kiosk.slipEditor.saved?.slip : kiosk.slip else {
            return Pages(single: titled(words.asText, over: message(words.emptySlip)))
        }
        let plain = plainText(of: slip)
        let preview = measuring { area in
            let lines = plain.split(separator: "\n").map(String.init)
            let capacity = area.height.rows(of: 40)
            return column {
                for line in lines.count > capacity ? lines.prefix(capacity - 1) + ["…"] : lines {
                    text(line, style: regular(28)).height(40)
                }
            }
            .align(y: .start)
        }
        let details = column(gap: Metrics.gap) {
            text(words.scanForSlip, style: bold(40))
            preview
            button(words.done, isLit: true).does(.back)
        }
        return Pages(single: largeQRCode(plain, beside: details, needing: 240, in: area))
    }
}

extension View {
    func plainText(of slip: Slip) -> String {
        words.plainText(of: slip, under: kiosk.options.rules, in: kiosk.options.calendar)
    }

    /// A QR code as large as it will go. In portrait the details go under it, and `height` is kept for them.
    func largeQRCode(_ content: String, beside details: Node, needing height: Double, in area: Size) -> Node {
        let isPortrait = shape == .portrait
        let side = isPortrait ? min(area.width, area.height - height) : min(area.height, area.width - 480)
        return stack(isPortrait ? .vertical : .horizontal, gap: 24) {
            qrCode(content, size: side)
            details.grow()
        }
        .centred()
    }
}
