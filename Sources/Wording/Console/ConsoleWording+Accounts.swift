import Club

extension ConsoleWording {
    package func passwordHint(least: Int) -> String { templates.passwordHint(least: least) }
    package func passwordLength(_ range: ClosedRange<Int>) -> String { templates.passwordLength(range) }

    /// Declared here because a method of the same name hides it from dynamic member lookup.
    package var notifications: String { phrases.notifications }

    package func ntfySteps(server: String) -> String { templates.ntfySteps(server: server) }
    package func signedUp(on date: String) -> String { templates.signedUp(on: date) }
    package func level(_ number: Int) -> String { templates.level(number) }
    package func before(_ name: String) -> String { templates.before(name) }
    package func levelCount(most: Int) -> String { templates.levelCount(most: most) }
    package func notifications(areOn: Bool) -> String { templates.notifications(areOn: areOn) }
    package func name(_ role: Role) -> String { templates.name(role) }

    /// `Parent · 1 Media, 3 Liceo`
    package func summary(of account: Account, ageGroups: [AgeGroup]) -> String {
        [
            name(account.role), account.isAdministrator ? phrases.administrator : "",
            ageGroups.names(of: account.ageGroups).joined(separator: ", "), account.children.joined(separator: ", "),
        ]
        .filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// It names nobody, because it passes through someone else's server.
    package func someoneIsWaiting(at venue: String) -> NotificationContent {
        NotificationContent(.accountWaiting, title: venue, text: templates.someoneIsWaiting, path: "/people")
    }

    package func test(from venue: String) -> NotificationContent {
        NotificationContent(.test, title: venue, text: templates.testNotification, path: "/activities")
    }
}
