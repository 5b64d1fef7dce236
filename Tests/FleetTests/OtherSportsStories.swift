import Betting
import Club
import FoundationEssentials
import Guide
import Sport
import TestSupport
import Testing
import Updates

@testable import Fleet

/// The keys that an older screen reads of a catalogue and a guide.
private struct OlderMessage: Decodable {
    struct Catalogue: Decodable {
        let leagues: [League]
        let chosen: [String]
    }
    struct Listings: Decodable { let listings: [Listing] }
    struct Content: Decodable {
        let leagues: Catalogue?
        let guide: Listings?
    }
    let content: Content

    init(at topic: String, in fleet: TestFleet) throws {
        let kept = try #require(fleet.retained[topic])
        self = try JSONDecoder().decode(Self.self, from: kept.packet.payload)
    }
}

@Suite struct OtherSportsStories {
    private let hockey = DataKey.matches(league: "hockey/nhl", day: "20260314")
    private let match = Match.example(in: "hockey/nhl", periods: [(1, 0)], of: 3, secondsLeft: 300)
    private let handicap = Quote(
        match: "1", bookmaker: "Birch", market: .handicap, line: MarketLine(halves: -3), prices: [:])

    @Test func aScreenGetsAnotherSportFromATreeOfItsOwn() throws {
        var fleet = try TestFleet()
        fleet.sent = []
        fleet.poll(hockey, .matches([match], odds: [handicap]))
        #expect(
            fleet.sent
                == ["matches/1", "odds/1", "data/matches/hockey%2Fnhl/20260314"].map {
                    "isport/sports/ice_hockey/" + $0
                })
        #expect(fleet.kiosk.data.matches == [match])
        #expect(fleet.kiosk.data.quotes(on: "1") == [handicap])
    }

    /// An older screen subscribes to the topics outside `sports`.
    @Test func anOlderScreenIsToldOnlyOfFootball() throws {
        let catalogue = LeagueCatalogue(leagues: CommonLeague.leagues + Sports.otherLeagues, choices: ["nhl", "ita.1"])
        let guide = Guide(listings: [Listing(SeasonMatch(match, from: "espn"), showing: Showing())])
        var fleet = try TestFleet()
        fleet.poll(.leagues, .leagues(catalogue))
        fleet.poll(.guide(), .guide(guide))
        fleet.poll(.fixtures(league: "hockey/nhl"), .matches([match]))
        fleet.poll(.details("1", league: "hockey/nhl"), .matches([match]))
        fleet.poll(.table(league: "hockey/nhl"), .failed(.timedOut))

        #expect(
            fleet.retained.keys.filter { $0.hasPrefix("isport/data/") }.sorted() == [
                "isport/data/guide", "isport/data/leagues",
            ])
        let leagues = try OlderMessage(at: "isport/data/leagues", in: fleet).content.leagues
        #expect(leagues?.leagues == CommonLeague.leagues)
        #expect(leagues?.chosen == ["ita.1"])
        #expect(try OlderMessage(at: "isport/data/guide", in: fleet).content.guide?.listings == [])
        #expect(fleet.kiosk.data.catalogue == catalogue)
        #expect(fleet.kiosk.data.guide == guide)
    }

    @Test func aSportThatThisVersionDoesNotKnowIsIgnored() throws {
        var fleet = try TestFleet()
        fleet.poll(hockey, .matches([match]))
        for (topic, kept) in fleet.retained where topic.contains("/sports/") {
            fleet.publish(MQTTMessage(topic.replacing("ice_hockey", with: "cricket"), kept.packet.payload))
        }
        #expect(fleet.log.filter { $0.contains("dropped") } == [])
        #expect(fleet.kiosk.data.matches == [match])
    }

    @Test func aNewRunClearsASportThatIsNoLongerChosen() throws {
        var fleet = try TestFleet()
        fleet.poll(hockey, .matches([match]))
        fleet.stopHub()
        fleet.startHub()
        fleet.poll(.example("2"))
        fleet.wait(20)
        #expect(fleet.retained.keys.filter { $0.contains("/sports/") } == [])
        #expect(fleet.kiosk.data.matches.map(\.id) == ["2"])
    }

    @Test func anImpossibleScorecardIsRefused() {
        var impossible = match
        impossible.scorecard?.regulation = .max
        #expect(match.isValid)
        #expect(!impossible.isValid)
    }
}
