import Kiosk
import Sport
import TestSupport
import Testing
import Updates

@MainActor @Suite struct NationalTeamStories {
    private func kiosk(_ status: MatchStatus, mode: String = "touch", pinned: Screen? = nil) throws -> TestPresenter {
        let match = Match.example("1", status, kickoff: status.isInPlay ? "14:30" : "18:00", home: "Germany")
        return try TestPresenter(
            [.example(.matches, .matches([match])), .example(.odds, .odds([.example("1")]))],
            settings: ["venue.language=it", "display.mode=\(mode)"], pinned: pinned)
    }

    @Test(arguments: ["touch", "tv"], [Screen.live, .match])
    func bothFacesNameThemInTheVenuesLanguage(mode: String, screen: Screen) throws {
        let text = try kiosk(.playing(30), mode: mode, pinned: screen).texts.joined(separator: "\n").lowercased()
        #expect(text.contains("germania"))
        #expect(!text.contains("germany"))
    }

    @Test(arguments: ["germania", "germany"])
    func eitherNameFindsTheTeamAndItsTargetKeepsTheProviders(query: String) throws {
        var test = try kiosk(.scheduled)
        test.ask(.visit(.teams))
        for letter in query { test.ask(.spell(letter)) }
        #expect(test.texts.contains("Germania"))
        #expect(test.presenter.scene.target(id: "team:Germany") != nil)
    }
}
