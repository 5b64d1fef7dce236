import Club
import Fleet
import Football
import Kiosk
import Settings
import TestSupport
import Testing
import Updates

@testable import Runtime

@Test(arguments: [
    ("https://n.example/football", "https://n.example/football/a-story", true),
    ("https://n.example/rss?section=premier-league", "https://n.example/premier-league/a-story", true),
    ("https://n.example/rss?k=abc", "https://n.example/rss?k=abc#item", false),
    ("https://n.example/rss?key=abcdefghijklmn", "https://n.example/1?key=abcdefghijklmn", false),
    ("https://n.example/0a1b2c3d4e5f6a/rss", "https://n.example/0a1b2c3d4e5f6a/1", false),
    ("https://ada:pass@n.example/rss", "https://ada:pass@n.example/1", false),
])
func aLinkIsPublishedUnlessItHoldsAFeedsSecret(feed: String, link: String, isPublic: Bool) throws {
    let story = Story(title: "Headline", summary: nil, source: nil, url: link, image: link, published: nil)
    let cleaned = Discretion(try Settings(overrides: ["news.feeds=\(feed)"])).cleaned(
        .example(.news, .stories([story])))
    #expect(cleaned.content.stories.flatMap { [$0.url, $0.image] } == (isPublic ? [link, link] : [nil, nil]))
}

@MainActor @Test func aHubWantsEachOfTheDaysMatchesAndListedStories() throws {
    let wishes = try Visitor(Visitor.matchday(3)).stage.kiosk.hubWishes
    #expect(wishes.allMatches == ["1", "2", "3"] && wishes.allPages.count == 7 && wishes.leagues == ["First Division"])
}

@Test func aPictureThatFailedIsTriedAgainAfterAnHourAndOnlyTheClubsAreClearedInHaste() {
    let tree = TopicTree(root: "isport")
    let (crest, outing) = (tree.topic(.pictures, "crest"), tree.topic(.pictures, PictureID(rawValue: "1").link))
    var rack = PictureRack(tree: tree)
    rack.want(["crest"])
    #expect(rack.takeDue(held: [:], at: 0).map(\.link) == ["crest"])
    #expect(rack.takeDue(held: [:], at: 0).isEmpty)
    _ = rack.finish(crest, hasFailed: true, at: 0)
    #expect(rack.takeDue(held: [crest: false], at: 3599).isEmpty)
    #expect(rack.takeDue(held: [crest: false], at: 3600).map(\.link) == ["crest"])

    rack.want([])
    #expect(rack.unwanted(among: [crest: true, outing: true], knowsAll: false) == [outing])
    #expect(rack.unwanted(among: [crest: true], knowsAll: true) == [crest])
}
