import Core
import Settings

/// `venue.hours` as a week, with a pair of times for each opening.
enum OpeningHoursPages {
    /// One opening of one day. Both are counted from 0.
    private struct Opening {
        let day: Int
        let number: Int

        var startField: String { "opens-\(day)-\(number)" }
        var endField: String { "closes-\(day)-\(number)" }
    }

    static let path: String = "/settings/venue/hours"

    static let routes: [Route] = [.get(path, .administrator, show), .post(path, .administrator, save)]

    /// Two, or as many as the settings file has for any day.
    private static func openingsADay(_ context: RequestContext) -> Range<Int> {
        0..<context.settings[.hours].byWeekday.map(\.count).reduce(2, max)
    }

    private static func show(_ context: RequestContext) -> Response {
        var form = context.form([:])
        for (day, ranges) in context.settings[.hours].byWeekday.enumerated() {
            for (number, range) in ranges.enumerated() {
                form[Opening(day: day, number: number).startField] = range.start.description
                form[Opening(day: day, number: number).endField] = range.end.description
            }
        }
        return page(context, form)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        let weeks = openingsADay(context).map { number -> HTML in
            let openings = Weekdays.all.numbers.map { Opening(day: $0, number: number) }
            let rows = openings.map { opening -> HTML in
                let day = words.weekday(opening.day)
                return """
                    <b>\(day)</b>\(form.input(opening.startField, "\(day) · \(words.opens)", type: "time"))\
                    \(form.input(opening.endField, "\(day) · \(words.closes)", type: "time"))
                    """
            }
            let week: HTML =
                #"<div class="week"><i></i><small>\#(words.opens)</small><small>\#(words.closes)</small>\#(rows)</div>"#
            let isUsed = openings.contains { !(form[$0.startField] + form[$0.endField]).isEmpty }
            return number == 0 ? week : .details(words.afterABreak, isOpen: isUsed, week)
        }
        return context.page(
            words.openingHours, in: .settings, form: form,
            "\(HTML.note(words.openingHoursNote))\(context.postForm(to: path, "\(weeks)", .button(words.save)))")
    }

    private static func save(_ context: RequestContext) -> Response {
        var form = context.form
        let week = Weekdays.all.numbers.map { day in
            openingsADay(context).compactMap { range(of: Opening(day: day, number: $0), in: &form) }
        }
        guard let outcome = context.save([Setting.hours.name: OpeningHours(byWeekday: week).description], from: &form)
        else {
            return page(context, form)
        }
        return .done(outcome, at: path)
    }

    private static func range(of opening: Opening, in form: inout WebForm) -> TimeRange? {
        guard !(form[opening.startField] + form[opening.endField]).isEmpty else { return nil }
        let start = form.required(opening.startField, form.words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let end = form.required(opening.endField, form.words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        return if let start, let end { TimeRange(start: start, end: end) } else { nil }
    }
}
