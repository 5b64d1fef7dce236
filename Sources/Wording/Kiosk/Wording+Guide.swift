import Core
import Guide
import Sport

extension Wording {
    package func title(of listing: Listing) -> String {
        switch listing.subject {
        case .match(let match, _): title(of: match)
        case .event(let event): event.title
        }
    }

    /// `Serie A · Sky Sport 1 · with sound`
    package func details(of listing: Listing) -> String {
        let kind: [String?] =
            switch listing.subject {
            case .match(let match, _): [listing.isCalledOff ? status(of: match) : nil, translated(match.league.name)]
            case .event(let event): [event.details]
            }
        return (kind.compactMap { $0 } + details(of: listing.showing)).joined(separator: " · ")
    }

    /// The channel and the sound.
    package func details(of showing: Showing) -> [String] {
        [showing.channel, showing.hasSound ? phrases.withSound : nil].compactMap { $0 }
    }

    package func date(of listing: Listing, in calendar: VenueCalendar) -> String {
        date(calendar.date(at: listing.span(in: calendar).lowerBound))
    }

    package func time(of listing: Listing, in calendar: VenueCalendar) -> String {
        listing.isTimeKnown ? calendar.time(at: listing.span(in: calendar).lowerBound).description : phrases.noTimeYet
    }
}
