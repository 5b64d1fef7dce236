import Club
import Updates

extension ConsoleWording {
    package func name(_ kind: DataKind) -> String {
        switch kind {
        case .odds: wording.odds
        case .table: wording.table
        case .fixtures: wording.fixtures
        case .news: wording.news
        default: templates.scores
        }
    }

    package func undelivered(_ count: Int, because reason: String) -> String {
        templates.undelivered(count, because: reason)
    }

    package func usual(_ value: String) -> String { templates.usual(value) }
    package func overridden(by source: String) -> String { templates.overridden(by: source) }
    package func notSaved(_ cause: String) -> String { templates.notSaved(cause) }
    package func typeAgain(keys: [String]) -> String { templates.typeAgain(keys: keys.joined(separator: ", ")) }
    package func describe(_ overspending: Overspending) -> String { templates.describe(overspending) }
    package func describe(_ load: NtfyLoad) -> String { templates.describe(load) }
    package func setupStep(_ number: Int) -> String { templates.setupStep(number) }

    /// The choices of `betting.mode` on the set-up page.
    package var bettingAnswers: [(value: String, label: String)] {
        [
            ("", templates.bettingUnanswered), ("off", templates.bettingOff), ("touch", templates.bettingOnTouch),
            ("wall", templates.bettingOnWall),
        ]
    }

    package func screensOnline(_ online: Int, of all: Int) -> String { templates.screensOnline(online, of: all) }
    package func version(_ number: String) -> String { templates.version(number) }
    package func lastSeen(_ age: String) -> String { templates.lastSeen(age) }
    package func moreScreens(_ count: Int) -> String { templates.moreScreens(count) }
}
