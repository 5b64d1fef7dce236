import Club
import Updates

extension EnglishConsole {
    var welcome: String { "Welcome to iSport" }
    var setupCode: String { "Set-up code" }
    var setupCodeHint: String { "The wall shows it after a start, and so does isport doctor" }
    var wrongCode: String { "that is not the code on the wall" }
    var yourVenue: String { "Your venue" }
    var venueName: String { "Name on the wall" }
    var language: String { "Language" }
    var isThisAClub: String { "Is it a youth club?" }
    var clubHint: String { "A club has accounts, activities and a ranking" }
    var mayBettingShow: String { "May betting be shown?" }
    var leagues: String { "Leagues" }
    var teams: String { "Followed teams" }
    var findALeague: String { "League or country" }
    var findATeam: String { "A team in your leagues" }
    var chosen: String { "Chosen" }
    var noneChosen: String { "None yet." }
    var nothingMoreFound: String { "Nothing else has that name." }
    var whatTheWallShows: String { "What the wall shows now" }
    var noWall: String { "No wall is connected to this console." }
    var nextScreen: String { "Next screen" }
    var pinAMatch: String { "Pin a match" }
    var noMatchPinned: String { "None: keep rotating" }
    var tvDelay: String { "TV delay, in seconds" }
    var notices: String { "Notices" }
    var newNotice: String { "New notice" }
    var post: String { "Post" }
    var noBar: String { "leave out the | sign" }
    var sources: String { "Sources" }
    var downloadBackup: String { "Download a backup" }
    var backupNote: String { "It holds personal data: keep it safe" }
    var restoreABackup: String { "Restore a backup" }
    var restoreNote: String { "The last few nights are kept" }
    var noBackupsYet: String { "None yet. The first is made a few minutes after a start." }
    var keptBackupsNote: String {
        "These are on the kiosk’s own disk. Download a backup now and then, in case that fails."
    }
    var goBackToThis: String { "Go back to this one" }
    var beforeLastRestore: String { "Before the last restore" }
    var restoreWarning: String {
        "The accounts, the club, the slips and the settings go back to how they were then. What is here now is kept as another backup."
    }
    var restore: String { "Restore" }
    var restored: String { "Restored. You may have to sign in again." }
    var clubWasKept: String { "That backup is from before the set-up, so the accounts and the club were kept." }
    var ntfyRemedy: String {
        "For more, take a paid plan and set ntfy.token, or run your own ntfy server and set ntfy.paced to no."
    }
    var secretIsSet: String { "Set; type to replace it" }
    var removeSecret: String { "Remove it" }
    var retypeTheKey: String { "type it again, since the address that it goes to is changing" }
    var screens: String { "Screens" }
    var online: String { "Online" }
    var offline: String { "Offline" }
    var noScreens: String { "No screen has connected yet. Give each this hub’s fleet.broker and fleet.topic." }
    var slipFollowsTheWall: String {
        "This page follows the wall by itself, for as long as your phone can reach the kiosk."
    }
    var kioskIsOutOfReach: String { "Not up to date: the kiosk cannot be reached. Are you still on its Wi-Fi?" }

    var scores: String { "Scores" }
    var bettingUnanswered: String { "Not in a club; otherwise as now" }
    var bettingOff: String { "Never" }
    var bettingOnTouch: String { "Only to someone who asks" }
    var bettingOnWall: String { "Yes, in the rotation" }

    func undelivered(_ count: Int, because reason: String) -> String { "\(count) waiting: \(reason)" }
    func usual(_ value: String) -> String { "Default (\(value))" }
    func overridden(by source: String) -> String { "Set by \(source), which overrides the file" }
    func notSaved(_ cause: String) -> String { "Nothing was saved: \(cause)" }

    func typeAgain(keys: String) -> String { "A backup holds no keys. Type these again in Settings: \(keys)" }

    func describe(_ overspending: Overspending) -> String {
        """
        scores.refresh can make \(overspending.calls) calls \
        \(per(overspending.period)), and the free plan of \(overspending.provider) \
        allows \(overspending.allowed). Unless your plan is larger, raise it, or clear it to keep within the plan.
        """
    }

    func describe(_ load: NtfyLoad) -> String {
        switch load {
        case .manyPeople(let count, let minutes, let notices):
            """
            \(count) people get notifications, so ntfy takes about \(minutes) min to reach them all. The free plan of \
            ntfy.sh also stops at \(NtfyLoad.dailyLimit) messages a day. Notices to everybody that fit in a day: \(notices).
            """
        case .dailyLimitReached(let waiting):
            """
            ntfy’s daily limit is reached, so nobody is notified until 00:00 UTC. Messages waiting: \(waiting). \
            If it is urgent, tell people another way.
            """
        }
    }

    func setupStep(_ number: Int) -> String {
        let steps = ["the first administrator", "the venue", "the leagues to show", "the teams to cheer, if any"]
        return "Step \(number) of \(steps.count): " + steps[number - 1]
    }

    func screensOnline(_ online: Int, of all: Int) -> String { "\(online) of \(all) online" }
    func version(_ number: String) -> String { "Version \(number)" }
    func lastSeen(_ age: String) -> String { "last seen \(age)" }
    func moreScreens(_ count: Int) -> String { "And \(count) more." }
}
