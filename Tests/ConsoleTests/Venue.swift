import Club
import Core
import Device
import FoundationEssentials
import Ingest
import Polling
import Providers
import RemoteControl
import Settings
import Sport
import Storage
import TestSupport
import Updates

@testable import Console

/// A console with a real database, and doubles for the kiosk, the clock and the settings file.
///
/// Its people are `ada`, the administrator; `tea`, a tutor of age groups 1 and 2; `pia`, a parent of 1 and 3; `max`, a
/// member of 1; and `wil`, who is waiting.
final class Venue {
    static let password = "eleven green corners"
    private static let hash = Result { try Password(password)?.hash() ?? "" }

    let folder: ScratchFolder
    let store: ClubStore
    let console: Console
    let sources = Shared(SourcesReport())
    let file: Shared<SettingsFile>
    let clock = Shared(ClockReading(date: at("12:00")))
    /// By their tokens, as the wall would settle them.
    let slips = Shared<[UUID: LiveSlip]>([:])
    /// Each command to the kiosk's own wall, as `delay 45`.
    let pressed = Shared<[String]>([])
    /// Nil while it is not a hub.
    let fleet = Shared<Console.FleetReport?>(nil)
    /// The leagues' calendars, by their addresses.
    let calendars = Shared<[String: String]>([:])
    /// What the wall knows of the day.
    let matches = Shared<[Match]>([.example("7", .scheduled)])

    init(
        _ text: String = "club.enabled = yes\nntfy.url = https://ntfy.example.org", overrides: [String] = [],
        isEmpty: Bool = false, isDevice: Bool = true
    )
        throws
    {
        folder = try ScratchFolder()
        store = try ClubStore(path: "\(folder.path)/club.sqlite")
        file = Shared(SettingsFile(path: "isport.conf", text: text))
        let overrides = ["venue.timezone=UTC"] + overrides
        let settings = Shared(try Settings(file: file.value, overrides: overrides))
        let settingsClient = Console.SettingsClient(
            current: { (settings.value, "espn") },
            save: { [file] changes in
                var changed = file.value
                for (name, text) in changes { try changed.set(name, to: text) }
                let inForce = try Settings(file: changed, overrides: overrides)
                file.change { $0 = changed }
                settings.change { $0 = inForce }
            },
            overspending: { ProviderChoice($0).overspending(by: QuotaCounter(), at: ClockReading(date: at("15:00"))) },
            sources: { [sources] _ in sources.value },
            testKey: { $1 == "good" ? nil : SourceFault(.keyRefused(setting: $0), from: "The provider") })
        let backups = Console.BackupClient(
            make: { try OpenFile(path: "\(Files.root)/LICENSE") },
            kept: { [.init(path: "data/last.backup", occasion: .beforeLastRestore)] },
            restore: { _ in .init(keptClub: false, missingKeys: ["ntfy.token"]) })
        let catalogue = Console.CatalogueClient(
            leagues: { _ in [League(id: "fan.1", name: "Prima Lega", country: "Fantasia")] },
            teams: { throw ConsoleError("Cannot reach the provider") }, crest: { url, _ in Data(url.utf8) },
            calendar: { [calendars] address in
                guard let text = calendars.value[address] else {
                    throw SourceFault(.unreachable, from: "league.example.org")
                }
                return Data(text.utf8)
            })
        console = Console(
            store: store, kiosk: Self.kioskClient(pressed, slips, fleet, matches), settingsClient: settingsClient,
            backups: backups,
            catalogue: catalogue,
            preview: { promotion, picture in Data("\(promotion.title) \(picture?.count ?? 0)".utf8) },
            device: isDevice ? Device(environment: ["ISPORT_DEVICE": folder.path]) : nil,
            time: AppClock { [clock] in clock.value },
            assetsFolder: "\(Files.root)/Assets", log: { _ in })
        if !isEmpty { try addPeople() }
        try FileManager.default.createDirectory(atPath: "\(folder.path)/requests", withIntermediateDirectories: true)
    }

    /// With a broker of its own, unless that `isOutside`.
    func becomeHub(isOutside: Bool = false, _ screens: [Console.FleetScreen] = []) {
        let broker = Console.OwnBroker(certificate: "a certificate", problem: nil) { "hash of \($0)" }
        fleet.change { $0 = Console.FleetReport(screens: screens, fault: nil, ownBroker: isOutside ? nil : broker) }
    }

    /// Does as the device's services do.
    func publish(_ name: String, _ lines: String...) throws {
        try Data(lines.joined(separator: "\n").utf8).write(to: URL(filePath: "\(folder.path)/\(name)"))
    }

    /// What the console has asked of those services.
    func request(_ name: String) -> String? {
        try? String(contentsOfFile: "\(folder.path)/requests/\(name)", encoding: .utf8)
    }

    /// Signed in as that person, or else a visitor who has loaded a page.
    func phone(_ name: String? = nil) throws -> Phone {
        let phone = Phone(self)
        guard let name else { return phone }
        let id = try account(name).id
        try store.write { try $0.issue(.session, digest: Secret.digest(of: phone.token), to: id, at: clock.value.date) }
        return phone
    }

    func account(_ name: String) throws -> Account {
        guard let account = try store.read({ try Username(name).flatMap($0.account(named:)) }) else {
            throw Account.BadExample()
        }
        return account
    }

    /// Saves a whole year of a league's matches.
    func receive(_ matches: [Match], from provider: String = "espn") throws {
        let year = at("2026-01-01T00:00Z")..<at("2027-01-01T00:00Z")
        try store.write {
            try $0.save(
                matches, inLeague: matches.first?.league.id ?? "fan.1", over: year, from: provider, isLocal: false)
        }
    }

    /// Each message as `max: New: Lake day`.
    func outbox() throws -> [String] {
        try store.read { records in
            try records.outbox().map {
                "\(try records.account($0.recipient)?.username.description ?? ""): \($0.content.title)"
            }
        }
    }

    private func addPeople() throws {
        var people: [Account] = try [
            .example("ada", .tutor, ageGroups: []), .example("tea", .tutor, ageGroups: [1, 2]),
            .example("pia", .parent, ageGroups: [1, 3]), .example("max"), .example("wil", .tutor),
        ]
        people[0].isAdministrator = true
        people[4].isApproved = false
        try store.write { for person in people { try $0.add(person, passwordHash: Self.hash.get()) } }
    }

    private static func kioskClient(
        _ pressed: Shared<[String]>, _ slips: Shared<[UUID: LiveSlip]>, _ fleet: Shared<Console.FleetReport?>,
        _ matches: Shared<[Match]>
    ) -> Console.KioskClient {
        var client = Console.KioskClient()
        client.picture = { Data("a picture".utf8) }
        client.health = {
            [.init(name: "ESPN", kind: .matches, state: .old, age: 600, fault: .refused(message: "It said <no>"))]
        }
        client.report = {
            var report = ScreenReport()
            report.showing = "live"
            report.values = ["pin": "", "delay": "20"]
            return report
        }
        client.data = {
            guard let settings = try? Settings(overrides: ["venue.timezone=UTC"]) else { return nil }
            var ingest = Ingest(options: Ingest.Options(settings, for: .wall))
            ingest.restore([.example(.matches, .matches(matches.value))])
            return ingest.advance(at: ClockReading(date: at("12:00")))?.data
        }
        client.fleet = Console.FleetClient(report: { fleet.value }, watch: {}, forget: { _ in })
        client.canJoinHub = true
        client.liveSlip = { slips.value[$0] }
        client.command = { command in pressed.change { $0.append("\(command.kind) \(command.value)".asOneLine) } }
        return client
    }
}

/// Keeps its cookie, as a browser would.
final class Phone {
    var token = Secret.token()
    var client = "192.0.2.1"
    var languages = ""
    private let venue: Venue

    init(_ venue: Venue) { self.venue = venue }

    func get(_ path: String, query: [String: String] = [:]) -> Response {
        send(WebRequest(method: .get, path: path, query: query))
    }

    /// For a row of pills, a value with commas stands for several.
    @discardableResult
    func post(_ path: String, _ fields: [String: String] = [:], file: String? = nil) -> Response {
        var request = WebRequest(method: .post, path: path, fields: fields.mapValues { [$0] })
        for name in ["levels", "display.screens"] {
            request.fields[name] = fields[name]?.split(separator: ",").map(String.init)
        }
        request.fields["csrf"] = request.fields["csrf"] ?? [Secret.digest(of: "csrf " + token)]
        request.upload = file.map { .file(Data($0.utf8)) }
        return send(request)
    }

    @discardableResult
    func plan(_ title: String, at path: String = "/activities/new", _ more: [String: String] = [:]) -> Response {
        post(path, ["kind": "trip", "title": title, "first_day": "2026-03-21", "levels": "1"].merging(more) { $1 })
    }

    private func send(_ request: WebRequest) -> Response {
        var request = request
        request.host = "127.0.0.1:8080"
        request.sessionToken = token
        request.client = client
        request.acceptedLanguages = languages
        let response = venue.console.respond(to: request)
        if let cookie = response.headers["Set-Cookie"]?.split(whereSeparator: "=;".contains)[1] {
            token = String(cookie)
        }
        return response
    }
}

extension Response {
    var text: String { String(decoding: body, as: UTF8.self) }
    var location: String? { headers["Location"] }

    /// What a hidden or a text field holds.
    func value(of name: String) -> String? {
        text.split(separator: "name=\"\(name)\"").dropFirst().first?.firstMatch(of: /value="([^"]*)"/).map {
            String($0.1)
        }
    }
}
