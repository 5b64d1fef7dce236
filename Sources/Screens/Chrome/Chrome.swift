import Kiosk
import Layout

/// The face with controls. Around every screen it has the venue, the tabs and the clock, and the footer.
struct Chrome: Face {
    let context: Context

    private var margin: Double { context.isSpacious ? 48 : 20 }
    private var barHeight: Double { shape == .compact ? 88 : 104 }
    private var tabSize: Double {
        shape == .portrait ? (context.isSpacious ? 36 : 28) : context.isBroad ? 36 : 32
    }
    private var footer: Footer { Footer(context: context) }
    private var credits: CreditLine { CreditLine(context: context, width: context.canvas.width - 2 * margin) }

    private var heightBelowContent: Double { credits.height + footer.height + (shape == .portrait ? barHeight : 0) }

    var cornerInset: Size { Size(width: margin, height: heightBelowContent) }

    func compose(margins: Size) -> FacePicture {
        if kiosk.place.screen == .goal, let goal = GoalScreen(context: context) {
            return FacePicture(body: goal.body, backdrop: goal.backdrop(margin: margins.height))
        }
        let pages = kiosk.place.screen.view(in: context).pages(in: contentSize)
        return FacePicture(body: around(pages), pageCount: pages.count)
    }

    private var contentSize: Size {
        Size(width: context.canvas.width - 2 * margin, height: context.canvas.height - barHeight - heightBelowContent)
    }

    private func around(_ pages: Pages) -> Node {
        column {
            header.height(.fixed(barHeight))
            pages[kiosk.place.page].height(.fixed(contentSize.height))
            if credits.height > 0 { credits.body }
            footer.body(pageCount: pages.count)
            // On a tall screen the tabs go where a hand can reach them.
            if shape == .portrait { tabs(sizing: .grow).height(.fixed(barHeight)) }
        }
        .padding(x: margin)
    }

    private var header: Node {
        let calendar = kiosk.options.calendar
        return row(gap: 20) {
            row(gap: 16) {
                if let logo = context.style.logo {
                    picture(logo, cropped: false) {}.square(shape == .compact ? 60 : 76)
                }
                text(kiosk.options.venueName, style: bold(40))
                if kiosk.options.demo != nil {
                    text(words.demo, style: bold(28, theme.ground)).centred().width(104).height(44).fill(
                        theme.pick, radius: 10)
                }
            }
            .width(.grow)
            if shape != .portrait { tabs(sizing: .fit) }
            row(gap: 20) {
                if context.isSpacious, kiosk.isClockSet {
                    text(words.date(calendar.date(at: kiosk.now.date)), style: medium(32))
                }
                text(kiosk.isClockSet ? calendar.time(at: kiosk.now.date).description : "--:--", style: bold(56))
            }
            .align(x: .end).width(shape == .wide ? .grow : .fit)
        }
    }

    private func tabs(sizing: Sizing) -> Node {
        row(gap: 4) {
            for tab in kiosk.tabs {
                let isCurrent = tab == kiosk.currentTab && kiosk.place.screen != .notices
                text(
                    title(of: tab),
                    style: bold(
                        tabSize,
                        isCurrent ? theme.ground : theme.muted)
                )
                .centred().padding(x: shape == .portrait ? 4 : context.isBroad ? 28 : 14).width(sizing)
                .height(.fixed(Metrics.target))
                .fill(isCurrent ? theme.text : nil, radius: Metrics.buttonRadius).does(.show(tab))
            }
        }
    }

    private func title(of tab: Screen) -> String {
        switch tab {
        case .match: words.match
        case .odds: words.odds
        case .table: words.table
        case .news: words.news
        case .browse: words.browse
        case .club: words.club
        default: words.live
        }
    }
}
