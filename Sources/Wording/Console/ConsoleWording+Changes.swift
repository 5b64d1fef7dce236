import Club
import Core
import FoundationEssentials
import Sport

/// Saying what has changed, a line for each thing: `Place: Lido → Town hall`.
extension ConsoleWording {
    /// Notifications are cut short by their services, so a long description is not repeated whole.
    private static let longestExcerpt = 200
    private static let mostInASummary = 8

    /// A new picture, or the mark for the wall, is no change.
    package func changes(from old: Activity, to new: Activity, at now: Date, in calendar: VenueCalendar) -> [String] {
        func dates(of activity: Activity) -> String {
            let timetable = activity.timetable
            let repetition = [
                timetable.isWeekly ? wording.everyWeek : nil,
                timetable.repeatsUntil.map { ending(on: wording.date($0)) },
            ]
            return ([wording.when(timetable.current(at: now, in: calendar))] + repetition.compactMap { $0 }).joined(
                separator: " · ")
        }
        let details = new.details ?? "–"
        let lines = [
            change(phrases.title, old.title, new.title),
            change(phrases.kind, wording.name(old.kind), wording.name(new.kind)),
            change(phrases.when, dates(of: old), dates(of: new)), change(phrases.place, old.place, new.place),
            old.details == new.details
                ? nil
                : "\(phrases.details): \(details.prefix(Self.longestExcerpt))\(details.count > Self.longestExcerpt ? "…" : "")",
        ]
        return lines.compactMap { $0 }
    }

    package func changes(from old: Match, to new: Match, in calendar: VenueCalendar) -> [String] {
        func kickoff(of match: Match) -> String { wording.dateAndTime(of: match, in: calendar, separator: ", ") }
        func status(of match: Match) -> String {
            [.postponed, .cancelled].contains(match.status) ? wording.name(match.status) : phrases.goesAhead
        }
        let lines = [
            change(phrases.when, kickoff(of: old), kickoff(of: new)), change(phrases.place, old.stadium, new.stadium),
            change(wording.teams, wording.title(of: old), wording.title(of: new)),
            change(phrases.status, status(of: old), status(of: new)),
        ]
        return lines.compactMap { $0 }
    }

    /// One notification in place of several.
    package func summary(ofMatchChanges all: [NotificationContent], path: String) -> NotificationContent {
        let parts =
            all.prefix(Self.mostInASummary).map { "\($0.title)\n\($0.text)" }
            + (all.count > Self.mostInASummary ? ["…"] : [])
        return NotificationContent(
            .matchChanged, title: templates.matchesHaveChanged(all.count), text: parts.joined(separator: "\n\n"),
            path: path,
            expires: all.compactMap(\.expires).max())
    }

    /// A line of an import's preview. It has the year, which a sheet may have left out.
    package func imported(_ new: Match, over old: Match?, in calendar: VenueCalendar) -> String {
        let day = calendar.date(of: new)
        let score = new.score.map(wording.score)
        let isOff = [.postponed, .cancelled].contains(new.status)
        let facts = [
            "\(wording.date(day)) \(day.year), \(wording.time(of: new, in: calendar))", new.league.name,
            isOff ? wording.status(of: new) : score,
        ]
        let changed = old.map {
            changes(from: $0, to: new, in: calendar) + [change(phrases.result, $0.score.map(wording.score), score)]
        }
        return (facts + (changed ?? [])).compactMap { $0 }.joined(separator: " · ")
    }

    private func change(_ label: String, _ old: String?, _ new: String?) -> String? {
        old == new ? nil : "\(label): \(old ?? "–") → \(new ?? "–")"
    }
}
