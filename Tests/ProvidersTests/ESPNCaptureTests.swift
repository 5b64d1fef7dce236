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
struct ESPNCaptureTests {
    private let league = League(id: "x", name: "x")

    private func captures(_ prefix: String) throws -> [(reply: Reply, raw: Raw)] {
        let files = try Files.sampleNames(in: "espn").filter { $0.hasPrefix(prefix) }.map {
            try Files.sample("espn/\($0)")
        }
        #expect(!files.isEmpty)
        return try files.map { (Reply(body: $0), Raw(value: try JSONSerialization.jsonObject(with: $0))) }
    }

    /// The goals' minutes in these captures were read for the expected scores.
    @Test(arguments: [
        ("wc2026_extratime", "760493", LegState.won, 4 as Int?), ("wc2026_halftime", "760500", .won, 2),
        ("wc2026_penalties", "760488", .won, 2), ("wc2026_extratime", "760499", .won, 2),
        ("wc2026_end_of_regulation", "760512", .won, 2), ("eng1_2026_odds_postponed", "740958", .void, nil),
    ])
    func aBetOnTheDrawSettlesOnThe90Minutes(file: String, id: String, state: LegState, goals: Int?) throws {
        let matches = try ESPN.scoreboard(in: captures("scoreboard_\(file)")[0].reply, league: league).content.matches
        let match = try #require(matches.first { $0.id.rawValue == id })
        let now = match.kickoff + (goals == nil ? 4 * .day : 3 * .hour)
        let leg = try Leg.example(.draw, on: match).settled(by: .example(match, at: now), at: now)
        #expect(leg.state == state)
        #expect(leg.score.map { $0.home + $0.away } == goals)
    }

    /// The commentary's own words say where each shot was from, in both of the scales that ESPN has used.
    @Test(arguments: ["summary_ita1", "summary_wc2026_760495", "summary_wc2026_760506"])
    func shotsAreWhereTheCommentarySays(file: String) throws {
        let capture = try captures(file)[0]
        let match = try #require(ESPN.summary(in: capture.reply, league: league).content.matches.first)
        let lines = capture.raw.commentary.items.filter { line in
            ["Shot", "Goal", "Penalty"].contains(where: line.play.type.field("text").text.hasPrefix)
        }
        try #require(match.shots.count == lines.count)
        #expect(match.confirmedShots == match.shots)
        for (shot, line) in zip(match.shots, lines.map { $0.field("text").text }) {
            if line.contains("from outside the box") { #expect(shot.along < 0.84 || abs(shot.across - 0.5) > 0.28) }
            if line.contains("from the left side") { #expect(shot.across < 0.5) }
            if line.contains("from the right side") { #expect(shot.across > 0.5) }
            if line.contains("of the box") || line.contains("six yard") { #expect(shot.along > 0.82) }
        }
    }

    @Test func aMatchInPlayHasItsPricesFromBeforeKickOff() throws {
        let matches = try ESPN.scoreboard(in: captures("scoreboard_wc2026_halftime")[0].reply, league: league).content
            .matches
        let odds = try #require(matches.first { $0.status == .halfTime }?.closingOdds)
        #expect([odds.home, odds.draw, odds.away].map { Int(($0 * 100).rounded()) } == [500, 330, 180])
        #expect(odds.total?.line == 2.5)
    }

    @Test func pastMeetingsAreSeenFromThisMatchsSides() throws {
        let match = try #require(
            ESPN.summary(in: captures("summary_ita1")[0].reply, league: league).content.matches.first)
        #expect(
            match.meetings.prefix(3) == [Score(home: 2, away: 0), Score(home: 3, away: 0), Score(home: 1, away: 1)])
    }

    @Test func theOtherMarketsOfASummaryAreRead() throws {
        let quotes = try ESPN.summary(in: captures("summary_ita1")[0].reply, league: league).content.quotes ?? []
        #expect(quotes.contains(.example("554204", ["1/20", "1/9", "3/1"], by: "Bet 365", market: .doubleChance)))
        #expect(quotes.contains(.example("554204", ["49/50", "23/25"], by: "Bet 365", market: .total, line: "3.5")))
        #expect(quotes.contains(.example("554204", ["-303", "+230"], by: "DraftKings", market: .total, line: "2.5")))
        let live = try ESPN.summary(in: captures("summary_wc2026_760495")[0].reply, league: league).content.quotes ?? []
        #expect(
            live.contains(
                .example("760495", ["-134", "+112"], by: "DraftKings", market: .total, line: "2.5", isInPlay: true)))
    }

    @Test func everyScoreboard() throws {
        for (reply, raw) in try captures("scoreboard") {
            let content = try ESPN.scoreboard(in: reply, league: league).content
            #expect(content.matches.map(\.id.rawValue) == raw.events.items.map(\.id.text))
            for (match, event) in zip(content.matches, raw.events.items) {
                let competition = event.competitions.items[0]
                let state = competition.status.type
                let home = try #require(competition.competitors.items.first { $0.homeAway.text == "home" })
                let hasStarted = state.state.text == "in" || state.completed.isTrue
                #expect(match.status.isInPlay == (state.state.text == "in"))
                #expect(match.status.isFinished == state.completed.isTrue)
                #expect(match.kickoff.iso8601 == event.date.text.replacing("Z", with: ":00Z"))
                #expect(match.score?.home == (hasStarted ? Int(home.score.text) : nil))
                #expect(match.shootout?.home == Int(home.shootoutScore.text))
                #expect(match.hasAllGoals == hasStarted)
                #expect(
                    match.cards.count == competition.details.items.count { $0.yellowCard.isTrue || $0.redCard.isTrue })

                let expected = competition.odds.items.compactMap { odds -> Price? in
                    let current = odds.moneyline.home.current.odds.text
                    let close = odds.moneyline.home.close.odds.text
                    let listed = match.status.isInPlay && !current.isEmpty ? current : close
                    let number = odds.homeTeamOdds.moneyLine.text
                    return try? Price(text: !listed.isEmpty ? listed : number.hasPrefix("-") ? number : "+" + number)
                }
                #expect(content.quotes?.filter { $0.match == match.id }.compactMap { $0.prices[.home] } == expected)
            }
        }
    }

    @Test func everySummary() throws {
        for (reply, raw) in try captures("summary") {
            let content = try ESPN.summary(in: reply, league: league).content
            let match = content.matches[0]
            #expect(match.hasAllGoals)
            #expect(match.statistics.count > 15)
            #expect(content.quotes?.contains { $0.margin != nil } == true)
            #expect(
                Side.allCases.flatMap { match.lineups[$0].substitutions }.count
                    == raw.keyEvents.items.count { $0.type.id.text == "76" })
            for roster in raw.rosters.items {
                let lines = try #require(match.lineups[roster.homeAway.text == "home" ? .home : .away].lines)
                let positions = lines.map { line in
                    line.map { player in
                        roster.roster.items.first { $0.jersey.text == player.number }?.position.abbreviation.text ?? ""
                    }
                }
                let expected = [
                    "4-2-3-1": "G | RB CD-R CD-L LB | RM LM | AM-R AM AM-L | F",
                    "4-3-3": "G | RB CD-R CD-L LB | RM CM LM | RF F LF",
                    "3-5-2": "G | CD-R CD CD-L | RM CM-R AM CM-L LM | CF-R CF-L",
                ]
                #expect(
                    positions.map { $0.joined(separator: " ") }.joined(separator: " | ")
                        == expected[roster.formation.text])
            }
        }
    }

    @Test func everyTable() throws {
        for (reply, raw) in try captures("standings") {
            let table = try #require(try ESPN.standings(in: reply, league: league).content.table)
            #expect(table.groups.map(\.name) == raw.children.items.map(\.name.text))
            for (group, child) in zip(table.groups, raw.children.items) {
                #expect(group.rows.map(\.rank) == Array(1...child.standings.entries.items.count))
                for entry in child.standings.entries.items {
                    let row = try #require(group.rows.first { $0.team.name == entry.team.displayName.text })
                    let expected = ["rank", "gamesPlayed", "pointDifferential", "points"].map { name in
                        entry.stats.items.first { $0.name.text == name }.flatMap { Int($0.displayValue.text) }
                    }
                    #expect([row.rank, row.played, row.goalDifference, row.points] == expected)
                }
            }
        }
    }

    @Test func newsTeamsAndErrors() throws {
        for (reply, raw) in try captures("news") {
            let stories = try ESPNNews.stories(in: reply).content.stories
            #expect(stories.map(\.title) == raw.articles.items.map(\.headline.text))
            #expect(stories.map(\.published?.iso8601) == raw.articles.items.map(\.published.text))
            #expect(stories.allSatisfy { $0.image != nil })
        }
        for (reply, raw) in try captures("teams") {
            #expect(
                try ESPN.teams(in: reply, league: League(id: "ita.1", name: "Serie A")).content.teams.map(\.id)
                    == raw.sports.items[0].leagues.items[0].teams.items.map(\.team.id.text))
        }
        for (reply, _) in try captures("error") {
            #expect(throws: Fault.httpError(status: 400)) {
                try ESPN.scoreboard(in: Reply(status: 400, body: reply.body), league: league)
            }
        }
    }
}
