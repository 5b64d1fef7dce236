import Club

extension EnglishConsole {
    var children: String { "Children" }
    var childrenHint: String { "Your child’s first name and surname; for several, one a line" }
    var confirmChildrenHint: String { "Check that they are this person’s. Saving confirms them" }
    var coming: String { "Coming" }
    var notComing: String { "Not coming" }
    var noAnswer: String { "No answer" }
    var whoIsComing: String { "Who is coming" }
    var reason: String { "Reason" }
    var isOnAgain: String { "On again" }
    var when: String { "When" }
    var notificationOffer: String { "Would you like to hear on your phone when something is moved or called off?" }
    var noThanks: String { "No, thanks" }
    var notifyMeOfGoals: String { "Every goal in my levels’ matches" }
    var notifyMeOfResults: String { "Their results" }
    var subscribeInApp: String { "Subscribe in the Android app" }
    var subscribeInBrowser: String { "Subscribe on an iPhone or in a browser" }
    var addToCalendar: String { "Add to my calendar" }
    var sendToFamiliesToo: String { "Send it to families too" }
    var nobodyWillBeTold: String { "Nobody gets notifications yet" }

    func willBeTold(_ count: Int, of all: Int) -> String { "People who will be told: \(count) of \(all)" }
    func willBeTold(each counts: String) -> String { "People who would be told: \(counts)" }
    func correction(_ score: String) -> String { "Correction: \(score)" }
    func matchesHaveChanged(_ count: Int) -> String { "\(count) matches have changed" }

    func describe(_ move: SeasonMove, to levels: String) -> String {
        switch move {
        case .up: "Moves up → \(levels)"
        case .stay: "Stays: \(levels)"
        case .leave: "Leaves → \(levels)"
        }
    }
}
