import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// An instant on 14 March 2026, the day of every example: `at("15:00")`. A whole ISO 8601 time is read as it is.
package func at(_ time: String) -> Date { Date(iso8601: time) ?? Date(iso8601: "2026-03-14T\(time)Z") ?? .distantPast }

extension MatchID: ExpressibleByStringLiteral {
    package init(stringLiteral id: String) { self.init(rawValue: id) }
}

extension Match {
    package static func example(
        _ id: MatchID, _ status: MatchStatus = .scheduled, kickoff: String = "18:00", league: String = "First Division",
        home: String? = nil, away: String? = nil, goals: [Side] = []
    ) -> Match {
        var match = Match(
            id: id, league: League(id: league, name: league), kickoff: at(kickoff),
            teams: Sides(
                home: Team(name: home ?? "Home \(id.rawValue)"), away: Team(name: away ?? "Away \(id.rawValue)")),
            status: status)
        guard status.isInPlay || status.isFinished else { return match }
        var score = Score(home: 0, away: 0)
        for (index, side) in goals.enumerated() {
            score[side] += 1
            match.goals.append(
                Goal(side: side, minute: Minute(4 * index + 4), player: "Ada Scorer\(index)", score: score))
        }
        match.score = score
        return match
    }
}

extension MatchStatus {
    package static let fullTime: MatchStatus = .finished(afterExtraTime: false)

    package static func playing(_ minute: Int) -> MatchStatus { .live(minute: Minute(minute)) }
}

extension Quote {
    package static func example(
        _ match: MatchID, _ prices: [String] = ["1.85", "3.40", "2.60"], by bookmaker: String = "Birch",
        market: Market = .result, line: String? = nil, isInPlay: Bool = false
    ) -> Quote {
        let pairs = zip(market.picks, prices).compactMap { pick, text in
            (try? Price(text: text)).map { (pick, $0) }
        }
        return Quote(
            match: match, bookmaker: bookmaker, market: market, line: line.flatMap { MarketLine(text: $0) },
            prices: Dictionary(uniqueKeysWithValues: pairs), isInPlay: isInPlay)
    }
}

extension Leg {
    package static func example(
        _ pick: Pick, line: String? = nil, at price: String = "2", on match: Match = .example("1")
    ) throws -> Leg {
        Leg(
            match: match.id, teams: Sides { match.teams[$0].name }, league: match.league, kickoff: match.kickoff,
            selection: Selection(pick, line: line.flatMap { MarketLine(text: $0) }), price: try Price(text: price),
            bookmaker: "Birch")
    }
}

extension Story {
    package static func example(_ title: String) -> Story {
        Story(
            title: title, summary: "More about \(title)", source: "Daily Quay",
            url: "https://news.example/\(title.count)-\(title.prefix(9))",
            image: nil, published: at("12:00"))
    }
}

extension Update {
    package static func example(_ kind: DataKind, _ content: Content, part: String = "", at date: Date = at("15:00"))
        -> Update
    {
        Update(DataKey(kind, part: part), provider: "Provider", date: date, interval: 30, content: content)
    }
}

extension Leg.Report {
    package static func example(_ match: Match, at date: Date = at("20:00"), isCurrent: Bool = true) -> Leg.Report {
        Leg.Report(match, date: date, isCurrent: isCurrent)
    }
}
