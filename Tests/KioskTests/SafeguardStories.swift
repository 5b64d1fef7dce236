import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

@Suite struct SafeguardStories {
    private let match = Match.example("1", kickoff: "15:10", home: "Oakhollow", away: "Fenmouth")

    private func withAPick(_ settings: String...) throws -> Tale {
        var tale = try Tale(settings: settings)
        tale.receive(.matches, .matches([match]))
        tale.receive(.odds, .odds([.example("1")]))
        tale.ask(.show(.odds), .desk(.pick("1", Selection(.home))))
        return tale
    }

    @Test func aLegOnAMatchThatIsListedTwiceSettlesByTheOneThatWasPlayed() throws {
        var tale = try withAPick()
        tale.wait(3 * .hour)
        let twin = Match.example("2", .fullTime, kickoff: "15:10", home: "Oakhollow", away: "Fenmouth", goals: [.away])
        tale.receive(.matches, .matches([match, twin]))
        #expect(tale.kiosk.slip.legs.map(\.state) == [.lost])
    }

    @Test func aPauseLeavesNoOddsUpWhereTheyShowOnlyOnTouch() throws {
        var tale = try withAPick("betting.mode=touch")
        tale.ask(.togglePause)
        tale.wait(61)
        #expect(tale.showing == "live" && tale.kiosk.isPaused)
    }

    @Test func aStakeThatWillNotDoKeepsTheSlipOpenOnce() throws {
        var tale = try withAPick()
        tale.ask(.desk(.open(.slip)))
        for key in [KeypadKey.digit(1), .point, .digit(0), .digit(0), .digit(0)] { tale.ask(.desk(.type(key))) }
        tale.ask(.back)
        #expect(tale.showing == "slip" && tale.kiosk.slip.stake.amount.description == "10.00")
        tale.ask(.back)
        #expect(tale.showing == "odds")
    }
}
