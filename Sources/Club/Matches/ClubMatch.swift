import Core
import FoundationEssentials
import Sport

/// A match in one of the club's competitions, as it is stored. Its score follows from its taps.
package struct ClubMatch: Equatable, Identifiable, Sendable {
    package enum CallOff: String, CaseIterable, Sendable {
        case postponed, cancelled

        package var status: MatchStatus { self == .postponed ? .postponed : .cancelled }
    }

    package static let mostInASeason: Int = 3000
    /// Characters, for the place or the reason.
    package static let longestText: Int = 120

    package var id: RowID<ClubMatch> = .unsaved
    /// Goes up with each change other than a tap, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var competition: Competition.ID
    package var teams: Sides<ClubTeam.ID>
    /// While the time is not known, only its UTC day means anything.
    package var kickoff: Date
    package var isTimeKnown: Bool = true
    /// The kick-off that it was first given, if that has changed.
    package var movedFrom: Date?
    package var place: String?
    package var callOff: CallOff?
    /// Why it was called off.
    package var reason: String?
    /// Its id in the league's calendar.
    package var importID: String?
    /// A fingerprint of what the last import said of it.
    package var importState: String?
    /// Those that have not been undone, in the order of arrival.
    package var taps: [Tap] = []

    package init(competition: Competition.ID, teams: Sides<ClubTeam.ID>, kickoff: Date) {
        self.competition = competition
        self.teams = teams
        self.kickoff = kickoff
    }

    /// Gives it a day and, if that is known, a time by the venue's clocks. Setting the time is not a move.
    package mutating func schedule(on day: Day, at time: TimeOfDay?, in calendar: VenueCalendar) {
        let new =
            time.map { calendar.instant(wallClock: Date(utc: day, at: $0)) } ?? Date(utc: day, at: TimeOfDay(hour: 12))
        let hasMoved = day != self.day(in: calendar) || isTimeKnown && time != nil && new != kickoff
        if id != .unsaved, hasMoved { movedFrom = movedFrom == new ? nil : movedFrom ?? kickoff }
        kickoff = new
        isTimeKnown = time != nil
    }

    package func day(in calendar: VenueCalendar) -> Day { isTimeKnown ? calendar.date(at: kickoff) : Day(utc: kickoff) }

    package func time(in calendar: VenueCalendar) -> TimeOfDay? { isTimeKnown ? calendar.time(at: kickoff) : nil }

    /// A tap that comes after all of this match's, whatever the clocks said of those.
    package func typed(_ action: Tap.Action, at now: Date) -> Tap {
        var tap = Tap(action, at: taps.map(\.time).reduce(now, max))
        tap.number = .max
        return tap
    }

    package func side(of team: ClubTeam.ID) -> Side? { Side.allCases.first { teams[$0] == team } }
}
