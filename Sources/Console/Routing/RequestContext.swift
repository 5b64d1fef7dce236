import Club
import ClubChanges
import Core
import FoundationEssentials
import Settings
import Sport
import Storage
import Wording

/// One request with all that a page needs to answer it: who is asking, and the current settings and time.
struct RequestContext {
    let request: WebRequest
    let console: Console
    let settings: Settings
    let calendar: VenueCalendar
    let provider: String
    let now: Date
    /// The browser's token, or the one that it is about to be given.
    let sessionToken: String
    var account: Account?
    var parameter: String = ""
    private var phonesLanguage: Language?

    init(_ request: WebRequest, console: Console) {
        self.request = request
        self.console = console
        (settings, provider) = console.settingsClient.current()
        calendar = settings.calendar
        now = console.time.now().date
        sessionToken = request.sessionToken ?? Secret.token()
    }

    /// In the person's own language, where they have chosen one.
    var wording: Wording {
        Wording(
            language: account?.language.map { Language(rawValue: $0) ?? .english } ?? phonesLanguage
                ?? settings[.language], currency: settings[.currency], oddsFormat: settings[.oddsFormat])
    }

    /// The same request in the venue's language, for what goes out to other people.
    var inVenueLanguage: RequestContext {
        var context = self
        context.account?.language = nil
        context.phonesLanguage = nil
        return context
    }

    /// The same request in the phone's language, for a page that somebody meets before they can choose one.
    var inPhonesLanguage: RequestContext {
        var context = self
        context.phonesLanguage = Language(accepting: request.acceptedLanguages)
        return context
    }

    var words: ConsoleWording { ConsoleWording(wording) }
    var store: ClubStore { console.store }
    var accessLevel: AccessLevel { account?.accessLevel ?? .visitor }
    var today: Day { calendar.date(at: now) }

    /// Another site can make a browser send its cookie, but cannot read it to work this out.
    var csrfToken: String { Secret.digest(of: "csrf " + sessionToken) }

    /// What was posted.
    var form: WebForm { WebForm(values: request.fields, words: words) }

    /// The start of a link that will be opened elsewhere.
    var origin: String { settings[.consoleURL] ?? "\(request.isEncrypted ? "https" : "http")://\(request.host)" }

    /// A form that has not been sent yet.
    func form(_ values: [String: String?]) -> WebForm {
        WebForm(values: values.compactMapValues { $0.map { [$0] } }, words: words)
    }

    func me() throws -> Account {
        guard let account else { throw Rejection.forbidden }
        return account
    }

    /// A calendar program cannot sign in, so the address is the secret.
    func calendarOwner() throws -> Account {
        let token = String(parameter.prefix { $0 != "." })
        guard let owner = try store.read({ try $0.account(withCalendar: token) }), owner.isApproved else {
            throw Rejection.notFound
        }
        return owner
    }

    /// The record whose id is in the path.
    func find<Owner, Value: Sendable>(_ fetch: (ClubRecords, RowID<Owner>) throws -> Value?) throws -> Value {
        guard let id = RowID<Owner>(parameter), let value = try store.read({ try fetch($0, id) }) else {
            throw Rejection.notFound
        }
        return value
    }

    func notifier(_ records: ClubRecords) -> Notifier { Notifier(records, settings: settings, now: now) }
}
