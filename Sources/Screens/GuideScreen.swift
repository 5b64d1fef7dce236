import Core
import Guide
import Kiosk
import Layout
import Sport

/// What is on here: today's pages and then the week's, beside a promotion or the code of the customers' page.
struct GuideScreen: ScreenView {
    let context: Context

    private var calendar: VenueCalendar { kiosk.options.calendar }
    private var leastRowHeight: Double { (context.isSpacious ? 140 : 92) + (shape == .portrait ? 40 : 0) }

    func pages(in area: Size) -> Pages {
        let listings = kiosk.listings
        guard !listings.isEmpty else { return inset(area) { _ in Pages(single: message(words.emptyGuide)) } }
        let parts = [
            (words.today, listings.filter(isToday)), (words.name(.thisWeek), listings.filter { !isToday($0) }),
        ]
        let sections = parts.filter { !$0.1.isEmpty }.map { subtitle, listings in
            titled(words.showingHere, subtitle, in: area) { below in
                Pages(listings, perPage: below.height.rows(of: leastRowHeight, gap: wallGap)) {
                    page(of: $0, in: below)
                }
            }
        }
        let first = sections[0]
        return Pages(count: sections.map(\.count).reduce(0, +)) {
            $0 < first.count ? first[$0] : sections[1][$0 - first.count]
        }
    }

    private func isToday(_ listing: Listing) -> Bool {
        calendar.day(at: listing.span(in: calendar).lowerBound) <= calendar.day(at: kiosk.now.date)
    }

    private func page(of listings: [Listing], in area: Size) -> Node {
        let height = area.height.shared(among: listings.count, gap: wallGap, atMost: leastRowHeight * 2.2)
        let hasBadges = shape != .portrait && listings.contains { $0.match != nil }
        return row(gap: 32) {
            column(gap: wallGap) {
                for listing in listings { line(for: listing, hasBadges: hasBadges).height(.fixed(height)) }
            }
            .align(y: .start).grow()
            if context.isBroad, let sidePanel { sidePanel.width(.percent(30)).height(.grow) }
        }
        .grow()
    }

    private var sidePanel: Node? {
        if kiosk.options.rotation.contains(.promotions), var promotion = kiosk.promotions.first {
            // The narrow panel has room for the words or for the code.
            promotion.link = nil
            return measuring { [promotion] in PromotionScreen(context: context).panel(for: promotion, in: $0) }
                .fill(theme.pick)
        }
        return kiosk.data.guide.link.map { link in
            column(gap: 32) {
                layers { qrCode(link, size: 360) }.centred()
                text(words.guideOnYourPhone, style: bold(48), lines: 3).centred()
            }
            .padding(40).fill(theme.card)
        }
    }

    /// An event on a page with matches leaves their badges' space, so that the titles line up.
    private func line(for listing: Listing, hasBadges: Bool) -> Node {
        let isLarge = context.isSpacious
        let badgeSize: Double = isLarge ? 72 : 60
        let places = listing.showing.places.joined(separator: ", ").uppercased()
        let placesStyle = bold(isLarge ? 40 : 32, theme.pick)
        return row(gap: isLarge ? 20 : 12) {
            time(of: listing).width(isLarge ? 160 : 140)
            if hasBadges {
                for side in listing.match?.sport.sides ?? Side.allCases {
                    listing.match.map { badge($0.teams[side], size: badgeSize) } ?? box().square(badgeSize)
                }
            }
            column {
                title(of: listing, style: bold(isLarge ? 56 : 40))
                if case let details = words.details(of: listing), !details.isEmpty {
                    text(details, style: medium(isLarge ? 32 : 28))
                }
                if shape == .portrait, !places.isEmpty { text(places, style: placesStyle) }
            }
            .width(.grow)
            if shape != .portrait, !places.isEmpty {
                text(places, style: placesStyle, lines: 2).align(x: .end).width(.percent(21))
            }
        }
        .padding(x: isLarge ? 24 : 16).fill(theme.card)
    }

    private func time(of listing: Listing) -> Node {
        let size: Double = context.isSpacious ? 56 : 44
        if listing.isOn(at: kiosk.now.date, in: calendar) { return text(words.onNow, style: bold(size, theme.live)) }
        return column {
            if !isToday(listing) { text(words.date(of: listing, in: calendar), style: medium(28)) }
            text(words.time(of: listing, in: calendar), style: bold(size, listing.isCalledOff ? theme.muted : nil))
        }
    }

    private func title(of listing: Listing, style: TextStyle) -> Node {
        guard let match = listing.match else { return text(words.title(of: listing), style: style) }
        func fixture(_ name: (Team) -> String) -> String { words.fixture(of: match) { name($0).isolated } }
        return text(fixture(\.name), or: fixture(\.shortName), fixture(\.compactName), style: style)
    }
}
