import Club
import Core
import FoundationEssentials
import Storage

/// Everything stored about one person, except the password's hash. The keys are released: add to them, and change none.
struct AccountExport: Encodable {
    private struct Result: Encodable {
        /// Absent for the season under way.
        let season: String?
        let name: String
        let rank: Int
        let goals: Int
        let points: Int
    }

    private struct Undelivered: Encodable {
        let route: String
        let title: String
        let text: String
    }

    private struct Followed: Encodable {
        let kind: String
        let name: String
        let bookmark: String
    }

    private struct Seen: Encodable {
        let kickoff: String
        let competition: String
        let home: String
        let away: String
    }

    private struct Answered: Encodable {
        /// An activity's title, or a match's teams.
        let about: String
        let child: String?
        let coming: Bool
    }

    private struct Squad: Encodable {
        let team: String
        let name: String
        /// In the season under way.
        let goals: Int
    }

    private let version = 1
    private let username: String
    private let name: String
    private let email: String?
    private let role: String
    private let levels: [String]
    private let approved: Bool
    private let administrator: Bool
    private let notifications: Bool
    private let ntfyTopic: String
    private let calendarToken: String
    private let created: String
    private let ranking: [Result]
    private let outbox: [Undelivered]
    private let language: String?
    private let theme: String?
    private let follows: [Followed]
    private let seen: [Seen]
    private let children: [String]
    private let goalNotifications: Bool
    private let resultNotifications: Bool
    private let answers: [Answered]
    private let squads: [Squad]

    init(_ account: Account, in records: ClubRecords) throws {
        username = account.username.description
        name = account.name
        email = account.email
        role = account.role.rawValue
        levels = try records.ageGroups().names(of: account.ageGroups)
        approved = account.isApproved
        administrator = account.isAdministrator
        notifications = account.wantsNotifications
        ntfyTopic = account.pushTopic
        calendarToken = account.calendarToken
        created = account.created.iso8601
        ranking = try records.seasons().flatMap { season in
            Ranking(try records.rankedPlayers(in: season.id)).rows.filter { $0.player.account == account.id }.map {
                Result(
                    season: season.name, name: $0.player.name, rank: $0.rank, goals: $0.player.goals,
                    points: $0.player.points)
            }
        }
        language = account.language
        theme = account.appearance?.rawValue
        follows = try records.follows(of: account.id).map {
            Followed(kind: $0.kind.rawValue, name: $0.reference.name, bookmark: $0.reference.description)
        }
        seen = try records.seasonMatches(seenBy: account.id).map(\.match).map {
            Seen(
                kickoff: $0.kickoff.iso8601, competition: $0.league.name, home: $0.teams.home.name,
                away: $0.teams.away.name)
        }
        children = account.children
        goalNotifications = account.wantsGoals
        resultNotifications = account.wantsResults
        let season = try records.clubSeason()
        let matches = try season.matches + records.archivedMatches()
        answers = try records.answers(by: account.id).map { answer in
            let about: [String?] =
                switch answer.subject {
                case .activity(let id, let day): [try records.activity(id)?.title, day.description]
                case .match(let id):
                    matches.filter { $0.id == id }.flatMap {
                        [season.teams[$0.teams.home]?.name, season.teams[$0.teams.away]?.name, $0.kickoff.iso8601]
                    }
                }
            return Answered(
                about: about.compactMap { $0 }.joined(separator: ", "), child: answer.child, coming: answer.isComing)
        }
        let scorers = season.matches.flatMap { season.play(of: $0).goals.compactMap(\.player) }
        squads = try records.squadPlayers(of: account).map { player in
            Squad(
                team: season.teams[player.team]?.name ?? "", name: player.name.full,
                goals: scorers.count { $0 == player.id })
        }
        outbox = try records.outbox().filter { $0.recipient == account.id }.map {
            Undelivered(route: $0.channel.rawValue, title: $0.content.title, text: $0.content.text)
        }
    }

    func json() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        encoder.keyEncodingStrategy = .convertToSnakeCase
        return try encoder.encode(self)
    }
}
