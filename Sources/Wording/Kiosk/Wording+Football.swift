import Core
import FoundationEssentials
import Sport

extension Wording {
    package func title(of match: Match) -> String { fixture(of: match, by: \.name) }

    /// Possession is given in whole percent.
    package func figure(of statistic: Statistic, for side: Side) -> String {
        guard statistic.kind == .possession else {
            return statistic.values[side].replacing(".", with: phrases.decimalSeparator)
        }
        return templates.percent(String(Int(statistic.numbers[side].rounded(.toNearestOrEven))))
    }

    package func score(_ score: Score) -> String { "\(score.home) – \(score.away)" }
    package func minute(_ minute: Minute?) -> String { minute.map { "\($0)'" } ?? "" }
    package func halfTime(_ score: Score) -> String { templates.halfTime(self.score(score)) }
    package func shootout(_ score: Score) -> String { templates.shootout(self.score(score)) }
    package func assist(_ player: String) -> String { templates.assist(player) }

    /// A match's status in a few letters, or its minute; empty before kick-off.
    package func status(of match: Match) -> String {
        if let status = sportsStatus(of: match) { return status }
        return switch (match.status, match.detail) {
        case (_, .awarded): phrases.awarded
        case (_, .abandoned): phrases.abandoned
        case (.live(let minute?), _): self.minute(minute)
        // With no score of the shoot-out beside it, "FT" would read as a draw.
        case (.finished, .penalties) where match.shootout == nil: templates.name(.shootout)
        default: templates.name(match.status)
        }
    }

    /// `20:45`, or `TBA`.
    package func time(of match: Match, in calendar: VenueCalendar) -> String {
        match.isTimeKnown ? calendar.time(at: match.kickoff).description : phrases.noTimeYet
    }

    /// `Sat 14 Mar` and `20:45`, or `Time to be announced`, with a separator between them.
    package func dateAndTime(of match: Match, in calendar: VenueCalendar, separator: String) -> String {
        date(calendar.date(of: match)) + separator
            + (match.isTimeKnown ? time(of: match, in: calendar) : phrases.timeToBeAnnounced)
    }

    /// How long until kick-off or, with no hour to count down to, the day.
    package func countdown(to match: Match, at now: Date, in calendar: VenueCalendar) -> String {
        match.isTimeKnown ? countdown(match.kickoff.timeIntervalSince(now)) : date(calendar.date(of: match))
    }

    /// `Quarter-final · Second leg`; nil for a match with neither.
    package func round(of match: Match) -> String? {
        let parts = [match.round.map(name), match.leg.map(templates.name(ofLeg:))].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }

    /// How a second leg leaves the tie: `3 – 2 on aggregate · Oakhollow go through`. Nil for any other match.
    package func tie(of match: Match) -> String? {
        guard match.leg == 2 else { return nil }
        // Nobody goes through from a final.
        let winner = match.round == .final ? nil : match.winner.map { templates.goesThrough(name(match.teams[$0])) }
        let parts = [match.aggregate.map { templates.aggregate(score($0)) }, winner].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }

    /// `Agg 3–2`
    package func shortAggregate(_ score: Score) -> String { templates.shortAggregate(tightScore(score)) }
    package func deducted(points: Int) -> String { templates.deducted(points: points) }

    /// One side's goals: `Rey 22', 70' (pen), Dalmasso 88'`.
    package func scorers(_ goals: [Goal]) -> String {
        goals.map(\.player).uniqued().map { player in
            let own = goals.filter { $0.player == player }
            let times = own.map { minute($0.minute) + templates.suffix(for: $0.kind) }
            return [own[0].shortName ?? name(.goal), times.filter { !$0.isEmpty }.joined(separator: ", ")]
                .filter { !$0.isEmpty }.joined(separator: " ")
        }
        .joined(separator: ", ")
    }

    /// Who it was, in short: `Çelikkol (pen)`.
    package func player(in incident: Incident) -> String {
        switch incident {
        case .goal(let goal): (goal.shortName ?? name(.goal)) + templates.suffix(for: goal.kind)
        case .card(let card): card.shortName ?? name(card.colour)
        }
    }

    package func name(_ status: MatchStatus) -> String { templates.name(status) }
    package func name(_ kind: Goal.Kind) -> String { templates.name(kind) }
    package func name(_ colour: Card.Colour) -> String { templates.name(colour) }

    package func name(_ league: League) -> String {
        // "World · World Cup" says it twice.
        let place = league.country == "World" && league.name.hasPrefix("World") ? nil : league.country.map(country)
        return [place, translated(league.name)].compactMap { $0 }.joined(separator: " · ")
    }

    /// A provider's name for a competition, a stage, a group or a zone: in this language if it is a usual one.
    package func translated(_ term: String) -> String {
        guard language != .english else { return term }
        let words = term.split(separator: " ")
        if words.count == 2, words[0] == "Group", words[1].count <= 2 { return templates.group(String(words[1])) }
        return templates.providersTerms[term.searchKey] ?? term
    }

    package func name(_ statistic: Statistic, in sport: any SportRules) -> String {
        statistic.kind == nil ? term(statistic.name, of: sport) : templates.name(statistic)
    }

    package func signed(_ number: Int) -> String {
        switch number {
        case 0: "0"
        case ..<0: "−\(-number)"
        default: "+\(number)"
        }
    }

    package func letter(_ result: Form.Result) -> String { templates.letter(result) }

    /// A country's name in this language, from the English name that providers give.
    package func country(_ name: String) -> String {
        name.isEmpty ? templates.otherCountry : templates.countries[name] ?? name
    }

    /// A national team's name in this language, and any other team's as the provider gives it.
    package func name(_ team: Team) -> String { teamName(team.name) }

    /// The same, where only the provider's name was kept, as on a slip.
    package func teamName(_ name: String) -> String { templates.countries[name] ?? name }

    /// The team with every form of its name in this language.
    ///
    /// It is for display only: a team is known, and its colour picked, by the provider's name.
    package func localized(_ team: Team) -> Team { templates.countries[team.name].map(team.renamed) ?? team }

    package func localized(_ teams: Sides<Team>) -> Sides<Team> { Sides { localized(teams[$0]) } }

    package func name(_ period: UpNext.Period) -> String { templates.name(period) }

    /// `in 2 d 4 h`, `in 3 h 20 min`, `in 5 min`. It rounds up, so it never says zero.
    package func countdown(_ seconds: TimeInterval) -> String {
        let minutes = max(1, Int((seconds / .minute).rounded(.up)))
        let units = templates.timeUnits
        let parts: [(count: Int, unit: String)] = [
            (minutes / 1440, units.days), (minutes / 60 % 24, units.hours), (minutes % 60, units.minutes),
        ]
        let largest = parts.drop { $0.count == 0 }.prefix(2).filter { $0.count > 0 }
        return templates.countdown(largest.map { "\($0.count) \($0.unit)" }.joined(separator: " "))
    }

    /// `3rd in Serie A, 45 pts`
    package func place(_ place: (league: League, row: LeagueTable.Row)) -> String {
        guard place.league.sport.hasTablePoints else {
            return "\(ordinal(place.row.rank)) · \(place.league.name), \(record(of: place.row))"
        }
        return templates.place(rank: place.row.rank, in: translated(place.league.name), points: place.row.points)
            + (place.row.deduction.map { " (\(deducted(points: $0)))" } ?? "")
    }
}
