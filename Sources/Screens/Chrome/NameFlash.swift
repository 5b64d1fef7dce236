import Kiosk
import Layout

/// The screen's name over everything, so that staff can tell which screen is which.
struct NameFlash: View {
    let context: Context

    var body: Node { text(kiosk.options.screenName, style: bold(160, theme.ground), lines: 3).centred().padding(56) }
}
