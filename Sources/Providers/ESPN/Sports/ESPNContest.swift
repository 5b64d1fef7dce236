import Core
import FoundationEssentials
import Sport

/// One competition of a board or a summary, in a sport with a scorecard.
struct ESPNContest {
    let fields: JSONObject
    let competitors: Sides<JSONObject?>
    let event: JSONObject
    private let league: League
    private let sport: any ESPNSport

    init(_ competition: JSONObject, of event: JSONObject, in league: League, sport: any ESPNSport) {
        fields = competition
        competitors = ESPN.competitors(in: competition)
        self.event = event
        self.league = league
        self.sport = sport
    }

    var status: JSONObject? { fields.object("status") ?? event.object("status") }
    var statusName: String { status?.object("type")?["name"] ?? "" }
    var kickoff: Date? { (fields["date"] ?? event["date"]).flatMap(Date.init(iso8601:)) }
    var isInPlay: Bool { status?.object("type")?["state"] == "in" }
    /// `Top 7th`, `Final/SO`
    var shortDetail: String { status?.object("type")?["shortDetail"] ?? "" }

    func side(ofTeam id: String?) -> Side? {
        id == nil ? nil : Side.allCases.first { (competitors[$0]?.object("team") ?? competitors[$0])?["id"] == id }
    }

    func linescores(of side: Side) -> [JSONObject] {
        Array((competitors[side]?.list("linescores") ?? []).prefix(Scorecard.mostPeriods))
    }

    /// The match with all that a board has of it. A summary's header has no `format`, so it gives its own.
    func match(format: JSONObject? = nil) -> Match? {
        guard let id = sport.listsTournaments ? fields["id"] : event["id"] ?? fields["id"], let home = team(.home),
            let away = team(.away),
            var match = ESPN.match(id, between: Sides(home: home, away: away), in: fields, of: event, league: league)
        else { return nil }
        let regulation = (format ?? fields.object("format"))?.object("regulation")?.count("periods")
        var card = Scorecard(regulation: regulation.flatMap { $0 > 0 ? $0 : nil } ?? sport.usualPeriods(in: league.id))
        match.stadium = fields.object("venue")?.prose("fullName")
        match.season = event.object("season")?["year"]
        if match.status.isInPlay || match.status.isFinished || match.status == .suspended {
            addPlay(to: &card, of: match)
            match.statistics = statistics(Sides { competitors[$0]?.list("statistics") ?? [] })
            if match.status.isInPlay, card.stoppage != nil { match.status = .paused }
        }
        match.scorecard = card
        // Until the start, the figures and the leaders are the season's.
        if match.isWaitingToStart {
            match.statistics = []
            match.scorecard?.leaders = []
        }
        if sport.hasOvertimePeriods, match.detail != .awarded, match.detail != .abandoned {
            markOvertime(in: &match, by: card)
        }
        sport.complete(&match, from: self)
        return match
    }

    private func team(_ side: Side) -> Team? {
        guard var team = competitors[side].flatMap(sport.team) else { return nil }
        if team.id?.hasPrefix("-") == true { team.isPlaceholder = true }
        team.id = ESPN.teamID(team.id, in: league)
        return team
    }

    /// Football's reading of the status knows two halves and a minute.
    private func markOvertime(in match: inout Match, by card: Scorecard) {
        match.detail = card.isInOvertime ? .extraTime : nil
        if match.status.isFinished { match.status = .finished(afterExtraTime: card.isInOvertime) }
        if match.status.minute != nil { match.status = .live(minute: nil) }
    }

    private func addPlay(to card: inout Scorecard, of match: Match) {
        let periods = Sides { linescores(of: $0).map { $0.count("value") ?? $0.count("displayValue") } }
        // A summary ends with "X" or "-" for a half-inning that was not played.
        card.periods = Sides { periods[$0].prefix { $0 != nil }.compactMap { $0 } }
        let reported = status?.count("period") ?? 0
        card.period = min(max(reported, card.periods.home.count, card.periods.away.count), Scorecard.mostPeriods)
        if statusName.contains("DELAY") { card.stoppage = statusName.contains("RAIN") ? .rain : .delay }
        card.leaders =
            leaders(in: fields.list("leaders"))
            + Side.allCases.flatMap { leaders(in: competitors[$0]?.list("leaders") ?? [], of: $0) }
        card.leaders = card.leaders.uniqued { [$0.side.rawValue, $0.category] }
        let lastPlay = fields.object("situation")?.object("lastPlay")
        card.lastPlay = lastPlay.flatMap { play(from: $0) }
        card.lastPlay?.id = lastPlay?["id"]
        // A final can still show a clock.
        guard !match.status.isFinished else { return }
        card.secondsLeft = sport.countsDown ? secondsLeft : nil
        card.chances = match.status.isInPlay ? Self.chances(in: lastPlay?.object("probability")) : nil
    }

    /// A summary has only the text: `8:10`, or `30.9`.
    private var secondsLeft: Double? {
        let parts = (status?["displayClock"] ?? "").split(separator: ":").map { Double($0) ?? .nan }
        let seconds = parts.isEmpty ? status?["clock"].flatMap(Double.init) : parts.reduce(0) { $0 * 60 + $1 }
        return seconds.flatMap { (0...3600).contains($0) ? $0 : nil }
    }

    /// `side` is for a list that is one team's.
    func leaders(in categories: [JSONObject], of side: Side? = nil) -> [Scorecard.Leader] {
        categories.compactMap { category in
            guard let name = category["name"].flatMap({ sport.leaders[$0] }), let best = category.list("leaders").first,
                let side = side ?? self.side(ofTeam: best.object("team")?["id"]),
                let player = best.object("athlete")?.playerName, let figure = best.prose("displayValue"), figure != "0"
            else { return nil }
            return Scorecard.Leader(side: side, category: name, player: player, figure: figure)
        }
    }

    /// In the sport's order. Baseball nests its figures under `batting` and `fielding`.
    func statistics(_ entries: Sides<[JSONObject]>) -> [Statistic] {
        let names = sport.statistics
        let figures = Sides<[String: String]> { side in
            entries[side].reduce(into: [:]) { figures, entry in
                let group = entry["name"] ?? ""
                let named = [(group, entry)] + entry.list("stats").map { ("\(group).\($0["name"] ?? "")", $0) }
                for (name, stat) in named {
                    if let term = names[name] {
                        figures[term] = stat["displayValue"].map { sport.figure($0, named: name) }
                    }
                }
            }
        }
        return league.sport.terms.compactMap { term in
            guard case let name = term.english, let home = figures.home[name], let away = figures.away[name] else {
                return nil
            }
            return Statistic(name: name, kind: nil, values: Sides(home: home, away: away))
        }
    }

    /// Nil unless it scored. `players` names those that a play gives only the id of.
    func play(from fields: JSONObject, players: [String: String] = [:]) -> ScoringPlay? {
        guard let side = side(ofTeam: fields.object("team")?["id"]),
            let kind = sport.scoringKind(of: fields, under: league.sport)
        else { return nil }
        var play = ScoringPlay(kind, for: side)
        play.period = fields.object("period")?.count("number")
        play.clock = fields.object("clock")?["displayValue"]
        play.text = fields.prose("text").map { String($0.prefix(200)) }
        play.score = fields.score(home: "homeScore", away: "awayScore")
        let involved = fields.list("participants").filter { $0["type"] != "pitcher" }.compactMap {
            $0.object("athlete")
        }
        let first = fields.list("athletesInvolved").first ?? involved.first
        play.player = first?.playerName ?? first?["id"].flatMap { players[$0] }
        return play
    }

    /// From shares of 1.
    static func chances(in entry: JSONObject?) -> Prediction? {
        guard let home = entry?.number("homeWinPercentage") else { return nil }
        let tie = entry?.number("tiePercentage") ?? 0
        return Prediction(percents: Sides(home: 100 * home, away: 100 * (1 - home - tie)))
    }
}

extension Prediction {
    /// What the two leave of 100 is a tie. Nil unless they can be chances.
    init?(percents: Sides<Double>) {
        guard [percents.home, percents.away, percents.home + percents.away].allSatisfy((-0.5...100.5).contains) else {
            return nil
        }
        let home = min(100, max(0, Int(percents.home.rounded())))
        let tie = min(100 - home, max(0, Int((100 - percents.home - percents.away).rounded())))
        self.init(home: home, draw: tie, away: 100 - home - tie)
    }
}

extension JSONObject {
    /// A whole number that a score, a period or a distance could be.
    func count(_ name: String) -> Int? { integer(name).flatMap { (0...255).contains($0) ? $0 : nil } }

    var playerName: String? { prose("shortName") ?? prose("displayName") }
}
