import Promotions

extension EnglishConsole {
    var promotions: String { "Promotions" }
    var promotionsNote: String { "A happy hour, a menu or an event, on the wall" }
    var noPromotionsYet: String { "None yet. Add one, and see it here as the wall will show it." }
    var promotionsAreLeftOut: String {
        "Promotions are not among this wall’s screens. An administrator can add them in the settings."
    }
    var newPromotion: String { "New promotion" }
    var promotionText: String { "Text" }
    var link: String { "Link" }
    var linkHint: String { "Optional. The wall shows it as a QR code" }
    var firstDate: String { "First day" }
    var lastDate: String { "Last day" }
    var days: String { "Days" }
    var scheduleNote: String { "Whatever you leave empty sets no limit. The hours may run past midnight." }
    var noSuchWeekday: String { "none of them falls between those dates" }
    var noneMeansEveryScreen: String { "With none chosen, every screen shows it" }
    var asOnTheWall: String { "As the wall shows it" }
    var startNow: String { "Start now" }
    var stopNow: String { "Stop now" }
    var backToSchedule: String { "Follow its times" }
    var always: String { "Always" }

    func notALink(longest: Int) -> String {
        "use a web address such as example.org/menu, of at most \(longest) characters"
    }

    func promotionsTake(percent: String) -> String {
        "While any is running, promotions share \(percent) of the wall’s turns. They never cover a goal."
    }

    func starting(on date: String) -> String { "From \(date)" }
    func ending(on date: String) -> String { "Until \(date)" }

    func name(_ state: Promotion.State) -> String {
        switch state {
        case .running: "Running"
        case .waiting: "Waiting"
        case .stopped: "Stopped"
        case .over: "Over"
        }
    }
}
