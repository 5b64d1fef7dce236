import Club
import Storage
import Wording

/// Telling families of their activities.
extension Notifier {
    /// Of a new activity, or of what has changed in one. An age group that was taken off it is told that it is cancelled.
    package func announce(_ activity: Activity, since old: Activity?) throws {
        guard activity.cancellation == nil else { return }
        let before = old?.ageGroups ?? []
        if let old, case let changes = words.changes(from: old, to: activity, at: now, in: settings.calendar),
            !changes.isEmpty
        {
            try announce(.activityChanged, of: activity, lines: changes) { $0.belongs(to: before) }
        }
        try announce(.activityCreated, of: activity) { !$0.belongs(to: before) }
        if let old { try announce(.activityCancelled, of: old) { !$0.belongs(to: activity.ageGroups) } }
    }

    /// `week` is the one date of a weekly activity that is meant; nil for them all.
    package func announceCancellation(of activity: Activity, on week: Occurrence?, because reason: String) throws {
        try announce(.activityCancelled, of: activity, on: week, remark: reason)
    }

    package func announceItIsOnAgain(_ activity: Activity, on week: Occurrence?) throws {
        try announce(.activityChanged, of: activity, on: week, remark: words.isOnAgain)
    }

    /// Without `lines`, the text says when and where it is.
    private func announce(
        _ event: NotificationContent.Event, of whole: Activity, on week: Occurrence? = nil, lines: [String]? = nil,
        remark: String = "", to isMeant: (Account) -> Bool = { _ in true }
    ) throws {
        var activity = whole
        if let week { activity.timetable = Timetable(week) }
        let timetable = activity.timetable
        let details = words.wording.details(
            of: activity, on: timetable.current(at: now, in: settings.calendar), ageGroups: try records.ageGroups())
        let path = "/activities/\(activity.id)"
        let content = NotificationContent(
            event, title: words.headline(event, title: activity.title),
            text: ((lines ?? [details]) + [remark]).filter { !$0.isEmpty }.joined(separator: "\n"),
            path: event.isCancellation ? "/activities" : path,
            expires: timetable.isWeekly ? nil : timetable.first.span(in: settings.calendar).upperBound)
        // A cancellation goes first, so an earlier push that is still waiting would seem to take it back.
        try post(
            content, to: people(toldOf: event, in: activity.ageGroups).filter(isMeant),
            replacing: event.isCancellation && week == nil ? [.activityCreated, .activityChanged] : [], about: path)
    }
}
