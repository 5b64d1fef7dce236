import Club
import Layout

/// Where to find the console, and the code that makes its first administrator; or, first, the Wi-Fi to join.
struct InvitationCorner: View {
    static let height: Double = 240

    let context: Context
    let invitation: Invitation
    /// From the right edge and from the bottom.
    let inset: Size

    var body: Node {
        let card = row(gap: 20) {
            qrCode(invitation.hotspot?.link ?? invitation.link, size: 200)
            column(gap: 6) {
                if let hotspot = invitation.hotspot {
                    text(words.joinThisWiFi, style: bold(32, theme.ground), lines: 2)
                    text("\(hotspot.name) · \(hotspot.password)", style: bold(32, theme.ground))
                    text(invitation.address, style: medium(32, theme.ground))
                } else {
                    text(words.setUpFromAPhone, style: bold(32, theme.ground), lines: 2)
                    text(invitation.address, style: medium(32, theme.ground))
                    text(invitation.code, style: bold(56, theme.ground))
                }
            }
            .width(.grow)
        }
        .padding(20).width(660).height(.fixed(Self.height)).fill(theme.pick, radius: Metrics.cardRadius)
        return layers { card }.align(x: .end, y: .end).padding(x: inset.width, y: inset.height)
    }
}
