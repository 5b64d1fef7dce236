import Club
import Console
import Core
import FoundationEssentials
import Promotions
import Settings
import Sport
import Storage
import TestSupport
import Testing
import Updates

@Suite(.timeLimit(.minutes(5))) struct ConsoleServiceTests {
    private let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    private var databasePath: String { "\(folder.path)/club.sqlite" }
    private let clock = AppClock { ClockReading(date: at("12:00")) }

    private func settings(_ values: [String: String]) throws -> SettingsStore {
        let source = SettingsSource(definitions: .real, path: "\(folder.path)/isport.conf")
        let store = SettingsStore(try Settings(), from: source, hasFile: false)
        try store.save(values)
        return store
    }

    private func club(under settings: SettingsStore) -> ClubAccess {
        ClubAccess(path: databasePath, settings: settings.current, clock: clock)
    }

    private func start(under settings: SettingsStore) -> (ConsoleService, AsyncStream<Void>.Iterator) {
        let (changes, continuation) = AsyncStream<Void>.makeStream()
        var kiosk = Console.KioskClient()
        kiosk.clubChanged = { continuation.yield() }
        let client = Console.SettingsClient(
            current: { (settings.current, "espn") }, save: { try settings.save($0) },
            overspending: { _ in [] }, sources: { _ in SourcesReport() }, testKey: { _, _ in nil })
        let backups = Console.BackupClient(
            make: { throw ConsoleError("no backup") }, kept: { [] }, restore: { _ in throw ConsoleError("no backup") })
        let catalogue = Console.CatalogueClient(
            leagues: { _ in [] }, teams: { [] }, crest: { _, _ in nil }, calendar: { _ in Data() })
        let dependencies = ConsoleService.Dependencies(
            settings: settings, clock: clock, databasePath: databasePath, assetsFolder: "\(Files.root)/Assets",
            settingsClient: client, backups: backups, catalogue: catalogue, preview: { _, _ in nil },
            makeJobs: { _, _, _ in [] })
        return (ConsoleService(dependencies, kiosk: kiosk), changes.makeAsyncIterator())
    }

    @Test func theWallIsHandedOnlyWhatIsPublicAndFollowsTheSettings() async throws {
        let settings = try settings(["console.listen": "off", "club.enabled": "yes"])
        let club = club(under: settings)
        try ClubStore(path: databasePath).write { records in
            for (title, date, isOnWall) in [
                ("Public", "03-21", true), ("Private", "03-21", false), ("Over", "03-13", true),
            ] {
                var activity = Activity.example(title, on: date)
                activity.isOnWall = isOnWall
                activity.details = "Private"
                activity.picture = PictureID(rawValue: title)
                try records.save(activity, jpeg: Data(title.utf8))
            }
            try records.save([RankedPlayer(name: "Pino Private", goals: 2)])
        }
        var (service, changes) = start(under: settings)
        defer { service.stop() }
        await changes.next()
        let data = try #require(service.status.data)
        let json = try JSONEncoder().encode(data)
        #expect(data.posters.map(\.shareText) == ["Public · iSport\nSat 21 Mar\n1 Media"])
        #expect(data.ranking.map(\.name) == ["Pino P."])
        #expect(!String(decoding: json, as: UTF8.self).contains("Private"))
        #expect(try JSONDecoder().decode(PublicClubData.self, from: json) == data)
        #expect(try club.publicData() == data)
        #expect(
            try ["Public", "Private"].map { try club.picture(PictureID(rawValue: $0)) } == [
                Data("Public".utf8), nil,
            ])

        try settings.save(["club.wall_names": "first", "venue.language": "it"])
        await changes.next()
        #expect(service.status.data?.ranking.map(\.name) == ["Pino"])
        #expect(service.status.data?.posters.first?.shareText.contains("sab 21 mar") == true)
        try settings.save(["club.enabled": "no"])
        await changes.next()
        #expect(service.status.data == nil)
    }

    @Test func promotionsNeedNeitherAConsoleNorAClub() async throws {
        let settings = try settings(["console.listen": "off"])
        _ = try club(under: settings).write { try $0.save(Promotion(title: "Quiz"), jpeg: nil) }
        var (service, changes) = start(under: settings)
        defer { service.stop() }
        await changes.next()
        #expect(service.status.promotions.map(\.title) == ["Quiz"])
    }

    @Test func theInvitationStandsUntilThereIsAnAdministrator() async throws {
        let settings = try settings(["console.listen": "127.0.0.1:0"])
        let local = club(under: settings)
        #expect(try local.invitation() == nil)
        #expect(!FileManager.default.fileExists(atPath: databasePath))
        var (service, changes) = start(under: settings)
        defer { service.stop() }
        await changes.next()
        let first = try #require(service.status.invitation)
        #expect(!first.isReachableByPhones)
        #expect(try local.invitation() == first)

        try settings.save(["console.url": "https://Club.example.org/"])
        await changes.next()
        #expect(
            service.status.invitation
                == Invitation(address: "https://club.example.org", code: first.code, isReachableByPhones: true))

        _ = try local.setPassword(
            #require(Password("eleven green corners")), of: #require(Username("ada")), name: nil, promoting: false)
        try settings.save(["console.url": ""])
        await changes.next()
        #expect(service.status.invitation == nil)
        #expect(try local.invitation() == nil)
    }
}
