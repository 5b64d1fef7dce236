import Betting
import Core
import Foundation
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

@Suite(.enabled(if: Files.samples != nil))
struct ESPNSportsCaptureTests {
    private static let leagues = [
        "nba": "basketball/nba", "wnba": "basketball/wnba", "ncaam": "basketball/mens-college-basketball",
        "nfl": "football/nfl",
        "ncaaf": "football/college-football", "nhl": "hockey/nhl", "mlb": "baseball/mlb", "tennis": "tennis/atp",
    ]

    private func captures(_ words: String...) throws -> [(reply: Reply, raw: Raw, league: League)] {
        let names = try Files.sampleNames(in: "espn-sports").filter { words.contains(where: $0.contains) }
        #expect(!names.isEmpty)
        return try names.compactMap { name in
            guard let id = Self.leagues[String(name.prefix { $0 != "_" })] else { return nil }
            let data = try Files.sample("espn-sports/\(name)")
            return (
                Reply(body: data), Raw(value: try JSONSerialization.jsonObject(with: data)), League(id: id, name: id)
            )
        }
    }

    @Test func everyBoardAgreesWithASeparateReading() throws {
        for (reply, raw, league) in try captures("_scoreboard_", "_events_") where league.sport.hasFixedTeams {
            let content = try ESPN.scoreboard(in: reply, league: league).content
            #expect(content.matches.map(\.id.rawValue) == raw.events.items.map(\.id.text))
            for (match, event) in zip(content.matches, raw.events.items) {
                let competition = event.competitions.items[0]
                let home = try #require(competition.competitors.items.first { $0.homeAway.text == "home" })
                let shortDetail = competition.status.type.shortDetail.text
                #expect(match.score?.home ?? 0 == Int(home.score.text))
                #expect(
                    match.periodScores?.home.map(Double.init) ?? []
                        == home.linescores.items.compactMap { Double($0.field("value").text) })
                #expect(match.status.isFinished == competition.status.type.completed.isTrue)
                if match.status.isFinished { #expect(league.sport.status(of: match)?.english == shortDetail) }
                // The oldest boards give a line with no prices.
                guard let odds = competition.odds.items.first, odds.total.value ?? odds.current.value != nil else {
                    continue
                }
                let quotes = (content.quotes ?? []).filter { $0.match == match.id }
                #expect(
                    quotes.first { $0.market == .total }.flatMap { Double("\($0.line ?? .usual)") }
                        == Double(odds.overUnder.text))
                guard odds.pointSpread.value != nil else { continue }
                #expect(quotes.map(\.market) == [.winner, .handicap, .total])
                #expect(quotes[1].line.flatMap { Double($0.description) } == Double(odds.spread.text))
            }
        }
    }

    @Test func aFinalsLastScoringPlayMakesItsScore() throws {
        for (reply, _, league) in try captures("_summary_") {
            let match = try #require(ESPN.summary(in: reply, league: league).content.matches.first)
            guard match.status.isFinished else { continue }
            #expect(match.scorecard?.plays.last?.score == match.score)
            #expect(match.scorecard?.total == match.score)
            #expect(match.statistics.count >= 5)
            if league.sport.id == "baseball" { #expect(match.scorecard?.plays.count == 9) }
        }
    }

    @Test func everyConferenceIsWhole() throws {
        for (reply, raw, league) in try captures("_standings") {
            let table = try #require(ESPN.standings(in: reply, league: league).content.table)
            #expect(table.groups.map(\.rows.count) == raw.children.items.map(\.standings.entries.items.count))
            #expect(table.groups.flatMap(\.rows).allSatisfy { $0.figures?.count == league.sport.tableColumns.count })
        }
    }

    /// The notes give each result in words, the winner first.
    @Test func tennisWinnersAgreeWithTheNotes() throws {
        let (reply, raw, league) = try #require(captures("tennis_").first)
        let matches = try ESPN.scoreboard(in: reply, league: league).content.matches
        let contests = raw.events.items.flatMap(\.groupings.items).flatMap(\.competitions.items)
        #expect(matches.count == contests.count)
        for (match, contest) in zip(matches, contests) where match.status.isFinished {
            let note = contest.notes.items[0].field("text").text
            let winner = try #require(match.winner)
            #expect(
                match.teams[winner].name.split(separator: " ").prefix(2).allSatisfy(
                    note.split(separator: " bt ")[0].contains))
            #expect((match.retired != nil) == note.hasSuffix("ret"))
            if match.retired == nil, match.detail == nil {
                #expect(match.score?[winner] == match.scorecard.map { $0.regulation / 2 + 1 })
            }
        }
    }
}
