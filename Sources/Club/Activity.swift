import FoundationEssentials
import Sport

package struct Activity: Equatable, Identifiable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case training, weekend, trip, extra
    }

    package var id: RowID<Activity> = .unsaved
    /// Goes up with each change, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var kind: Kind
    package var title: String
    package var timetable: Timetable
    package var ageGroups: Set<AgeGroup.ID>
    package var place: String?
    package var details: String?
    package var picture: PictureID?
    package var isOnWall: Bool = false
    /// Of every date. It has the reason, which may be empty.
    package var cancellation: String?

    package init(kind: Kind, title: String, timetable: Timetable, ageGroups: Set<AgeGroup.ID>) {
        self.kind = kind
        self.title = title
        self.timetable = timetable
        self.ageGroups = ageGroups
    }

    /// Nil unless that date is cancelled.
    package func cancellation(of dates: Occurrence) -> String? { cancellation ?? timetable.cancelled[dates.firstDay] }
}

/// Identifies one picture permanently: a new picture gets a new id.
package struct PictureID: RawRepresentable, Hashable, Codable, Sendable {
    private static let scheme = "club:"

    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }

    package init?(link: String) {
        guard link.hasPrefix(Self.scheme) else { return nil }
        rawValue = String(link.dropFirst(Self.scheme.count))
    }

    /// Used in place of a URL.
    package var link: String { Self.scheme + rawValue }
}

/// An activity on its next date, cancelled or not, with the weather that is expected then.
package struct UpcomingActivity: Sendable {
    package let activity: Activity
    package let dates: Occurrence
    package let weather: Weather?

    package var cancellation: String? { activity.cancellation(of: dates) }

    /// The activities that are not over, soonest first. `forecasts` are by place.
    package static func coming(
        of activities: [Activity], forecasts: [String: Forecast], at now: Date, in calendar: VenueCalendar
    ) -> [UpcomingActivity] {
        activities.compactMap { activity in
            activity.timetable.next(at: now, in: calendar).map { dates in
                let forecast = activity.cancellation(of: dates) == nil ? activity.place.flatMap { forecasts[$0] } : nil
                return UpcomingActivity(
                    activity: activity, dates: dates, weather: forecast?.weather(during: dates, at: now))
            }
        }
        .sorted { $0.dates.span(in: calendar).lowerBound < $1.dates.span(in: calendar).lowerBound }
    }
}
