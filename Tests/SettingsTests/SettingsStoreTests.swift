import Core
import FoundationEssentials
import Settings
import TestSupport
import Testing

@Suite struct SettingsStoreTests {
    private let folder: ScratchFolder
    private var path: String { "\(folder.path)/isport.conf" }

    init() throws { folder = try ScratchFolder() }

    private func store(check: @escaping SettingsStore.Check = { _, _ in }) throws -> SettingsStore {
        SettingsStore(
            try Settings(), from: SettingsSource(definitions: .real, path: path), hasFile: false, check: check)
    }

    @Test func aListKeepsWhatAnotherProgramHasDoneToIt() throws {
        let first = try store()
        try first.save(["scores.favourites": "Fenmouth, Quayside"])
        let second = try store()
        _ = try second.reload()
        try first.save(["scores.favourites": "Quayside, Oakhollow"])
        #expect(
            try second.save(["scores.favourites": "Fenmouth, Quayside, Marlow"])[.favourites] == [
                "Quayside", "Oakhollow", "Marlow",
            ])
    }

    @Test func onlyTheLinesWithAMistakeBecomeComments() throws {
        var file = SettingsFile(path: "f", text: "[venue]\nnmae = A\nname = B\noops\n[scores]\ndelay = soon\n")
        #expect(
            file.commentOutMistakes(among: .real).map { "\($0)".prefix(9) } == ["f, line 2", "f, line 4", "f, line 6"])
        #expect(try Settings(file: file)[.venueName] == "B")
    }

    @Test(arguments: ["[newsapi", "newsapi]", "NewsAPI", "[newsapi] x"])
    func linesUnderAMistypedSectionDoNotJoinTheOneAbove(header: String) throws {
        var file = SettingsFile(path: "f", text: "[apifootball]\nkey = ours\n\(header)\nkey = theirs\nvenue.name = B\n")
        #expect(file.commentOutMistakes(among: .real).count == 2)
        #expect(file.text == "[apifootball]\nkey = ours\n# \(header)\n# key = theirs\nvenue.name = B\n")
    }

    @Test func changesMadeAtOnceAreAllSavedAndEachIsReported() async throws {
        let store = try store()
        let calls = Shared(0)
        store.addListener { calls.change { $0 += 1 } }
        let names = ["scores.refresh", "news.refresh", "display.seconds", "scores.delay", "network.timeout"]
        try await withThrowingDiscardingTaskGroup { group in
            for name in names { group.addTask { try store.save([name: "42"]) } }
        }
        let saved = try Settings(file: .read(path: path))
        #expect(try names.map { try saved.definitions.row(named: $0).text(in: saved) } == names.map { _ in "42" })
        #expect(calls.value == names.count)
    }

    @Test func aChangeThatFailsTheCheckIsNotWritten() throws {
        let store = try store { _, _ throws(SettingsError) in throw SettingsError("no") }
        #expect(throws: SettingsError("no")) { try store.save(["venue.name": "Anchor"]) }
        #expect(!FileManager.default.fileExists(atPath: path))
        #expect(store.current[.venueName] == "iSport")
    }

    @Test func aMistakeInTheFileLeavesTheSettingsAsTheyWere() throws {
        let store = try store()
        try store.save(["venue.name": "Anchor"])
        try SettingsFile(path: path, text: "venue.nmae = Crown").write()
        #expect(throws: SettingsError.self) { try store.reload() }
        #expect(store.current[.venueName] == "Anchor")
        #expect(!store.isFileValid)
    }
}
