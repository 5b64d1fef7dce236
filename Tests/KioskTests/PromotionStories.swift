import Kiosk
import Promotions
import Sport
import TestSupport
import Testing
import Updates

@Suite struct PromotionStories {
    private func wall(_ promotions: [Promotion], _ settings: String...) throws -> TestKiosk {
        var test = try TestKiosk(settings: ["display.screens=live, notices, promo", "venue.notices=Quiz"] + settings)
        test.pages[.promotions] = promotions.count
        test.receive(.promotions, .promotions(promotions))
        return test
    }

    @Test func theyTakeTurnsWithinTheirShareAndTheLapGoesOnWhereItWas() throws {
        var test = try wall([.example("Pints"), .example("Pizza")], "display.promo_share=25")
        #expect(
            test.watch(9) == ["promo", "notices", "live", "notices", "promo 2", "live", "notices", "live", "promo"])
    }

    @Test(arguments: [5, 20, 50], [1, 7])
    func theShareIsTheSameHoweverManyThereAre(share: Int, count: Int) throws {
        var test = try wall((1...count).map { .example("Offer \($0)") }, "display.promo_share=\(share)")
        #expect(test.watch(100).count { $0.hasPrefix("promo") } == share)
    }

    @Test func oneComesUpOnItsMinuteAndLeavesOnItsLast() throws {
        var test = try wall([.example("Pints", hours: "15:01-15:02")], "display.seconds=50")
        test.wait(59)
        #expect(test.page == "notices")
        test.wait(1)
        #expect(test.page == "promo")
        test.wait(60)
        #expect(!test.watch(12).contains("promo"))
    }

    @Test func oneThatIsStoppedLeavesAtOnce() throws {
        var promotion = Promotion.example("Pints")
        var test = try wall([promotion])
        #expect(test.watch(1) == ["promo"])
        promotion.override = .stopped
        test.receive(.promotions, .promotions([promotion]))
        #expect(test.page == "notices")
    }

    @Test func aGoalTakesTheScreenFromOneAndIsNotCoveredByTheNext() throws {
        var test = try wall([.example("Pints")])
        test.receive(.matches, .matches([.example("1", .playing(9), kickoff: "14:50")]))
        #expect(test.watch(1) == ["promo"])
        test.receive(.matches, .matches([.example("1", .playing(10), kickoff: "14:50", goals: [.home])]))
        #expect(test.page == "goal")
        test.receive(.promotions, .promotions([.example("Pints"), .example("Pizza")]))
        #expect(test.page == "goal")
    }

    @Test func noneComesUpUnderSomebodysFingerOrOnAPinnedMatch() throws {
        var test = try wall([])
        test.receive(.matches, .matches([.example("1")]))
        _ = test.watch(1)
        test.ask(.show(.live))
        test.receive(.promotions, .promotions([.example("Pints")]))
        #expect(test.page == "live")
        test.send(.remote(.pin("1")))
        #expect(!test.watch(12).contains("promo"))
    }

    @Test func aScreenShowsItsOwnAndThoseOfItsHubThatAreForIt() throws {
        var test = try wall([], "fleet.name=Back Bar")
        var forBar = Promotion.example("Pints")
        forBar.screens = ["back bar", "Hall"]
        var forTerrace = Promotion.example("Ices")
        forTerrace.screens = ["Terrace"]
        test.receive(.promotions, .promotions([forBar, forTerrace]))
        test.receive(
            Update(
                .promotions(areOwn: true), provider: "iSport", date: at("15:00"), interval: 60,
                content: .promotions([.example("Darts")])))
        #expect(test.kiosk.promotions.map(\.title) == ["Pints", "Darts"])
        #expect(test.stored == [])
    }

    @Test func aWallOfNothingElseShowsThemAllTheTime() throws {
        var test = try wall([.example("Pints"), .example("Pizza")], "display.screens=notices, promo", "venue.notices=")
        #expect(test.watch(4) == ["promo", "promo 2", "promo", "promo 2"])
    }
}
