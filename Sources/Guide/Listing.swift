import Club
import Core
import FoundationEssentials
import Sport

/// One line of the guide. A hub sends it as JSON, so the names of its properties and cases are released.
package struct Listing: Equatable, Identifiable, Codable, Sendable {
    package enum Subject: Equatable, Codable, Sendable {
        /// The row outlasts a move, a new id and another provider.
        case match(fixture: Match, row: SeasonMatch.ID)
        case event(event: GuideEvent)
    }

    /// Minutes, for stoppages.
    private static let addedTime = 10

    package private(set) var subject: Subject
    package let showing: Showing

    /// It keeps nothing of the play, which would pass the TV delay. A match that its provider dropped is postponed.
    package init(_ seasonMatch: SeasonMatch, showing: Showing) {
        let match = seasonMatch.match
        let isOff = [.postponed, .cancelled].contains(match.status)
        var fixture = Match(
            id: match.id, league: match.league, kickoff: match.kickoff, teams: match.teams,
            status: isOff ? match.status : seasonMatch.isListed ? .scheduled : .postponed)
        fixture.isTimeKnown = match.isTimeKnown
        fixture.format = match.format
        subject = .match(fixture: fixture, row: seasonMatch.id)
        self.showing = showing
    }

    package init(_ event: GuideEvent, showing: Showing) {
        subject = .event(event: event)
        self.showing = showing
    }

    package var id: String {
        switch subject {
        case .match(_, let row): "match-\(row)"
        case .event(let event): "event-\(event.id)"
        }
    }

    package var match: Match? { if case .match(let match, _) = subject { match } else { nil } }
    package var isCalledOff: Bool { [.postponed, .cancelled].contains(match?.status) }
    package var isTimeKnown: Bool { match?.isTimeKnown ?? true }

    package func hasTeam(among ids: Set<String>) -> Bool {
        Side.allCases.contains { match?.teams[$0].id.map(ids.contains) == true }
    }

    /// When it is expected to be on. A match that runs longer is still on, as `isOn` knows.
    package func span(in calendar: VenueCalendar) -> Range<Date> {
        switch subject {
        case .event(let event):
            return event.start..<max(event.start, event.end)
        case .match(let match, _):
            let minutes = match.format.endOfNormalTime + match.format.halfTimeBreak + Self.addedTime
            let length =
                match.sport.hasScorecard ? match.sport.timing.usualLength : TimeInterval(minutes) * .minute
            let kickoff = calendar.kickoff(of: match)
            return kickoff..<kickoff + length
        }
    }

    package func isOn(at now: Date, in calendar: VenueCalendar) -> Bool {
        if let match, match.status != .scheduled { return match.status.isInPlay }
        return isTimeKnown && span(in: calendar).contains(now)
    }

    /// What was called off, or has no hour, stays until its day is over.
    package func isOver(at now: Date, in calendar: VenueCalendar) -> Bool {
        if let status = match?.status, status.isFinished || status.isInPlay { return status.isFinished }
        let span = span(in: calendar)
        guard isCalledOff || !isTimeKnown else { return now >= span.upperBound }
        return calendar.day(at: now) > calendar.day(at: span.lowerBound)
    }

    /// The same listing with its match as it stands now, where that is known. Seasons are fetched only daily.
    package func updated(from latest: (MatchID) -> Match?) -> Listing {
        guard case .match(let old, let row) = subject, let new = latest(old.id),
            new.id != old.id || old.identity.isSame(as: new.identity, by: .betByID)
        else { return self }
        var listing = self
        listing.subject = .match(fixture: new, row: row)
        return listing
    }
}
