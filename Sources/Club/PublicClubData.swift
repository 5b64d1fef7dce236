import Core

/// All that the public wall may know of the club, apart from its matches. Nothing else leaves the console.
///
/// A hub sends it as JSON. What an older screen would refuse or misread is in keys that it does not know.
package struct PublicClubData: Equatable, Codable, Sendable {
    package struct Poster: Equatable, Identifiable, Codable, Sendable {
        package let id: Activity.ID
        /// Training goes as an extra.
        fileprivate let kind: Activity.Kind
        fileprivate let isTraining: Bool?
        package let title: String
        /// The occurrence under way, or else the next.
        package let dates: Occurrence
        package let isWeekly: Bool
        /// The names of its age groups. The property's name is a JSON key.
        package let levels: [String]
        package let place: String?
        package let weather: Weather?
        package let picture: PictureID?
        /// Makes sense without a link, and is short enough for a QR code.
        package let shareText: String
        /// Nil unless it is cancelled. It has the reason, which may be empty.
        package let cancellation: String?

        package var activityKind: Activity.Kind { isTraining == true ? .training : kind }
    }

    package struct Row: Equatable, Codable, Sendable {
        package let rank: Int
        /// Already shortened as the club chose.
        package let name: String
        package let goals: Int
        package let points: Int
    }

    /// One age group's part of the ranking, or one competition's scorers.
    package struct List: Equatable, Codable, Sendable {
        package let title: String
        package let rows: [Row]
    }

    private static let mostScorers = 10

    private var activities: [Poster] = []
    private var cancelledActivities: [Poster]?
    package private(set) var ranking: [Row] = []
    package private(set) var levelRankings: [List]?
    package private(set) var topScorers: [List]?

    /// Soonest first.
    package var posters: [Poster] {
        func start(_ poster: Poster) -> (Day, Int) { (poster.dates.firstDay, poster.dates.starts?.seconds ?? 0) }
        return (activities + (cancelledActivities ?? [])).sorted { start($0) < start($1) }
    }

    package var hasActivities: Bool { !activities.isEmpty || cancelledActivities != nil }
    package var hasRankings: Bool { !ranking.isEmpty || topScorers != nil }
    package var isEmpty: Bool { !hasActivities && !hasRankings }

    /// No activities and no ranking.
    package init() {}

    /// Keeps only the activities that are marked for the wall.
    package init(
        upcomingActivities: [UpcomingActivity], ageGroups: [AgeGroup], players: [RankedPlayer],
        season: ClubSeason = ClubSeason(), names: PublicNames, shareText: (UpcomingActivity) -> String
    ) {
        let posters = upcomingActivities.filter(\.activity.isOnWall).map { upcoming in
            let activity = upcoming.activity
            let isTraining = activity.kind == .training
            return Poster(
                id: activity.id, kind: isTraining ? .extra : activity.kind, isTraining: isTraining ? true : nil,
                title: activity.title, dates: upcoming.dates, isWeekly: activity.timetable.isWeekly,
                levels: ageGroups.names(of: activity.ageGroups), place: activity.place, weather: upcoming.weather,
                picture: activity.picture, shareText: shareText(upcoming), cancellation: upcoming.cancellation)
        }
        activities = posters.filter { $0.cancellation == nil }
        if activities.count < posters.count { cancelledActivities = posters.filter { $0.cancellation != nil } }

        func rows(_ ranking: Ranking) -> [Row] {
            ranking.rows.map {
                Row(rank: $0.rank, name: names[$0.player.personName], goals: $0.player.goals, points: $0.player.points)
            }
        }
        func unlessEmpty(_ lists: [List]) -> [List]? {
            lists.allSatisfy(\.rows.isEmpty) ? nil : lists.filter { !$0.rows.isEmpty }
        }
        ranking = rows(Ranking(players))
        let byLevel = Dictionary(grouping: players, by: \.ageGroup)
        if byLevel.count > 1 {
            levelRankings = unlessEmpty(
                ageGroups.map { List(title: $0.name, rows: rows(Ranking(byLevel[$0.id] ?? []))) })
        }
        topScorers = unlessEmpty(
            season.competitions.filter(\.showsScores).map {
                List(title: $0.name, rows: Array(rows(season.topScorers(in: $0)).prefix(Self.mostScorers)))
            })
    }
}
