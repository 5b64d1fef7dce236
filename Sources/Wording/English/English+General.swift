extension English {
    var live: String { "Live" }
    var match: String { "Match" }
    var odds: String { "Odds" }
    var news: String { "News" }
    var done: String { "Done" }
    var paused: String { "Paused" }
    var loading: String { "Loading…" }
    var demo: String { "DEMO" }
    var demoNote: String { "Invented matches, odds and news" }
    var demoFallbackNote: String { "No provider has answered yet, so these matches are invented" }
    var noNews: String { "No news at the moment" }
    var newsNeedsFont: String { "The headlines need a font that is not installed. 'isport doctor' names it" }
    var tapAStory: String { "Tap a story to read it" }
    var scanToRead: String { "Scan to read it on your phone" }
    var loadingArticle: String { "Loading the article…" }
    var emptyGuide: String { "Nothing is planned for this week" }
    var guideOnYourPhone: String { "What’s on, on your phone" }
    var onNow: String { "Now" }
    var withSound: String { "with sound" }
    var addToYourHub: String { "Add this screen to your hub" }
    var orOnItsOwn: String { "Or on its own:" }
    var noPromotions: String { "No promotion is running" }
    var noNotices: String { "No notices" }
    var keysTitle: String { "Keys" }

    var browsingKeys: [(key: String, meaning: String)] {
        [
            ("Arrows", "Move; on the tab bar, change screen"),
            ("Enter", "Choose"),
            ("Esc", "Go back"),
            ("PgUp PgDn", "Turn the page"),
        ]
    }

    var bettingKeys: [(key: String, meaning: String)] {
        [
            ("S", "Open the slip"),
            ("0–9 , .", "Type the stake"),
            ("Delete", "Remove a pick"),
        ]
    }

    var staffKeys: [(key: String, meaning: String)] {
        [
            ("Space", "Pause or resume the rotation"),
            ("+ −", "Lengthen or shorten the TV delay"),
            ("Ctrl+Q", "Quit"),
        ]
    }

    func summaryOnly(_ reason: String) -> String { "Summary only. " + reason }
}
