import Club
import Core
import FoundationEssentials

extension Account {
    /// A new account with fresh secrets, which waits for approval.
    init(username: Username, name: String, at now: Date) {
        self.init(username: username, name: name, calendarToken: "", pushTopic: "", created: now)
        renewSecrets()
    }

    /// A new administrator, who is a tutor with no age groups until someone says otherwise.
    package static func administrator(username: Username, name: String, at now: Date) -> Account {
        var account = Account(username: username, name: name, at: now)
        account.role = .tutor
        account.isApproved = true
        account.isAdministrator = true
        return account
    }

    mutating func renewSecrets() {
        calendarToken = Secret.token()
        pushTopic = "isport-" + Secret.token()
    }
}

/// The fields that the forms about a person share.
extension WebForm {
    func nameInput() -> HTML { input("name", words.fullName, hint: words.nameHint, #"required autocomplete="name""#) }

    func emailInput() -> HTML { input("email", words.email, type: "email", hint: words.emailHint) }

    func roleControls(_ offered: [Role], ageGroups: [AgeGroup]) -> HTML {
        let roles = pills("role", words.role, offered.map { ($0.rawValue, words.name($0)) })
        return "\(roles)\(ageGroupPills(ageGroups, hint: words.levelsHint))"
    }

    func accountMenu(_ accounts: [Account], hint: String) -> HTML {
        menu(
            "account", words.account,
            [("", words.noAccount)] + accounts.map { ($0.id.description, "\($0.name) (\($0.username))") }, hint: hint)
    }

    var nameOrders: [Choice] {
        [
            (PersonName.Order.firstNameFirst.rawValue, words.firstNameFirst),
            (PersonName.Order.surnameFirst.rawValue, words.surnameFirst),
        ]
    }

    func childrenInput(hint: String) -> HTML { textArea("children", words.children, hint: hint, rows: 2) }

    mutating func children() -> [String] { names("children", most: 8) }

    /// One a line, each once.
    mutating func names(_ field: String, most: Int) -> [String] {
        let names = self[field].split(whereSeparator: \.isNewline).map(\.asOneLine).filter { !$0.isEmpty }.uniqued(
            by: \.nameKey)
        if names.count > most { refuse(field, words.describe(ClubError.tooMany(most: most))) }
        if names.contains(where: { $0.unicodeScalars.count > RankedPlayer.longestName }) {
            refuse(field, words.atMost(characters: RankedPlayer.longestName))
        }
        return names
    }

    mutating func personName() -> String { requiredLine("name", limit: RankedPlayer.longestName) }

    mutating func username() -> Username? { required("username", words.usernameRule, Username.init) }

    mutating func email() -> String? {
        optional("email", words.notAnEmail) { text in
            text.split(separator: "@").count == 2 && !text.contains(" ") && text.utf8.count <= 254 ? text : nil
        }
    }

    /// Staff have no age group, and of the others only an administrator may have none.
    mutating func readRole(into account: inout Account, among offered: [Role], ageGroups: [AgeGroup]) {
        account.role =
            required("role", words.isRequired) { name in offered.first { $0.rawValue == name } } ?? account.role
        account.ageGroups = account.role == .staff ? [] : self.ageGroups(among: ageGroups)
        guard account.role != .staff else { return }
        if account.ageGroups.isEmpty, !account.isAdministrator { refuse("levels", words.chooseALevel) }
        if account.ageGroups.count > 1, !account.role.mayHaveSeveralAgeGroups {
            refuse("levels", words.memberHasOneLevel)
        }
    }
}
