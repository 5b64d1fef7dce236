import Core
import Promotions

extension Promotion {
    package static func example(_ title: String, hours: String? = nil) -> Promotion {
        var promotion = Promotion(title: title)
        promotion.schedule.hours = hours.flatMap(TimeRange.init(text:)) ?? .allDay
        return promotion
    }
}
