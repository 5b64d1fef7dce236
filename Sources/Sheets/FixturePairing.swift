import Club
import Core
import FoundationEssentials
import Sport

/// Decides which of the club's matches each row of a sheet is, so that one which has moved stays the same match.
///
/// The surest rule goes first, over all the rows, and no match is taken twice.
struct FixturePairing {
    private struct Meeting: Hashable {
        let competition: Competition.ID
        let teams: Set<ClubTeam.ID>

        init(_ match: ClubMatch) {
            competition = match.competition
            teams = [match.teams.home, match.teams.away]
        }
    }

    /// A match further off than this is the teams' next meeting. One that was called off can wait for any time.
    private static let longestMove: TimeInterval = 100 * .day
    /// For one that has been played, of which the date can only have been a little wrong.
    private static let longestCorrection: TimeInterval = 3 * .day

    /// One for each listed match; nil where it is new.
    private(set) var pairs: [ClubMatch?]
    private let listed: [ClubMatch]
    private var taken: Set<ClubMatch.ID> = []

    init(_ listed: [ClubMatch], known: [ClubMatch], archived: [ClubMatch], in calendar: VenueCalendar) {
        self.listed = listed
        pairs = listed.map { _ in nil }
        let byID = Dictionary(grouping: known, by: \.importID)
        let meetings = Dictionary(grouping: known, by: Meeting.init)
        let allMeetings = Dictionary(grouping: known + archived, by: Meeting.init)

        pair(among: { $0.importID.flatMap { byID[$0] } }, where: Self.mayShareAnID)
        pair(among: { allMeetings[Meeting($0)] }, where: { $0.kickoff == $1.kickoff })
        pair(among: { allMeetings[Meeting($0)] }, where: { $0.day(in: calendar) == $1.day(in: calendar) })
        pair(among: { meetings[Meeting($0)] }, where: Self.mayHaveMoved)
    }

    /// Two leagues' calendars can both number their events from 1, so an id counts only with a team in common.
    private static func mayShareAnID(_ old: ClubMatch, _ new: ClubMatch) -> Bool {
        !Meeting(old).teams.isDisjoint(with: Meeting(new).teams)
            && (old.competition == new.competition || Meeting(old).teams == Meeting(new).teams)
    }

    private static func mayHaveMoved(_ old: ClubMatch, to new: ClubMatch) -> Bool {
        let limit = old.callOff != nil ? .infinity : old.taps.isEmpty ? longestMove : longestCorrection
        return old.teams == new.teams && abs(old.kickoff.timeIntervalSince(new.kickoff)) <= limit
    }

    /// Of several that fit, the nearest in time are paired first.
    private mutating func pair(
        among candidates: (ClubMatch) -> [ClubMatch]?, where isSame: (_ old: ClubMatch, _ new: ClubMatch) -> Bool
    ) {
        let options = listed.indices.filter { pairs[$0] == nil }.map { [listed, taken] index in
            func distance(to old: ClubMatch) -> TimeInterval {
                abs(old.kickoff.timeIntervalSince(listed[index].kickoff))
            }
            let fitting = (candidates(listed[index]) ?? []).filter {
                !taken.contains($0.id) && isSame($0, listed[index])
            }
            return fitting.sorted { distance(to: $0) < distance(to: $1) }.prefix(4).map {
                (index: index, old: $0, distance: distance(to: $0))
            }
        }
        for (index, old, _) in options.joined().sorted(by: { $0.distance < $1.distance }) where pairs[index] == nil {
            if taken.insert(old.id).inserted { pairs[index] = old }
        }
    }
}
