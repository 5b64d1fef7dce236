import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension Tale {
    static func withOdds(matches count: Int = 3, settings: [String] = []) throws -> Tale {
        var tale = try Tale(settings: settings)
        let ids = (1...count).map { MatchID(rawValue: "\($0)") }
        tale.receive(.matches, .matches(ids.map { .example($0) }))
        tale.receive(.odds, .odds(ids.map { .example($0) }))
        return tale
    }

    mutating func askDesk(_ commands: DeskCommand...) {
        for command in commands { ask(.desk(command)) }
    }

    mutating func type(_ keys: String) {
        for key in keys {
            ask(
                .desk(
                    .type(key.wholeNumberValue.map(KeypadKey.digit) ?? ["<": .backspace, ",": .comma][key] ?? .point)))
        }
    }

    var winnings: String? { kiosk.payout?.returns.description }
}

@Suite struct SlipStories {
    @Test func threePicksMakeATrebleThatIsSavedAtEveryStep() throws {
        var tale = try Tale.withOdds()
        for (match, pick) in [("1", Pick.home), ("2", .draw), ("3", .away)] as [(MatchID, Pick)] {
            tale.ask(.desk(.pick(match, Selection(pick))))
            #expect(tale.effects.last == .saveSlip(tale.kiosk.slip))
        }
        #expect(tale.winnings == "163.54")
    }

    @Test func anotherPickOnTheMatchReplacesAndTheSamePickRemoves() throws {
        var tale = try Tale.withOdds()
        tale.ask(.desk(.pick("1", Selection(.home))))
        let first = tale.kiosk.slip.legs[0]
        tale.ask(.desk(.pick("1", Selection(.draw))))
        #expect(tale.kiosk.feedback == .changed(.replaced(first, with: tale.kiosk.slip.legs[0])))
        tale.ask(.desk(.pick("1", Selection(.draw))))
        #expect(tale.kiosk.slip.legs == [])
        tale.wait(5)
        #expect(tale.kiosk.feedback == nil)
    }

    @Test func winningsFollowTheStakeAsItIsTyped() throws {
        var tale = try Tale.withOdds()
        tale.ask(.desk(.pick("1", Selection(.home))), .desk(.open(.slip)))
        let seen = "2,5<<<0.5".map { key in
            tale.type(String(key))
            return tale.winnings
        }
        #expect(seen == ["3.70", "3.70", "4.62", "3.70", "3.70", nil, nil, nil, "0.92"])
    }

    @Test(arguments: [
        ("1,000", BettingError.ambiguousAmount("1,000")), ("200000", .stakeOutOfRange), ("25<<0", .stakeOutOfRange),
        ("1.2345", .fractionOfACent),
    ])
    func aBadStakeIsRefusedAndTheOldOneStands(keys: String, reason: BettingError) throws {
        var tale = try Tale.withOdds()
        tale.type(keys)
        #expect(tale.winnings == nil)
        tale.ask(.back)
        #expect(tale.kiosk.feedback == .refused(reason))
        #expect(tale.kiosk.slip.stake == .usual)
    }

    @Test func aStakeCanBeTypedWithItsThousands() throws {
        var tale = try Tale.withOdds()
        tale.type("1.000,50")
        #expect(tale.kiosk.slip.stake.amount.description == "1000.50" && tale.kiosk.feedback == nil)
    }

    @Test func theThirtyFirstLegIsRefused() throws {
        var tale = try Tale.withOdds(matches: 31)
        for match in tale.kiosk.rows.priced { tale.ask(.desk(.pick(match.id, Selection(.home)))) }
        #expect(tale.kiosk.slip.legs.count == 30 && tale.kiosk.feedback == .refused(.tooManyLegs))
    }

    @Test func aFinishedMatchCannotBePicked() throws {
        var tale = try Tale.withOdds()
        tale.receive(.matches, .matches([.example("1", .fullTime)]))
        tale.ask(.desk(.pick("1", Selection(.home))))
        #expect(tale.kiosk.slip.legs == [])
    }
}
