import Club
import Kiosk
import Layout

/// The code that joins a hub, or that makes the console's first administrator; or, first, the Wi-Fi to join.
struct InvitationCorner: View {
    static let height: Double = 240

    let context: Context
    /// From the right edge and from the bottom.
    let inset: Size

    var body: Node {
        let card = row(gap: 20) {
            if let offer = kiosk.joinOffer {
                // Anybody can announce a hub, so the set-up page comes first, and offers the choice.
                if let link = kiosk.invitation?.link ?? offer.link { qrCode(link, size: 200) }
                lines(of: offer).width(.grow)
            } else if let invitation = kiosk.invitation {
                qrCode(invitation.hotspot?.link ?? invitation.link, size: 200)
                lines(of: invitation).width(.grow)
            }
        }
        .padding(20).width(660).height(.fixed(Self.height)).fill(theme.pick, radius: Metrics.cardRadius)
        return layers { card }.align(x: .end, y: .end).padding(x: inset.width, y: inset.height)
    }

    private func lines(of offer: JoinOffer) -> Node {
        column(gap: 4) {
            text(words.addToYourHub, style: bold(32, theme.ground), lines: kiosk.invitation == nil ? 2 : 1)
            text(offer.code, style: bold(56, theme.ground))
            if let invitation = kiosk.invitation {
                text("\(words.orOnItsOwn) \(invitation.code)", style: medium(28, theme.ground))
                text(invitation.address, style: medium(28, theme.ground))
            }
        }
    }

    private func lines(of invitation: Invitation) -> Node {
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
    }
}

extension Kiosk {
    var hasSetUpCode: Bool { invitation != nil || joinOffer != nil }
}
