import Club
import Layout
import Promotions
import TestSupport
import Testing
import Updates

@MainActor @Suite struct PromotionLayoutTests {
    private let longTitle = "Wednesday is wings night, with two pitchers for the price of"
    private let longText = String(
        String(repeating: "Members and their guests welcome, while stocks last. ", count: 4).prefix(200))

    @Test(arguments: displaySizes, ["tv", "touch"])
    func theLongestWordsAreShownWholeBesideAPictureAndACode(size: PixelSize, mode: String) throws {
        for (title, text) in [(longTitle, longText), ("Quiz", nil), ("Quiz", longText), (longTitle, "At nine")] {
            for (hasPicture, hasLink) in [(false, false), (true, false), (false, true), (true, true)] {
                var promotion = Promotion(title: title)
                promotion.text = text
                promotion.picture = hasPicture ? PictureID(rawValue: "1") : nil
                promotion.link = hasLink ? "https://www.example.org/menu" : nil
                let test = try TestPresenter(
                    [.example(.promotions, .promotions([promotion]))], size: size, settings: ["display.mode=\(mode)"],
                    pinned: .promotions)
                let shown = test.texts.joined(separator: " ")
                #expect(flaws(in: test.presenter.scene, leastTextSize: mode == "tv" ? 28 : 26) == [])
                #expect(shown.contains([title, text].compactMap { $0 }.joined(separator: " ")))
                #expect(test.texts.contains("example.org") == hasLink)
            }
        }
    }
}
