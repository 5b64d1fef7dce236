import Club
import FoundationEssentials
import Promotions
import Sport
import TestSupport
import Testing

@testable import Storage

@Suite struct ClubStoreTests {
    private let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    private var path: String { "\(folder.path)/club.sqlite" }

    @Test(arguments: 1...ClubSchema.migrations.count)
    func everyReleasedFormatOpensWhole(format: Int) throws {
        try Database(path: path).execute(
            script: String(decoding: Files.fixture("storage/club-format-\(format).sql"), as: UTF8.self))
        try ClubStore(path: path).read { records in
            let accounts = try records.accounts()
            #expect(accounts.map(\.accessLevel) == [.administrator, .applicant, .inClub])
            #expect(accounts.map(\.ageGroups) == [[], [1, 4], [3]])
            #expect(accounts[1].email == "eva@example.org")
            #expect(try records.passwordHash(of: 1)?.hasPrefix("$argon2id$") == true)

            let upcomingActivities = try records.upcomingActivities(at: at("16:00"), in: VenueCalendar())
            #expect(
                upcomingActivities.map { "\($0.activity.title) \($0.dates.firstDay)" } == [
                    "Training 2026-03-18", "Lake weekend 2026-03-21",
                ])
            #expect(upcomingActivities.map(\.cancellation) == ["", nil])
            #expect(upcomingActivities[1].weather?.high == 14)
            #expect(
                try upcomingActivities[1].activity.picture.flatMap(records.pictureFile)?.starts(with: [0xFF, 0xD8])
                    == true)

            #expect(try records.seasons().map(\.name) == [nil, "2024/25"])
            #expect(try records.rankedPlayers(in: 1).map(\.account) == [2])
            #expect(try records.rankedPlayers().map(\.points) == [4])
            #expect(try records.outbox().map(\.content.event).contains(.activityCancelled))
            #expect(try records.outbox().count { $0.content.expires != nil } == (format >= 4 ? 2 : 0))
            let promotions = try records.promotions()
            #expect(
                promotions.map { "\($0.title) \($0.schedule.days) \($0.schedule.hours)" }
                    == (format >= 5 ? ["Late bar fri,sat 22:00-02:00"] : []))
            #expect(try promotions.allSatisfy { try $0.picture.flatMap(records.pictureFile) != nil })
            guard format >= 2 else { return }
            #expect(accounts[0].language == "it")
            #expect(accounts[0].appearance == .dark)
            #expect(
                try records.watchProgresses(of: 1, at: "espn", on: at("16:00")).flatMap(\.tallies).map(\.seen) == [1])
            #expect(try records.tables(at: "espn").count == (format >= 7 ? 2 : 1))
            #expect(try records.teams(at: "espn").first { $0.team.name == "Mill & Forge" }?.league == "First Division")
            guard format >= 6 else { return }
            #expect(try records.screens().map { "\($0.name) \($0.commands.map(\.value))" } == [#"Garden ["30"]"#])
            #expect(try records.listings(within: ClubRecords.allTime, at: "espn").count == 2)
            #expect(try records.guidePlaces() == ["Snug", "Big screen", "Garden"])
            guard format >= 7 else { return }
            let season = try records.clubSeason()
            let matches = season.matches.map { season.match($0, for: .members, at: at("16:00")) }
            #expect(matches.map(\.score) == [Score(home: 0, away: 2), Score(home: 1, away: 0), nil])
            #expect(matches[1].goals.map(\.player) == ["Marco Fasullo"])
            #expect(season.table(of: season.competitions[0]).groups[0].rows.map(\.points) == [6, 0, 0, -1])
            #expect(try records.answers(to: .match(3)).map(\.child) == ["Marco Fasullo"])
            #expect(try records.leagueCalendars().count == 1)
            #expect(try records.notices().map(\.lastDay) == [day("03-21")])
        }
    }

    @Test func twoTeamsOfOneNameKeepTheirOwnMatches() throws {
        try ClubStore(path: path).write { records in
            for (id, league) in [("901", "North"), ("951", "South")] {
                var match = Match.example(MatchID(rawValue: id), league: league)
                match.teams.home = Team(id: id, name: "Marlow Vale")
                try records.save(
                    [match], inLeague: league, over: at("00:00")..<at("23:59"), from: "espn", isLocal: false)
            }
            let namesakes = try records.teams(at: "espn").filter { $0.team.name == "Marlow Vale" }
            #expect(namesakes.map(\.league) == ["North", "South"])
            #expect(try records.seasonMatches(of: namesakes[1].team, at: "espn").map(\.match.id) == ["951"])
        }
    }

    @Test(arguments: ["missing", "empty", "blank"])
    func aClubThatIsLostIsDamageAndNotANewClub(loss: String) throws {
        let running = try ClubStore.withAdministrator(at: path)
        for suffix in ["", "-wal", "-shm"] { try FileManager.default.removeItem(atPath: path + suffix) }
        if loss == "empty" { try Data().write(to: URL(filePath: path)) }
        if loss == "blank" { try Schema.migrate(Database(path: path), through: ClubSchema.migrations) }

        #expect(#expect(throws: StorageError.self) { try ClubStore(path: path) }?.cause == .damage)
        #expect(#expect(throws: StorageError.self) { try ClubFile(path: path).check() }?.cause == .damage)
        #expect(#expect(throws: StorageError.self) { try running.read { try $0.accounts() } }?.cause == .damage)
        #expect(FileManager.default.fileExists(atPath: path) == (loss != "missing"))
    }

    @Test func aClubThatWasNeverSetUpCanStartAgain() throws {
        _ = try ClubStore(path: path)
        try FileManager.default.removeItem(atPath: path)
        #expect(try ClubStore(path: path).read { try $0.ageGroups().count } == 8)
    }

    @Test func aClockFarAheadDeletesNoSessionAndNoSeason() throws {
        try ClubStore.withAdministrator(at: path).write { records in
            let later = at("2036-03-14T12:00Z")
            try records.issue(.session, digest: "today's", to: 1, at: at("12:00"))
            try records.save(
                [.example("1")], inLeague: "a", over: at("00:00")..<at("23:59"), from: "espn", isLocal: false)
            try records.issue(.session, digest: "another", to: 1, at: later)
            try records.pruneSeasons(at: later)
            #expect(try records.holder(of: .session, digest: "today's", at: at("13:00")) != nil)
            #expect(try records.seasonMatches(inLeague: "a", at: "espn").count == 1)
        }
    }

    @Test func aDatabaseFromANewerVersionIsRefused() throws {
        try Database(path: path).execute(script: "PRAGMA user_version = 99")
        #expect(#expect(throws: StorageError.self) { try ClubStore(path: path) }?.cause == .newerFormat)
    }

    @Test func aChangeToAStaleCopyRollsBackItsWholeTransaction() throws {
        let store = try ClubStore(path: path)
        let old = try #require(
            try store.write { try $0.activity($0.save(.example("Lake'); DROP TABLE activity; --"))) })
        try store.write { try $0.save(old) }
        #expect(throws: ClubError.changedMeanwhile) {
            try store.write { records in
                try records.save([RankedPlayer(name: "Pino Finto")])
                try records.save(old)
            }
        }
        #expect(try store.read { try $0.rankedPlayers() } == [])
        #expect(try store.read { try $0.activities().map(\.title) } == [old.title])
    }

    @Test func theQueueOfApplicantsIsLimited() throws {
        func apply(_ number: Int, _ records: ClubRecords) throws {
            var account = try Account.example("n\(number)")
            account.isApproved = false
            try records.add(account, passwordHash: "")
        }
        let store = try ClubStore(path: path)
        try store.write { for number in 1...ClubRecords.mostWaiting { try apply(number, $0) } }
        #expect(throws: ClubError.tooManyWaiting) { try store.write { try apply(0, $0) } }
    }
}
