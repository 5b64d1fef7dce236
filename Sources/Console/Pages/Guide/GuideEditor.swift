import Club
import Core
import FoundationEssentials
import Guide
import Sport
import Storage
import Wording

/// Putting one match or event in the guide, changing it, and taking it out.
enum GuideEditor {
    static let newEventPath: String = "\(eventPath)/new"
    static let routes: [Route] = [
        .get("\(matchPath)/*", .staff) { context in
            let match = try seasonMatch(context)
            var form = context.form([:])
            form.show(try context.store.read { try $0.showing(of: match, at: context.provider) } ?? Showing())
            return try page(context, form, for: match)
        },
        .post("\(matchPath)/*", .staff, saveMatch),
        .get("\(eventPath)/*", .staff) { try eventPage($0, eventForm($0)) },
        .post("\(eventPath)/*", .staff, saveEvent),
    ]

    private static let matchPath = "\(GuidePages.path)/match"
    private static let eventPath = "\(GuidePages.path)/event"
    private static let usualEventLength: TimeInterval = 2 * .hour
    /// How long what is over stays in the customers' calendar.
    static let timeKept: TimeInterval = 30 * .day

    static func path(for listing: Listing) -> String {
        switch listing.subject {
        case .match(_, let row): "\(matchPath)/\(row)"
        case .event(let event): "\(eventPath)/\(event.id)"
        }
    }

    private static func removal(_ context: RequestContext) -> HTML {
        context.postForm(
            to: context.request.path, style: "", .hidden("remove", "yes"),
            .button(context.words.remove, style: "danger wide"))
    }

    private static func write(_ context: RequestContext, _ change: (ClubRecords) throws -> Void) throws -> Response {
        try context.store.write { records in
            try change(records)
            try records.pruneGuide(before: context.now - timeKept)
        }
        return .done(context.form.isChecked("remove") ? .removed : .saved, at: GuidePages.path)
    }

    // MARK: A match

    private static func seasonMatch(_ context: RequestContext) throws -> SeasonMatch {
        try context.find { try $0.seasonMatch($1) }
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for match: SeasonMatch) throws -> Response {
        let listing = Listing(match, showing: Showing())
        let isListed = try context.store.read { try $0.showing(of: match, at: context.provider) } != nil
        let fields = context.postForm(
            to: context.request.path, form.showingControls(places: try context.knownPlaces()),
            .button(context.words.save))
        return context.page(
            context.wording.title(of: listing), in: .wall, form: form,
            """
            \(HTML.note("\(context.kickoff(of: match.match)) · \(context.wording.details(of: listing))"))\
            \(fields)\(if: isListed, removal(context))
            """)
    }

    private static func saveMatch(_ context: RequestContext) throws -> Response {
        var form = context.form
        let match = try seasonMatch(context)
        let showing = form.isChecked("remove") ? nil : form.showing(places: try context.knownPlaces())
        guard form.isAccepted else { return try page(context, form, for: match) }
        return try write(context) { try $0.setShowing(showing, of: match, at: context.provider) }
    }

    // MARK: An event

    private static func eventID(_ context: RequestContext) throws -> GuideEvent.ID {
        guard let id = context.parameter == "new" ? .unsaved : GuideEvent.ID(context.parameter) else {
            throw Rejection.notFound
        }
        return id
    }

    private static func eventForm(_ context: RequestContext) throws -> WebForm {
        let id = try eventID(context)
        guard id != .unsaved else { return context.form(["date": context.today.description]) }
        guard
            let (event, showing) = try context.store.read({ try $0.guideEvents() }).first(where: { $0.event.id == id })
        else { throw Rejection.notFound }
        let calendar = context.calendar
        var form = context.form([
            "title": event.title, "details": event.details, "date": calendar.date(at: event.start).description,
            "starts": calendar.time(at: event.start).description, "ends": calendar.time(at: event.end).description,
        ])
        form.show(showing)
        return form
    }

    private static func eventPage(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let limit: HTML = #"maxlength="\#(GuideEvent.longestText)""#
        let isNew = try eventID(context) == .unsaved
        let fields = context.postForm(
            to: context.request.path, form.input("title", words.title, "required \(limit)"),
            form.input("details", words.kind, hint: words.eventKindHint, limit),
            form.input("date", words.date, type: "date", "required"),
            #"<div class="pair">\#(form.input("starts", words.from, type: "time", "required"))\#(form.input("ends", words.until, type: "time"))</div>"#,
            form.showingControls(places: try context.knownPlaces()), .button(words.save))
        return context.page(
            isNew ? words.addAnEvent : words.guide, in: .wall, form: form, "\(fields)\(if: !isNew, removal(context))")
    }

    private static func saveEvent(_ context: RequestContext) throws -> Response {
        var form = context.form
        let id = try eventID(context)
        if form.isChecked("remove") { return try write(context) { try $0.remove(id) } }
        let event = form.event(id, in: context.calendar, usualLength: usualEventLength)
        let showing = form.showing(places: try context.knownPlaces())
        if let event, event.end <= context.now { form.refuse("date", context.words.isPast) }
        if let event, event.start > context.now + 366 * .day { form.refuse("date", context.words.isTooFarAhead) }
        guard form.isAccepted, let event else { return try eventPage(context, form) }
        return try write(context) { try $0.save(event, showing: showing) }
    }
}

extension WebForm {
    /// An end that is not after the start is on the next day.
    fileprivate mutating func event(_ id: GuideEvent.ID, in calendar: VenueCalendar, usualLength: TimeInterval)
        -> GuideEvent?
    {
        let title = requiredLine("title", limit: GuideEvent.longestText)
        let details = line("details", limit: GuideEvent.longestText)
        let day = required("date", words.notADate) { Day(text: $0) }
        let starts = required("starts", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let ends = optional("ends", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        guard let day, let starts else { return nil }
        let start = calendar.instant(wallClock: Date(utc: day, at: starts))
        let end = ends.map {
            calendar.instant(wallClock: Date(utc: day.adding(days: $0.seconds > starts.seconds ? 0 : 1), at: $0))
        }
        var event = GuideEvent(title: title, details: details, start: start, end: end ?? start + usualLength)
        event.id = id
        return event
    }
}
