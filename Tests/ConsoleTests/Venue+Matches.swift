import Club
import Core
import FoundationEssentials
import Sport
import Storage
import TestSupport
import Testing

@testable import Console

extension Venue {
    static let fixtures = """
        date,time,home,away,competition,score
        2026-03-07,15:00,Fenmouth,Oakhollow,Under 12,0-2
        2026-03-14,12:00,Oakhollow,Saltby,Under 12,
        2026-03-21,15:00,Marlow Vale,Oakhollow,Under 12,
        """

    /// With those fixtures imported for age group 1, whose squad is Marco Fasullo, Marco Fantasia and Max.
    static func withMatches(_ settings: String...) throws -> Venue {
        let venue = try Venue(overrides: settings)
        let ada = try venue.phone("ada")
        try #require(ada.importSheet(fixtures, at: "/matches/import", ["level": "1"]).status == 303)
        try #require(
            ada.post("/teams/1", ["names": "Marco Fasullo\nMarco Fantasia\n\(venue.account("max").name)"]).status == 303
        )
        return venue
    }

    var access: ClubAccess {
        ClubAccess(
            path: "\(folder.path)/club.sqlite", settings: console.settingsClient.current().settings, clock: console.time
        )
    }

    /// Today's match as the public has it.
    func todaysMatch() throws -> Match { try #require(try access.scores()?.today.first) }

    func pass(minutes: Double) { clock.change { $0 = $0 + minutes * .minute } }

    func messages(to name: String) throws -> [String] {
        let id = try account(name).id
        return try store.read { try $0.outbox() }.filter { $0.recipient == id }.map {
            "\($0.content.title) | \($0.content.text)"
        }
    }
}

extension Phone {
    /// Sends a sheet, and saves what its preview shows under some choices.
    func importSheet(_ text: String, at path: String, _ choices: [String: String] = [:]) -> Response {
        let fields = choices.merging(["sheet": text]) { $1 }
        let preview = post(path, fields)
        return post(path, fields.merging(["state": preview.value(of: "state") ?? ""]) { $1 })
    }

    /// On today's match, unless another path is given.
    @discardableResult
    func tap(_ value: String, at path: String = "/matches/2/score", _ more: [String: String] = [:]) -> Response {
        post(path, ["tap": value, "seen": "999"].merging(more) { $1 })
    }
}
