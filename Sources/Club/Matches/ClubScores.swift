import FoundationEssentials
import Sport

/// All that the public may know of the club's matches, in the parts that a provider would send.
package struct ClubScores: Equatable, Sendable {
    package struct Part: Equatable, Sendable {
        /// Those of other days, so that a goal does not change them.
        package let fixtures: [Match]
        package let table: LeagueTable
        package let teams: [Team]
    }

    package private(set) var today: [Match] = []
    /// One for each competition that has any teams.
    package private(set) var competitions: [Part] = []

    package init() {}

    /// `span` holds the kick-offs that count as today's.
    package init(_ season: ClubSeason, names: PublicNames, span: Range<Date>, in calendar: VenueCalendar, at now: Date)
    {
        func isToday(_ match: Match) -> Bool { match.status.isInPlay || span.contains(calendar.kickoff(of: match)) }
        for competition in season.competitions {
            let teams = season.teams(in: competition).map(\.team)
            guard !teams.isEmpty else { continue }
            let matches = season.matches(in: competition).map { season.match($0, for: .everybody(names), at: now) }
            today += matches.filter(isToday)
            competitions.append(
                Part(
                    fixtures: matches.filter { !isToday($0) }, table: season.publicTable(of: competition), teams: teams)
            )
        }
    }
}
