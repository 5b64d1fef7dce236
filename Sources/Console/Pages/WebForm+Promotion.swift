import Core
import Promotions

extension RequestContext {
    func form(showing promotion: Promotion) -> WebForm {
        let schedule = promotion.schedule
        let hours = schedule.hours == .allDay ? nil : schedule.hours
        var form = form([
            "revision": String(promotion.revision), "title": promotion.title, "text": promotion.text,
            "link": promotion.link, "first_day": schedule.firstDay?.description,
            "last_day": schedule.lastDay?.description,
            "starts": hours?.start.description, "ends": hours?.end.description,
        ])
        form.values["days"] = schedule.days == .all ? [] : schedule.days.numbers.map(String.init)
        form.values["screens"] = promotion.screens
        return form
    }
}

extension WebForm {
    func scheduleControls() -> HTML {
        let days = Weekdays.all.numbers.map { (String($0), words.weekday($0)) }
        return """
            <div class="pair">\(input("first_day", words.firstDate, type: "date"))\(input("last_day", words.lastDate, type: "date"))</div>
            \(pills("days", words.days, days, several: true))
            <div class="pair">\(input("starts", words.from, type: "time"))\(input("ends", words.until, type: "time"))</div>
            \(HTML.note(words.scheduleNote))
            """
    }

    /// The promotion that the form describes, keeping the id and the picture of `old`.
    mutating func promotion(over old: Promotion?) -> Promotion {
        var promotion = old ?? Promotion(title: "")
        promotion.title = requiredLine("title", limit: Promotion.longestTitle)
        promotion.text = line("text", limit: Promotion.longestText)
        promotion.link = optional("link", words.notALink(longest: Promotion.longestLink), Promotion.link(from:))
        promotion.schedule = schedule()
        promotion.screens = (values["screens"] ?? []).map(\.asOneLine).filter { !$0.isEmpty }.uniqued()
        if promotion.screens.contains(where: { $0.count > 200 }) { refuse("screens", words.notInTheList) }
        if isChecked("remove_picture") { promotion.picture = nil }
        return promotion
    }

    /// With only one of its times, it runs from midnight or until midnight.
    private mutating func schedule() -> Schedule {
        let starts = optional("starts", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let ends = optional("ends", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let days = values["days"] ?? []
        let weekdays = Weekdays(numbers: days.map { Int($0) ?? -1 })
        if weekdays == nil, !days.isEmpty { refuse("days", words.notInTheList) }
        let schedule = Schedule(
            firstDay: optional("first_day", words.notADate) { Day(text: $0) },
            lastDay: optional("last_day", words.notADate) { Day(text: $0) }, days: weekdays ?? .all,
            hours: TimeRange(start: starts ?? TimeRange.allDay.start, end: ends ?? TimeRange.allDay.end))
        switch schedule.problem {
        case nil: break
        case .endsBeforeItStarts: refuse("last_day", words.isBeforeTheStart)
        case .noSuchWeekday: refuse("days", words.noSuchWeekday)
        }
        return schedule
    }
}
