import Betting
import Core
import Foundation
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Providers

/// Replies captured from football-data.org, API-Football, OpenLigaDB and The Odds API.
@Suite(.enabled(if: Files.samples != nil))
struct MoreProviderCaptureTests {
    private func replies(_ folder: String, _ prefix: String) throws -> [Reply] {
        let names = try Files.sampleNames(in: folder).filter { $0.hasPrefix(prefix) }
        try #require(!names.isEmpty)
        return try names.map { Reply(body: try Files.sample("\(folder)/\($0)")) }
    }

    private func rows(_ reply: Reply, under key: String) throws -> [[String: Any]] {
        let root = try JSONSerialization.jsonObject(with: reply.body)
        return try #require((root as? [String: Any])?[key] as? [[String: Any]])
    }

    private func footballData(_ prefix: String) throws -> [[Match]] {
        try replies("football-data-org", prefix).map {
            try FootballData.matches(in: $0, key: "k", at: .distantFuture).content.matches
        }
    }

    private func apiSports(_ prefix: String) throws -> [[Match]] {
        try replies("api-football", prefix).map {
            try APISports.matches(in: APISports.rows(of: $0, key: "k")).content.matches
        }
    }

    private func openLigaDB(_ prefix: String) throws -> [Match] {
        try OpenLigaDB.matches(in: replies("openligadb", prefix), at: at("2026-03-21T16:15Z")).content.matches
    }

    private func oddsAPI(_ prefix: String, at now: Date = .distantPast) throws -> Update.Content {
        let reply = try replies("the-odds-api", prefix)[0]
        return try OddsAPI.events(in: OddsAPI.rows(of: reply, key: "k"), of: League(id: "any", name: ""), at: now)
            .content
    }

    private func espn(_ prefix: String) throws -> [[Match]] {
        try replies("espn", prefix).map {
            try ESPN.scoreboard(in: $0, league: League(id: "fifa.world", name: "")).content.matches
        }
    }

    @Test func footballDatasScoresAndShootOutsAddUpToItsFullTime() throws {
        for (reply, matches) in zip(try replies("football-data-org", "matches"), try footballData("matches")) {
            let raw = try rows(reply, under: "matches")
            #expect(matches.count == raw.count)
            for (match, row) in zip(matches, raw) {
                let total = (row["score"] as? [String: Any])?["fullTime"] as? [String: Any]
                #expect(match.score.map { $0 + (match.shootout ?? .goalless) }?.home == total?["home"] as? Int)
                #expect(match.status != .unknown)
                #expect(match.normalTime != .unknown)
            }
        }
    }

    @Test func apiFootballsScoresAreItsGoalsAndItsErrorsAreFaults() throws {
        for (reply, matches) in zip(try replies("api-football", "fixtures"), try apiSports("fixtures")) {
            let raw = try rows(reply, under: "response")
            #expect(matches.map(\.score?.away) == raw.map { ($0["goals"] as? [String: Any])?["away"] as? Int })
            #expect(matches.allSatisfy { $0.status != .unknown && $0.withoutExtraGoals == $0 })
        }
        for match in try apiSports("fixtures_ids").joined() {
            #expect(match.hasAllGoals)
            #expect(match.kicks.map { kicks in Score { kicks[$0].count { $0 } } } == match.shootout)
            #expect(match.lineups.home.lines != nil)
        }
        for reply in try replies("api-football", "error") {
            #expect(throws: Fault.self) { try APISports.rows(of: reply, key: "k") }
        }
    }

    @Test func everyGermanCupMatchHasAWinnerAndNormalTimeIsLevelWhereItWentOn() throws {
        let played = try openLigaDB("matches_dfb").filter(\.status.isFinished)
        #expect(played.count == 60)
        #expect(played.allSatisfy { $0.winner != nil })
        #expect(played.count { $0.shootout != nil } == 8)
        for match in played where match.status == .finished(afterExtraTime: true) {
            #expect(try #require(match.normalTimeScore).leader == nil)
        }
    }

    @Test func onlyTheMatchThatHasBegunHasPricesInPlay() throws {
        for now in [Date.distantPast, at("2024-08-04T21:51Z")] {
            let content = try oddsAPI("odds_brazil", at: now)
            let quotes = try #require(content.quotes)
            #expect(quotes.contains { $0.isInPlay })
            #expect(quotes.allSatisfy { $0.isInPlay == ($0.match == content.matches[0].id) })
        }
    }

    /// Two providers have the World Cup. A match there is known by its kick-off alone, as no two knockout matches share one.
    @Test func matchesOfTwoProvidersAreJoinedAndNoneWrongly() throws {
        var tally = Tally()
        for theirs in try footballData("matches_wc2026").map({ $0.filter(\.hasBothTeams) }) {
            let finder = MatchFinder(theirs, aliases: TeamAliases())
            for match in try espn("scoreboard_wc2026").joined() where match.hasBothTeams {
                let truth = theirs.first { abs($0.kickoff.timeIntervalSince(match.kickoff)) <= .hour }
                tally.add(match.id.rawValue, found: finder.match(sameAs: match)?.id.rawValue, truth: truth?.id.rawValue)
            }
        }
        print("REPORT matches: \(tally)")
        #expect(tally.joined.count >= 25)
        #expect(tally.missed == [])
        #expect(tally.wrong == [])
    }

    /// The other samples have the same clubs on different days. Every pair of names from two sources is compared.
    @Test func namesOfTwoProvidersAreJoinedAndNoneWrongly() throws {
        func names(_ matches: some Sequence<Match>) -> Set<String> {
            Set(matches.filter(\.hasBothTeams).flatMap { [$0.teams.home.name, $0.teams.away.name] })
        }
        let apifootball = try replies("apifootball", "v1_events").flatMap {
            try APIFootball.matches(in: APIFootball.rows(of: $0, apiKey: "k")).content.matches
        }
        let sources = try [
            names(espn("scoreboard").joined()), names(footballData("matches").joined()), names(openLigaDB("matches")),
            names(
                apiSports("fixtures").joined().filter {
                    CommonLeague.league($0.league.id) != nil || $0.league.id == "82"
                }),
            names(["odds_brazil", "odds_football", "odds_serie"].flatMap { try oddsAPI($0).matches }),
            names(apifootball),
        ]
        let labels = String(decoding: try Files.fixture("same-teams.txt"), as: UTF8.self).split(separator: "\n")
        let rows = Dictionary(
            uniqueKeysWithValues: labels.enumerated().flatMap { row, line in
                line.split(separator: " | ").map { (String($0), row) }
            })
        var tally = Tally()
        for (index, own) in sources.enumerated() {
            for (name, other) in own.flatMap({ name in sources[(index + 1)...].joined().map { (name, $0) } })
            where name != other {
                let isSame = rows[name] != nil && rows[name] == rows[other]
                let isJoined = TeamAliases().likeness(of: name, to: other) != .different
                tally.add(
                    [name, other].sorted().joined(separator: " | "), found: isJoined ? "" : nil,
                    truth: isSame ? "" : nil)
            }
        }
        print("REPORT names: \(tally)")
        #expect(tally.missed.count * 20 < tally.joined.count)
        #expect(tally.wrong == [])
    }
}

private struct Tally: CustomStringConvertible {
    var joined: Set<String> = []
    var missed: Set<String> = []
    var wrong: Set<String> = []

    mutating func add(_ pair: String, found: String?, truth: String?) {
        if found == nil, truth != nil { missed.insert(pair) }
        if found != nil, found == truth { joined.insert(pair) }
        if found != nil, found != truth { wrong.insert(pair) }
    }

    var description: String {
        "\(joined.count) joined, \(missed.count) missed \(missed.sorted()), \(wrong.count) wrongly joined"
    }
}
