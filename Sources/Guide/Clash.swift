import FoundationEssentials
import Sport

/// Another listing that is on at the same time, and wants the same television or the sound.
package struct Clash: Equatable, Sendable {
    package let other: Listing
    /// Nil when they share only the sound.
    package let place: String?
}

extension [Listing] {
    /// Each listing's first clash, by its id. One over a television comes before one over the sound.
    package func clashes(in calendar: VenueCalendar) -> [Listing.ID: Clash] {
        let timed = filter { $0.isTimeKnown && !$0.isCalledOff }.map { (listing: $0, span: $0.span(in: calendar)) }
        var clashes: [Listing.ID: Clash] = [:]
        for (listing, span) in timed {
            let all = timed.filter { $0.span.overlaps(span) && $0.listing.id != listing.id }.compactMap { other, _ in
                let place = listing.showing.places.first(where: other.showing.places.contains)
                let sharesSound = listing.showing.hasSound && other.showing.hasSound
                return place != nil || sharesSound ? Clash(other: other, place: place) : nil
            }
            clashes[listing.id] = all.first { $0.place != nil } ?? all.first
        }
        return clashes
    }
}
