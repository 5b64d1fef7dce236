import Core
import FoundationEssentials
import Sport

/// What is on at the venue.
package struct Guide: Equatable, Sendable {
    package static let mostListings: Int = 300

    package var listings: [Listing]
    /// The page for customers; nil unless phones can reach it.
    package var link: String?

    package init(listings: [Listing] = [], link: String? = nil) {
        self.listings = listings
        self.link = link
    }

    /// The starts that a guide is made from. It looks further than anything shows, since a match can move nearer.
    package static func span(at now: Date) -> Range<Date> { now - 2 * .day..<now + 45 * .day }
}

/// An older screen of a fleet takes every match for football, so the others are under a key that it does not read.
extension Guide: Codable {
    /// These names are released.
    private struct Stored: Codable {
        let listings: [Listing]
        let link: String?
        let otherSports: [Listing]?
    }

    package init(from decoder: any Decoder) throws {
        let stored = try Stored(from: decoder)
        self.init(listings: stored.listings + (stored.otherSports ?? []), link: stored.link)
    }

    package func encode(to encoder: any Encoder) throws {
        let parts = Dictionary(grouping: listings) { $0.match?.league.isFootball == false }
        try Stored(listings: parts[false] ?? [], link: link, otherSports: parts[true]).encode(to: encoder)
    }
}

extension [Listing] {
    /// What is on or still to come, soonest first, within so many of the venue's days.
    package func upcoming(days: Int = 7, at now: Date, in calendar: VenueCalendar) -> [Listing] {
        let end = calendar.span(of: calendar.day(at: now).adding(days: days)).lowerBound
        return filter { !$0.isOver(at: now, in: calendar) }
            .map { (listing: $0, start: $0.span(in: calendar).lowerBound) }
            .filter { $0.start < end }.sorted { $0.start < $1.start }.map(\.listing)
    }
}
