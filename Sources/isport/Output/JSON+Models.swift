import Betting
import Core
import Ingest
import Providers
import Sport
import Wording

/// The shapes that scripts rely on. Keys may be added, but never renamed or removed.
extension JSON {
    init(_ match: Match, in data: MatchData) {
        let periods = match.periodScores
        let teams = Sides<JSON> {
            [
                "name": match.teams[$0].name, "score": match.score?[$0], "shootout": match.shootout?[$0],
                "periods": periods?[$0],
            ] + JSON(sideOf: match.scorecard, $0)
        }
        self =
            [
                "id": match.id.rawValue, "league": match.league.name, "kickoff": match.kickoff.iso8601,
                "status": Self.name(of: match.status), "sport": match.sport.id,
                "clock": match.status.minute?.description ?? match.runningScorecard?.clock, "home": teams.home,
                "away": teams.away, "time_known": match.isTimeKnown, "detail": match.detail?.rawValue,
                "round": match.round?.description, "leg": match.leg,
                "aggregate": match.aggregate.map { ["home": $0.home, "away": $0.away] },
                "winner": match.winner?.rawValue,
                "source": data.isDemo(match.id)
                    ? "demo" : data.provider(of: match.id).map(ProviderDescriptor.id(named:)),
                "delayed": match.isDelayed,
                "goals": match.goals.map {
                    ["side": $0.side, "minute": $0.minute?.description, "player": $0.player, "kind": $0.kind] as JSON
                },
                "cards": match.cards.map {
                    ["side": $0.side, "minute": $0.minute?.description, "player": $0.player, "colour": $0.colour]
                        as JSON
                },
            ] + JSON(scorecardOf: match)
    }

    init(inFull match: Match, in data: MatchData) {
        let details: JSON = [
            "lineups": ["home": JSON(match.lineups.home), "away": JSON(match.lineups.away)],
            "stats": match.statistics.map {
                ["name": $0.name, "home": $0.values.home, "away": $0.values.away] as JSON
            },
            "prediction": data.prediction(for: match).map { ["home": $0.home, "draw": $0.draw, "away": $0.away] },
        ]
        self = JSON(match, in: data) + details + JSON(playsOf: match.scorecard)
    }

    init(_ quote: Quote) {
        self = [
            "match": quote.match.rawValue, "bookmaker": quote.bookmaker, "market": quote.market, "line": quote.line,
            "in_play": quote.isInPlay, "prices": quote.prices.mapValues(\.description),
        ]
    }

    init(_ row: LeagueTable.Row, group: String?, in league: League) {
        self =
            [
                "group": group, "rank": row.rank, "team": row.team.name, "played": row.played,
                "goal_difference": row.goalDifference,
                "points": league.sport.hasTablePoints ? row.points : nil, "form": row.form?.description,
                "zone": row.band?.name, "deduction": row.deduction,
            ] + JSON(figuresOf: row)
    }

    init(_ row: LiveTable.Row, group: String?, in league: League) {
        self =
            JSON(row.standing, group: group, in: league) + [
                "moved": row.moved, "tie_break_unknown": row.isTieBreakUnknown,
            ]
    }

    init(_ tie: Tie) {
        self = [
            "home": tie.teams.home.name, "away": tie.teams.away.name, "winner": tie.winner.map { tie.teams[$0].name },
            "matches": tie.matches.map(\.id.rawValue), "score": tie.score.map { ["home": $0.home, "away": $0.away] },
            "shootout": tie.shootout.map { ["home": $0.home, "away": $0.away] },
            "undecided": Side.allCases.filter { tie.teams[$0].isPlaceholder == true },
        ]
    }

    init(_ story: Story) {
        self = [
            "title": story.title, "summary": story.summary, "source": story.source, "url": story.url,
            "image": story.image,
            "published": story.published?.iso8601,
        ]
    }

    /// `leg` is nil for a bare price given on the command line.
    init(_ priced: PricedLeg, leg: Leg?) {
        self = [
            "match": leg?.match.rawValue, "market": leg?.selection.market, "line": leg?.selection.line,
            "pick": leg?.selection.pick,
            "odds": priced.price.description, "state": (priced.state == .unknown ? .waiting : priced.state).rawValue,
            "score_unknown": priced.state == .unknown && leg?.houseRule == nil, "sport": leg?.league.sport.id,
            "house_rule": leg?.houseRule?.rawValue,
            "note": leg.flatMap { $0.state == .unknown ? Wording().whyOpen($0) : nil }, "home": leg?.teams.home,
            "away": leg?.teams.away,
            "kickoff": leg?.kickoff.iso8601, "league": leg?.league.name, "country": leg?.league.country,
            "bookmaker": leg?.bookmaker, "time_known": leg?.isTimeKnown,
        ]
    }

    init(legs: [JSON], stake: Stake, bonus: Bonus?, system: BetSystem?, payout: Payout) {
        self = [
            "legs": legs, "capped": payout.isCapped, "lines": payout.lines, "stake": stake.amount.description,
            "cost": payout.cost.description, "returns": payout.returns.description, "profit": payout.profit.description,
            "bonus": bonus?.description, "bonus_lapsed": payout.hasBonusLapsed, "system": system?.text,
        ]
    }

    private init(_ lineup: Lineup) {
        func players(_ players: [Player]) -> [JSON] { players.map { ["number": $0.number, "name": $0.name] } }
        self = [
            "formation": lineup.formation?.description, "starters": players(lineup.starters),
            "bench": players(lineup.bench),
            "substitutions": lineup.substitutions.map {
                ["minute": $0.minute?.description, "on": $0.on, "off": $0.off] as JSON
            },
        ]
    }

    private static func name(of status: MatchStatus) -> String {
        switch status {
        case .scheduled: "scheduled"
        case .live, .shootout: "live"
        case .halfTime, .paused: "break"
        case .finished: "finished"
        case .postponed: "postponed"
        case .cancelled: "cancelled"
        case .suspended: "suspended"
        case .unknown: "unknown"
        }
    }
}
