import Club
import Core
import Fleet
import Ingest
import Providers
import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import HubApp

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
    let cleaned = UpdateRedactor(
        hiding: ProviderChoice(try Settings(overrides: ["news.feeds=\(feed)"])).secrets, publishesOdds: true
    ).redacted(
        .example(.news, .stories([story])))
    #expect(cleaned.content.stories.flatMap { [$0.url, $0.image] } == (isPublic ? [link, link] : [nil, nil]))
}

@Test func aHubWantsEachOfTheDaysMatchesAndListedStories() throws {
    let now = ClockReading(date: at("15:00"))
    var ingest = Ingest(options: Ingest.Options(try Settings(overrides: ["venue.timezone=UTC"]), for: .hub))
    ingest.receive(.example(.matches, .matches(["1", "2", "3"].map { .example($0) })), at: now)
    ingest.receive(.example(.news, .stories((1...7).map { .example("Story \($0)") })), at: now)
    _ = ingest.advance(at: now)
    let demand = ingest.data.hubDemand(at: now)
    #expect(demand.allMatches == ["1", "2", "3"])
    #expect(demand.allPages.count == 7)
    #expect(demand.leagues == ["First Division"])
}

@Test func theCrestsOfMatchesInPlayAreFetchedFirst() throws {
    let now = ClockReading(date: at("15:00"))
    var matches: [Match] = [.example("1", .fullTime, kickoff: "12:00"), .example("2", .halfTime, kickoff: "14:10")]
    for index in matches.indices {
        matches[index].teams.home = Team(id: "\(index)", name: "Home", crest: "https://n.example/\(index + 1).png")
    }
    var ingest = Ingest(options: Ingest.Options(try Settings(overrides: ["venue.timezone=UTC"]), for: .hub))
    ingest.receive(.example(.matches, .matches(matches)), at: now)
    _ = ingest.advance(at: now)
    #expect(ingest.data.hubPictures(at: now) == ["https://n.example/2.png", "https://n.example/1.png"])
}

@Test func aPictureThatFailedIsTriedAgainAfterAnHourAndOnlyTheClubsAreClearedEarly() {
    let tree = TopicTree(root: "isport")
    let crest = tree.topic(.pictures, "crest")
    let activity = tree.topic(.pictures, PictureID(rawValue: "1").link)
    var pictureQueue = HubPictureQueue(tree: tree)
    pictureQueue.want(["crest"])
    #expect(pictureQueue.startDue(held: [:], at: 0).map(\.link) == ["crest"])
    #expect(pictureQueue.startDue(held: [:], at: 0).isEmpty)
    _ = pictureQueue.finish(crest, hasFailed: true, at: 0)
    #expect(pictureQueue.startDue(held: [crest: false], at: 3599).isEmpty)
    #expect(pictureQueue.startDue(held: [crest: false], at: 3600).map(\.link) == ["crest"])

    pictureQueue.want([])
    #expect(pictureQueue.unwanted(among: [crest: true, activity: true], knowsAll: false) == [activity])
    #expect(pictureQueue.unwanted(among: [crest: true], knowsAll: true) == [crest])
}

@Test func whatOnlyTheHubsOwnWallMaySeeIsNotPublished() {
    let secrets = Secrets(keys: [], addresses: ["https://news.example/feed?token=s3cr3t0123456789"])
    let redactor = UpdateRedactor(hiding: secrets, publishesOdds: true)
    #expect(redactor.mayPublish(.article(url: "https://news.example/story")))
    #expect(!redactor.mayPublish(.article(url: "https://news.example/story?token=s3cr3t0123456789")))
    #expect(!redactor.mayPublish(.legOdds(day: "20260315")))
}
