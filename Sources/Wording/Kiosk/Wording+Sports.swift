import FoundationEssentials
import Sport

/// What is said of a match in its own sport's words, with the sides in that sport's order.
extension Wording {
    package func text(_ term: Term) -> String { term.text(in: language.rawValue) ?? term.english }

    /// One of a sport's `terms`, from the English that the data carries.
    package func term(_ english: String, of sport: any SportRules) -> String {
        sport.term(english).map(text) ?? english
    }

    /// `101 – 98`
    package func score(_ score: Score, in sport: any SportRules) -> String {
        self.score(sport.putsVisitorsFirst ? score.swapped : score)
    }

    package func score(of match: Match) -> String? { match.score.map { score($0, in: match.sport) } }

    /// `101–98`
    package func tightScore(_ score: Score, in sport: any SportRules) -> String {
        tightScore(sport.putsVisitorsFirst ? score.swapped : score)
    }

    package func tightScore(of match: Match) -> String? { match.score.map { tightScore($0, in: match.sport) } }

    /// The two names around a score or, with none, `Oakhollow – Fenmouth` and `Egrets @ Meteors`.
    package func fixture(
        _ names: Sides<String>, in sport: any SportRules, around score: String? = nil, versus: String = "–"
    ) -> String {
        let (first, second) = sport.inOrder(names)
        return "\(first) \(score ?? (sport.putsVisitorsFirst ? "@" : versus)) \(second)"
    }

    /// The same, with a form of each team's name in this language.
    package func fixture(of match: Match, around score: String? = nil, by name: (Team) -> String) -> String {
        fixture(Sides { name(localized(match.teams[$0])) }, in: match.sport, around: score)
    }

    package func title(of event: MatchEvent, in sport: any SportRules) -> String {
        guard sport.hasScorecard else { return templates.title(of: event) }
        return switch event {
        case .kickoff: text(sport.start)
        case .scored(let kind, _, _): name(ofKind: kind, in: sport)
        case .goalDisallowed: phrases.scoreOverturned
        case .fullTime: phrases.endOfMatch
        case .goal, .leadChange, .redCard: templates.title(of: event)
        }
    }

    package func name(ofKind id: String, in sport: any SportRules) -> String {
        sport.scoringKind(id).map { text($0.name) } ?? id
    }

    /// What a sport calls the start of a match.
    package func start(of match: Match) -> String {
        match.sport.hasScorecard ? text(match.sport.start) : phrases.kickoff
    }

    package func hasNotStarted(_ match: Match) -> String {
        match.sport.hasScorecard ? phrases.notBegun : phrases.notStarted
    }

    package func startsIn(_ seconds: TimeInterval, _ match: Match) -> String {
        match.sport.hasScorecard ? "\(start(of: match)) \(countdown(seconds))" : templates.kickoffIn(countdown(seconds))
    }

    /// Nil where the status's usual name will do.
    func sportsStatus(of match: Match) -> String? {
        switch (match.status, match.scorecard?.stoppage) {
        case (.paused, .rain): phrases.rainDelay
        case (.paused, .delay): phrases.otherDelay
        default: match.sport.status(of: match).map(text)
        }
    }

    /// Who scored, once the provider has said: `Pryderch 58'`.
    package func scorer(of event: MatchEvent, in match: Match) -> String? {
        switch event {
        case .goal(let side, let score):
            match.goal(for: side, making: score).flatMap {
                $0.player == nil ? nil : "\(player(in: .goal($0))) \(minute($0.minute))"
            }
        case .scored(let kind, let side, let score): match.play(kind, for: side, making: score)?.player?.surname
        case .kickoff, .leadChange, .goalDisallowed, .redCard, .fullTime: nil
        }
    }

    /// When a play was: its period, and its clock. A clock that counts up through the match says both.
    package func time(of play: ScoringPlay, in match: Match) -> String {
        let period = play.clock?.hasSuffix("'") == true ? nil : play.period
        return [period.map { text(match.sport.name(ofPeriod: $0, in: match)) }, play.clock].compactMap { $0 }
            .joined(separator: " ")
    }

    /// `Varga · Points: 31`
    package func describe(_ leader: Scorecard.Leader, in sport: any SportRules) -> String {
        let category = leader.number == nil ? "" : term(leader.category, of: sport) + ": "
        return "\(leader.player.surname) · \(category)\(leader.figure)"
    }

    /// How the play stands, or why it has stopped; nil where there is nothing to add to the status.
    package func situation(in match: Match) -> String? {
        if let side = match.retired { return templates.retired(match.teams[side].shortName) }
        guard match.status.isLive, let situation = match.scorecard?.situation else { return nil }
        return match.sport.describe(situation, in: match).map(text)
    }

    /// What settled a finished match besides its score: a shoot-out, an aggregate or a retirement.
    package func decider(of match: Match) -> String? {
        match.shootout.map(shootout) ?? match.aggregate.map(shortAggregate) ?? situation(in: match)
    }

    /// `6–4 6–7(5) 5–2`, with the loser's points of each tie-break.
    package func periods(of match: Match) -> String? {
        guard let (first, second) = match.periodScores.map(match.sport.inOrder) else { return nil }
        // An "x" is for a side that did not need its turn.
        let unplayed = match.status.isFinished ? "x" : "?"
        return (0..<max(first.count, second.count)).map { index in
            let tieBreak = match.scorecard?.tieBreaks.dropFirst(index).first?.map { "(\(min($0.home, $0.away)))" }
            return [first, second].map { $0.dropFirst(index).first?.description ?? unplayed }.joined(separator: "–")
                + (tieBreak ?? "")
        }
        .joined(separator: " ")
    }

    /// With the providers' own names, as the commands print it: `Oakhollow v Fenmouth`.
    package func plainFixture(of match: Match) -> String {
        fixture(Sides { match.teams[$0].name }, in: match.sport, versus: "v")
    }

    /// `US Open · Women’s singles · Round 4`
    package func setting(of match: Match) -> String {
        [name(match.league), match.scorecard?.competition.map { term($0, of: match.sport) }, round(of: match)]
            .compactMap { $0 }.joined(separator: " · ")
    }

    /// A country, or a sport besides football.
    package func name(ofCategory category: String) -> String {
        Sports.others.first { $0.id == category }.map { text($0.name) } ?? country(category)
    }

    /// Nothing is certain until the end, so a chance in play is never 0 or 100.
    package func chance(percent: Int) -> String {
        templates.percent(percent < 1 ? "<1" : percent > 99 ? ">99" : "\(percent)")
    }

    // MARK: Tables

    /// The one that ranks the teams is last.
    package func headings(ofTable league: League) -> [String] {
        league.sport.hasOwnColumns ? league.sport.tableColumns.map { text($0.heading) } : phrases.tableHeadings
    }

    package func figures(of row: LeagueTable.Row, in league: League) -> [String] {
        guard league.sport.hasOwnColumns else {
            return ["\(row.played)", signed(row.goalDifference), "\(row.points)"]
        }
        return league.sport.tableColumns.map { column in
            guard let figure = row.figures?[column.id], figure != "-" else { return "–" }
            // A streak begins with the English letter of its results.
            guard let result = Form.Result(rawValue: String(figure.prefix(1))) else { return figure }
            return letter(result) + figure.dropFirst()
        }
    }

    /// `46–36`, in a table that has no points.
    package func record(of row: LeagueTable.Row) -> String {
        let ties = row.figures?["ties"].flatMap { $0 == "0" ? nil : $0 }
        return [row.figures?["wins"], row.figures?["losses"], ties].compactMap { $0 }.joined(separator: "–")
    }
}
