import Club
import Core
import FoundationEssentials
import Guide
import Layout
import Promotions
import Sport
import TestSupport
import Testing
import Updates

@MainActor @Suite struct GuideLayoutTests {
    private var guide: Guide {
        let crowded = Showing(
            places: ["The big screen in the back bar", "Garden"], hasSound: true,
            channel: "Continental Sports Premium 2")
        let matches = (0..<9).map { number in
            var match = Match.example(
                MatchID(rawValue: "g\(number)"), number == 4 ? .postponed : .scheduled,
                home: "Borussia Mönchenwaldbach \(number)",
                away: "Wolverhollow Wanderers")
            match.kickoff = at("14:30") + TimeInterval(number * number) * .hour
            match.isTimeKnown = number != 8
            return Listing(SeasonMatch(match, from: "espn"), showing: number % 2 == 0 ? crowded : Showing())
        }
        let event = GuideEvent(title: "Fight night", details: "Boxing", start: at("23:00"), end: at("23:50"))
        return Guide(listings: matches + [Listing(event, showing: crowded)], link: "http://192.0.2.1:8080/guide")
    }

    @Test(arguments: displaySizes, ["tv", "touch"])
    func everyListingHasItsPlaceOnAPage(size: PixelSize, mode: String) throws {
        for language in ["en", "de", "fr"] {
            let promotions = language == "de" ? [Promotion(title: "Pizza and a pint")] : []
            var test = try TestPresenter(
                [.example(.guide, .guide(guide)), .example(.promotions, .promotions(promotions))], size: size,
                settings: ["display.mode=\(mode)", "venue.language=\(language)"], pinned: .guide)
            var shown: Set<String> = []
            for page in 0..<10 {
                test.presenter.send(.placed(on: .guide, page: page), at: test.presenter.kiosk.now)
                test.presenter.compose()
                #expect(flaws(in: test.presenter.scene, leastTextSize: mode == "tv" ? 28 : 26) == [])
                shown.formUnion(test.texts)
            }
            #expect(shown.isSuperset(of: ["Fight night", "15:30", "23:00"]))
        }
    }
}
