import Betting
import FoundationEssentials
import Sport
import TestSupport
import Testing
import Updates

@testable import Storage

@Suite struct StoreTests {
    private let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    private var path: String { "\(folder.path)/new folder/isport.sqlite" }

    @Test func aSlipComesBackWholeWithItsExactPrices() throws {
        let match = Match.example("1", home: "O'Brien\"); DROP TABLE leg; --", away: "Šibenik")
        let legs = [
            Leg(.home, on: match, at: .example("1", ["-110"])), Leg(.draw, on: .example("2"), at: .example("2")),
        ]
        let slip = Slip(legs: legs.compactMap { $0 }, stake: try Stake(text: "12,50"))
        #expect(try KioskDatabase(path: path).slip() == Slip())
        try KioskDatabase(path: path).save(slip)
        #expect(try KioskDatabase(path: path).slip() == slip)
        #expect(slip.legs.count == 2)
    }

    @Test func aSavedSlipKeepsItsCodeUntilItIsChangedOrLongPast() throws {
        let store = try KioskDatabase(path: path)
        var slip = Slip(
            legs: [try .example(.under, line: "3")], bonus: try Bonus(percent: "7.25"), system: .combinations(of: 1))
        let first = try store.archive(slip, isUnclaimed: true, at: at("15:00"))
        #expect(try store.unclaimedSlips() == [first])
        #expect(try store.slip() == Slip())
        slip = slip.mappingLegs { $0.settled(by: .example(.example("1", .fullTime)), at: at("20:00")) }
        #expect(try store.archive(slip, isUnclaimed: false, at: at("21:00")).code == first.code)
        #expect(try store.savedSlip(first.code)?.slip == slip)
        #expect(try store.savedSlip(token: #require(first.token))?.slip == slip)
        #expect(try store.savedSlip(token: UUID()) == nil)
        #expect(try store.unclaimedSlips() == [])
        slip.bonus = nil
        #expect(try store.archive(slip, isUnclaimed: false, at: at("21:00")).code != first.code)
        _ = try store.archive(Slip(legs: [.example(.home)]), isUnclaimed: false, at: at("2027-03-14T12:00Z"))
        #expect(try store.savedSlip(first.code) != nil)
        try store.deleteSlips(savedBefore: at("2026-03-15T12:00Z"))
        #expect(
            try store.database.run("SELECT count(*) FROM slip UNION ALL SELECT count(*) FROM leg") == [["1"], ["1"]])
    }

    @Test func ageIsCountedInHoursOfRunningWhateverTheClockSays() throws {
        let history = ClockHistory(path: "\(folder.path)/history")
        try history.addHour(endingAt: at("10:30"))
        try history.addHour(endingAt: at("2027-03-14T11:30Z"))
        #expect(history.date(runningTimeAgo: 7200) == nil)
        try history.addHour(endingAt: at("2027-03-14T12:30Z"))
        #expect(history.date(runningTimeAgo: 7200) == at("10:00"))
        try history.addHour(endingAt: at("13:30"))
        #expect(history.date(runningTimeAgo: 7200) == at("13:00"))
    }

    @Test func lastGoodDataIsDatedByItsConfirmationAndTiedToItsOrigin() throws {
        let store = try KioskDatabase(path: path)
        let content = Update.Content.matches([.example("1", .playing(50), goals: [.away])])
        try store.save(.example(.matches, content), origin: "here")
        try store.save(.example(.matches, .unchanged, at: at("15:15")), origin: "here")
        try store.save(.example(.matches, .failed(.timedOut), at: at("15:30")), origin: "here")
        #expect(try store.lastGood(.matches, origin: "here") == [.example(.matches, content, at: at("15:15"))])
        #expect(try store.lastGood(.matches, origin: "elsewhere") == [])
    }

    @Test func aFailedMigrationChangesNothingAndAGoodOneKeepsTheSlip() throws {
        try KioskDatabase(path: path).save(Slip(stake: Stake(text: "7")))
        let database = try Database(path: path)
        let addition = "ALTER TABLE slip ADD COLUMN code TEXT"
        #expect(throws: StorageError.self) {
            try Schema.migrate(database, through: Schema.migrations + [addition, "NONSENSE"])
        }
        try Schema.migrate(database, through: Schema.migrations + [addition])
        #expect(try database.run("SELECT stake_cents, code FROM slip") == [["700", nil]])
    }

    @Test(arguments: 1...Schema.migrations.count)
    func aDatabaseOfEachReleasedFormatOpensWhole(format: Int) throws {
        let path = "\(folder.path)/old.sqlite"
        try Database(path: path).execute(
            script: String(decoding: Files.fixture("storage/format-\(format).sql"), as: UTF8.self))
        let store = try KioskDatabase(path: path)
        #expect(try store.slip().legs.map(\.teams.home) == ["Oakhollow", "Fenmouth"])
        #expect(try store.slip().payout(under: HouseRules()).returns.description == "157.25")

        let origins = ["apifootball ", "newsapi us", "espn ita.1", "rss 2906c258c2931fc1"]
        let updates = try origins.flatMap { origin in
            try DataKind.allCases.flatMap { try store.lastGood($0, origin: origin) }
        }
        #expect(updates.count == 13)
        #expect(
            Set(updates.map(\.kind)) == [
                .matches, .odds, .predictions, .leagues, .news, .details, .fixtures, .table, .teams,
            ])
        if format >= 2 {
            let saved = try #require(store.unclaimedSlips().first).slip
            #expect(saved.legs.map(\.state) == [.won, .waiting, .waiting])
            #expect(try (store.unclaimedSlips().first?.token != nil) == (format >= 4))
            #expect(saved.legs[0].selection.line == .usual)
            #expect(saved.payout(under: HouseRules()).returns.description == "215.00")
            #expect(saved.legs.map(\.isTimeKnown) == [true, true, format < 3])
        }
        if format >= 5 {
            let code = try #require(SlipCode(text: "5170"))
            let legs = try #require(try store.savedSlip(code)).slip.legs
            #expect(
                legs.map(\.selection) == [
                    Selection(.away, in: .handicap, line: MarketLine(halves: -7)), Selection(.home, in: .winner),
                ])
            #expect(legs.map(\.houseRule) == [nil, .retirement])
        }
        let match = try #require(updates.first { $0.kind == .matches }?.content.matches.first)
        #expect(
            (match.status, match.goals.map(\.kind), match.lineups.home.lines?.count) == (
                .playing(67), [.goal, .penalty, .ownGoal], 5
            ))
    }

    @Test(arguments: 1...Schema.migrations.count)
    func aDatabaseOfEachReleasedFormatIsReadWithoutBeingWrittenTo(format: Int) throws {
        let path = "\(folder.path)/old.sqlite"
        try Database(path: path).execute(
            script: String(decoding: Files.fixture("storage/format-\(format).sql"), as: UTF8.self))
        let before = FileManager.default.contents(atPath: path)
        let store = try KioskDatabase(readingOnly: path)
        #expect(try store.slip().legs.count == 2)
        #expect(throws: StorageError.self) { try store.save(Slip()) }
        #expect(FileManager.default.contents(atPath: path) == before)
    }

    @Test func aDatabaseFromANewerVersionIsRefusedUntouched() throws {
        try KioskDatabase(path: path).database.execute(script: "PRAGMA user_version = 99")
        let before = FileManager.default.contents(atPath: path)
        #expect(
            #expect(throws: StorageError.self) { try KioskDatabase(path: path) }?.description.contains("newer iSport")
                == true)
        #expect(FileManager.default.contents(atPath: path) == before)
    }
}
