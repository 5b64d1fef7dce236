import Guide
import RemoteControl

extension ConsoleWording {
    package func describe(_ delivery: Delivery) -> String { templates.describe(delivery) }
    package func confirmed(by done: Int, of all: Int) -> String { templates.confirmed(by: done, of: all) }
    package func keepsItsOwn(_ settings: String) -> String { templates.keepsItsOwn(settings) }
    package func hubIsAt(_ address: String) -> String { templates.hubIsAt(address) }
    package func hubCannotBeFound(_ cause: String) -> String { templates.hubCannotBeFound(cause) }
    package func atMost(places: Int) -> String { templates.atMost(places: places) }
    package func guideHolds(_ most: Int) -> String { templates.guideHolds(most) }

    package func describe(_ problem: ScreenReport.Problem) -> String {
        switch problem {
        case .noDisplay: phrases.noDisplay
        case .oldScores: "\(templates.scores) · \(wording.outOfDate)"
        case .cannotSave: wording.cannotSave
        case .badSettings: wording.badSettings
        case .clockNotSet: wording.clockNotSet
        }
    }

    package func describe(_ clash: Clash) -> String {
        let other = wording.title(of: clash.other)
        return clash.place.map { templates.clash(with: other, on: $0) } ?? templates.soundClash(with: other)
    }
}
