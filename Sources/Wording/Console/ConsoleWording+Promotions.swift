import Core
import Promotions

extension ConsoleWording {
    package func notALink(longest: Int) -> String { templates.notALink(longest: longest) }
    package func name(_ state: Promotion.State) -> String { templates.name(state) }

    package func promotionsTake(percent: Int) -> String {
        templates.promotionsTake(percent: wording.percent(whole: percent))
    }

    /// The short name of a day, counted as `Day.weekday` is.
    package func weekday(_ number: Int) -> String { wording.templates.weekdays[number] }

    /// `Until Sat 28 Mar · Fri, Sat · 22:00–02:00`
    package func describe(_ schedule: Schedule) -> String {
        let parts = [
            schedule.firstDay.map { templates.starting(on: wording.date($0)) },
            schedule.lastDay.map { templates.ending(on: wording.date($0)) },
            schedule.days == .all ? nil : schedule.days.numbers.map(weekday).joined(separator: ", "),
            schedule.hours == .allDay ? nil : describe(schedule.hours),
        ]
        .compactMap { $0 }
        return parts.isEmpty ? phrases.always : parts.joined(separator: " · ")
    }

    package func ending(on date: String) -> String { templates.ending(on: date) }
}
