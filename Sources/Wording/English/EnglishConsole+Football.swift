extension EnglishConsole {
    var football: String { "Football" }
    var sports: String { "Sports" }
    var toWatch: String { "To watch" }
    var whatIFollow: String { "Following" }
    var profile: String { "Profile" }
    var profileNote: String { "Your numbers, language and theme" }
    var seasonsAreComing: String { "The fixtures have not arrived from the provider yet." }
    var followingNothing: String { "You follow no team or competition yet." }
    var chooseWhatToFollow: String { "Choose what to follow" }
    var teamOrCompetition: String { "Team or competition" }
    var nothingToFollow: String { "Nothing more fits. For a team of another league, follow its competition first." }
    var allMatches: String { "All played matches" }
    var nothingPlayed: String { "No match has been played yet." }
    var showTheScore: String { "Show the score" }
    var showTheScores: String { "Show the scores" }
    var markSeen: String { "Mark seen" }
    var markUnseen: String { "Mark unseen" }
    var seenUpToHere: String { "Seen all up to here" }
    var unseenUpToHere: String { "None seen up to here" }
    var cannotBeMarked: String { "Only a match that has been played can be marked." }
    var matchesSeen: String { "Matches seen" }
    var theme: String { "Theme" }
    var light: String { "Light" }
    var dark: String { "Dark" }
    var asTheVenue: String { "The venue’s" }
    var asThePhone: String { "The phone’s" }
    var renewCalendars: String { "Make new calendar addresses" }
    var showingNote: String { "A match that you mark gets a poster on the wall" }

    var team: String { "Team" }

    func leftToWatch(_ count: Int) -> String { count == 0 ? "You are up to date" : "\(count) to watch" }
    func movedFrom(_ time: String) -> String { "Moved from \(time)" }

    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        "\(seen) seen of \(played) played · \(total) in the season"
    }
}
