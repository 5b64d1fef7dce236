import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension DeskCommand {
    fileprivate static func home(_ match: MatchID) -> DeskCommand { .pick(match, Selection(.home)) }
}

extension Tale {
    fileprivate var picks: [String] { kiosk.slip.legs.map { "\($0.match.rawValue) \($0.price)" } }

    /// Answers the last request to put a slip away as the database would.
    fileprivate mutating func confirmSaving(as code: String) throws {
        let requests = effects.compactMap {
            if case .putAway(let slip, let isUnclaimed) = $0 { (slip, isUnclaimed) } else { nil }
        }
        let (slip, isUnclaimed) = try #require(requests.last)
        send(
            .putAway(
                SavedSlip(
                    code: try #require(SlipCode(text: code)), slip: slip, date: kiosk.now.date, isUnclaimed: isUnclaimed
                )))
    }
}

@Suite struct DeskStories {
    @Test func aMovedPriceIsOfferedButNeverTakenUnasked() throws {
        var tale = try Tale.withOdds()
        tale.askDesk(.home("1"))
        let moved = Quote.example("1", ["1.95", "3.40", "2.50"])
        tale.receive(.odds, .odds([moved]))
        let leg = tale.kiosk.slip.legs[0]
        #expect(tale.picks == ["1 1.85"] && tale.kiosk.offer(for: leg).newPrice(for: leg)?.description == "1.95")
        #expect(
            moved.selections.map { tale.kiosk.board.move(of: $0, in: moved, at: tale.kiosk.now) } == [.up, nil, .down])
        tale.askDesk(.takeNewPrice(leg: 0))
        #expect(tale.picks == ["1 1.95"])
        #expect(tale.kiosk.board.move(of: Selection(.home), in: moved, at: tale.kiosk.now + 301) == nil)
    }

    @Test func preMatchStaleAndSuspendedPricesCannotBePicked() throws {
        var tale = try Tale.withOdds()
        tale.receive(
            .matches,
            .matches([
                .example("1", .playing(3)), .example("2", .playing(3)), .example("3", kickoff: "14:59"), .example("4"),
            ]))
        tale.receive(
            .odds,
            .odds([.example("1"), .example("2", ["OFF", "3", "4"], isInPlay: true), .example("3"), .example("4")]))
        tale.askDesk(.home("1"), .home("2"), .home("3"), .pick("2", Selection(.draw)))
        #expect(tale.picks == ["2 3.00"])
        tale.receive(.odds, .failed(.timedOut))
        tale.askDesk(.home("4"))
        #expect(tale.picks == ["2 3.00"] && tale.kiosk.feedback == .refused(.priceNotOffered))
    }

    @Test func aLegIsChangedInPlaceToAnotherMarketOrBookmaker() throws {
        var tale = try Tale.withOdds()
        tale.receive(
            .odds,
            .odds([
                .example("1"), .example("2"), .example("1", ["1.90", "3", "2"], by: "Cedar"),
                .example("1", ["1.7", "2.1"], market: .bothScore),
            ]))
        tale.askDesk(.home("1"), .home("2"), .changeLeg(0), .pick("1", Selection(.home), from: .best))
        #expect(
            tale.showing == "prices" && tale.picks == ["1 1.90", "2 1.85"]
                && tale.kiosk.slip.bookmakers == ["Cedar", "Birch"])
        tale.askDesk(.pick("1", Selection(.no)))
        #expect(tale.picks == ["1 2.10", "2 1.85"])
    }

    @Test func undoBringsBackALegOrTheWholeSlip() throws {
        var tale = try Tale.withOdds()
        tale.askDesk(.home("1"), .home("2"), .setStake(Stake.quick[0]), .edit(.bonus))
        tale.type("7,5")
        let whole = tale.kiosk.slip
        tale.askDesk(.removeLeg(0), .undo, .clear, .undo)
        #expect(tale.kiosk.slip == whole && tale.winnings == "18.39" && !tale.kiosk.desk.canUndo)
    }

    @Test func aSystemThatNoLongerFitsIsPricedAsAnAccumulator() throws {
        var tale = try Tale.withOdds()
        tale.askDesk(.home("1"), .home("2"), .home("3"), .setSystem(.trixie))
        #expect(tale.kiosk.payout?.lines == 4)
        tale.askDesk(.removeLeg(2))
        #expect(tale.kiosk.payout?.lines == 1)
    }

    @Test func legsSettleAsTheDelayedScoresComeInAndAreThenNoLongerFollowed() throws {
        var tale = try Tale.withOdds(settings: ["scores.delay=5"])
        tale.wait(5)
        tale.askDesk(.home("1"), .home("2"))
        tale.receive(.matches, .matches([.example("1", .fullTime, goals: [.home]), .example("2", .cancelled)]))
        #expect(tale.kiosk.wishes.legs.count == 2)
        tale.wait(5)
        #expect(tale.kiosk.slip.legs.map(\.state) == [.won, .void] && tale.winnings == "18.50")
        #expect(tale.effects.last == .saveSlip(tale.kiosk.slip) && tale.kiosk.wishes.legs == [])
    }

    @Test func savingFreesTheKioskOnlyOnceTheSlipIsSafe() throws {
        var tale = try Tale.withOdds()
        tale.askDesk(.home("1"), .save)
        tale.send(.putAway(nil))
        #expect(tale.picks == ["1 1.85"] && tale.kiosk.feedback == .notSaved)
        tale.askDesk(.save)
        try tale.confirmSaving(as: "4821")
        #expect(tale.picks == [] && tale.showing == "saved")

        let saved = try #require(tale.kiosk.desk.saved)
        tale.askDesk(.home("2"), .open(.open))
        tale.type("4821")
        tale.askDesk(.confirm)
        #expect(tale.effects.last == .fetchSlip(saved.code))
        tale.send(.fetched(saved))
        try tale.confirmSaving(as: "1234")
        #expect(tale.picks == ["1 1.85"] && tale.kiosk.desk.unclaimed.map(\.slip.legs[0].match) == ["2"])
    }

    @Test(arguments: [(DeskCommand.continueSlip, ["1 1.85", "2 1.85"]), (.startNewSlip, ["2 1.85"])])
    func aNewcomerIsAskedWhoseSlipItIsAndTheirPickIsNotLost(answer: DeskCommand, picks: [String]) throws {
        var tale = try Tale.withOdds()
        tale.askDesk(.home("1"))
        tale.wait(61)
        tale.askDesk(.home("2"))
        #expect(tale.showing == "resume" && tale.picks == ["1 1.85"])
        tale.askDesk(answer)
        if answer == .startNewSlip { try tale.confirmSaving(as: "4821") }
        #expect(tale.picks == picks && tale.showing != "resume")
    }

    @Test func aSlipIsPutAwayUnaskedAfterTheSetTime() throws {
        var tale = try Tale.withOdds(settings: ["betting.clear_after=5m"])
        tale.askDesk(.home("1"))
        let request = Effect.putAway(tale.kiosk.slip, isUnclaimed: true)
        tale.wait(299)
        #expect(!tale.effects.contains(request))
        tale.wait(1)
        try tale.confirmSaving(as: "4821")
        #expect(tale.picks == [] && tale.kiosk.desk.unclaimed.map(\.code.description) == ["4821"])
    }

    @Test func aCoverIsTypedByHandWithNoData() throws {
        var tale = try Tale()
        tale.askDesk(.open(.cover))
        #expect(
            tale.kiosk.coverSheet.marked.map { [$0.totalStake.description, $0.worst.description] } == [
                "50.00", "40.00",
            ])
        for (field, keys) in [(Field.coverPrice(0), "3.4"), (.coverPrice(1), "4")] {
            tale.askDesk(.edit(field))
            tale.type(keys)
        }
        #expect(tale.kiosk.coverSheet.marked?.worst.description == "35.58")
        let stakes = [-1, -1, 1, 1, 1].map { step in
            tale.askDesk(.stepMarker(by: step))
            return tale.kiosk.coverSheet.marked?.totalStake.cents
        }
        #expect(stakes == [5000, 4500, 5000, 5442, 5500])
    }

    @Test(arguments: Screen.allCases.filter(\.isAboutBetting))
    func withBettingOffNoDeskScreenOpens(screen: Screen) throws {
        var tale = try Tale.withOdds(settings: ["betting.mode=off"])
        tale.ask(.show(screen), .desk(.open(screen)), .desk(.compare("1")), .desk(.home("1")))
        #expect(tale.showing == "live" && tale.picks == [])
    }
}
