import Club

extension EnglishConsole {
    var signIn: String { "Sign in" }
    var signOut: String { "Sign out" }
    var signUp: String { "Sign up" }
    var newHere: String { "New here? Sign up" }
    var signUpNote: String { "An administrator of the club will look at your request and let you in." }
    var forgottenPassword: String { "Forgotten your password? An administrator can give you a link to set a new one." }
    var waitingForApproval: String { "Waiting for approval" }
    var waitingNote: String { "The administrators have your request. Come back once one of them has approved it." }
    var fullName: String { "Full name" }
    var nameHint: String { "First name, then surname" }
    var username: String { "Username" }
    var usernameHint: String { "For signing in, such as marco.r" }
    var usernameRule: String { "use 2 to 64 plain letters, digits or . _ - @, with no spaces" }
    var email: String { "E-mail" }
    var emailHint: String { "Optional: children need none" }
    var notAnEmail: String { "that is not an e-mail address" }
    var password: String { "Password" }
    var currentPassword: String { "Current password" }
    var newPassword: String { "New password" }
    var wrongPassword: String { "that is not the right one" }
    var wrongNameOrPassword: String { "it does not go with that username" }
    var linkHasExpired: String { "This link has been used or is too old. Ask an administrator for a new one." }
    var role: String { "Role" }
    var levels: String { "Levels" }
    var levelsHint: String { "One for a member; parents and tutors may have several" }
    var chooseALevel: String { "choose at least one" }
    var memberHasOneLevel: String { "a member has only one" }
    var levelNotOffered: String { "one of those is not open to you" }
    var administrator: String { "Administrator" }
    var administratorHint: String { "Runs the wall, the settings and the accounts, and sees every level" }
    var changePassword: String { "Change password" }
    var changePasswordNote: String { "Signs you out on your other devices" }
    var exportMyData: String { "Export my data" }
    var exportNote: String { "Everything kept about you, as a file" }
    var deleteMyAccount: String { "Delete my account" }
    var cannotBeUndone: String { "This cannot be undone" }
    var deletionWarning: String {
        "The account is erased for good, with its place in every season’s ranking, in the squads and among the scorers."
    }
    var notifications: String { "Notifications" }
    var notificationsAndCalendar: String { "Notifications and calendar" }
    var notifyMe: String { "Notify me" }
    var notifyMeHint: String { "Of my levels’ activities and notices, and when a match is moved or called off" }
    var noChannelYet: String { "The club has not set up notifications yet, so none will come for now" }
    var onYourPhone: String { "On your phone" }
    var sendATest: String { "Send me a test" }
    var calendar: String { "Calendar" }
    var calendarSteps: String { "Add this address to your calendar app as a subscription. Keep it to yourself." }
    var renewNote: String { "If someone else has seen them, make new ones. The old ones stop working." }
    var renewSecrets: String { "Make a new topic and address" }
    var accounts: String { "Accounts" }
    var withoutLevel: String { "On no level" }
    var theClub: String { "The club" }
    var approve: String { "Approve" }
    var reject: String { "Reject" }
    var removeAccount: String { "Remove the account" }
    var makeResetLink: String { "Make a password-reset link" }
    var resetLinkNote: String { "Give them this link. It works once, for two days, and is not shown again." }
    var inviteStaff: String { "Invite someone to the staff" }
    var joinTheStaff: String { "Join the staff" }
    var staffInvitationNote: String {
        "Have them scan this, or send them the link. It works for one person, for two days, and is not shown again."
    }
    var whatStaffDo: String {
        "Staff work the remote, the notices and the promotions. They see no settings, keys or people."
    }
    var linkIsForThisMachine: String {
        "You opened the console on the kiosk itself, so a phone may not reach this link. Make it from a phone."
    }
    var levelsNote: String { "From the youngest to the oldest. Empty a name to remove that level." }
    var newLevel: String { "New level" }
    var position: String { "Where" }
    var lastPosition: String { "Last" }
    var isThereTwice: String { "two levels have this name" }
    var newSeason: String { "New season" }
    var newSeasonNote: String { "Choose who moves up, and archive the ranking and the matches" }
    var newSeasonWarning: String {
        "Check where each person goes. The ranking and the matches so far are archived; teams, squads and coming matches stay. This cannot be undone."
    }
    var endingSeasonName: String { "Name of the season that ends" }
    var startNewSeason: String { "Start the new season" }

    var someoneIsWaiting: String { "Someone has signed up and is waiting for approval." }
    var testNotification: String { "Notifications reach you." }

    func passwordHint(least: Int) -> String { "At least \(least) characters" }

    func passwordLength(_ range: ClosedRange<Int>) -> String {
        "use \(range.lowerBound) to \(range.upperBound) characters"
    }

    func ntfySteps(server: String) -> String {
        "Install the ntfy app and subscribe to this topic on \(server). Keep it to yourself."
    }

    func signedUp(on date: String) -> String { "signed up on \(date)" }
    func level(_ number: Int) -> String { "Level \(number)" }
    func before(_ name: String) -> String { "Before \(name)" }
    func levelCount(most: Int) -> String { "a club has 1 to \(most) levels" }
    func notifications(areOn: Bool) -> String { areOn ? "Notifications are on" : "Notifications are off" }

    func name(_ role: Role) -> String {
        switch role {
        case .member: "Member"
        case .parent: "Parent"
        case .tutor: "Tutor"
        case .staff: "Staff"
        }
    }
}
