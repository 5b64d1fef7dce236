import Club
import Core
import FoundationEssentials
import Guide
import Sport

extension ClubRecords {
    /// The guide's soonest listings that start within a span. A choice made for one match comes before any rule.
    package func listings(within span: Range<Date>, at provider: String) throws -> [Listing] {
        let choices = try Dictionary(uniqueKeysWithValues: guideChoices())
        let chosen = try seasonMatches(
            where: "id IN (SELECT fixture FROM guide_match) AND kickoff >= ? AND kickoff < ?",
            [span.lowerBound, span.upperBound]
        )
        .compactMap { match in choices[match.id]?.map { Listing(match, showing: $0) } }
        let ruled = try matchesUnderRules(within: span, at: provider).filter { choices[$0.match.id] == nil }
            .map { Listing($0.match, showing: $0.showing) }
        let events = try guideEvents().filter { span.contains($0.event.start) }.map { Listing($0, showing: $1) }
        let utc = VenueCalendar()
        let all = (chosen + ruled + events).sorted { $0.span(in: utc).lowerBound < $1.span(in: utc).lowerBound }
        return Array(all.prefix(Guide.mostListings))
    }

    /// How a match is shown, by choice or by rule; nil if it is not in the guide.
    package func showing(of seasonMatch: SeasonMatch, at provider: String) throws -> Showing? {
        if let choice = try guideChoices().first(where: { $0.0 == seasonMatch.id }) { return choice.1 }
        return try showingByRule(of: seasonMatch, at: provider)
    }

    /// Puts a match in the guide or, for nil, takes it out.
    package func setShowing(_ showing: Showing?, of seasonMatch: SeasonMatch, at provider: String) throws {
        // With no rule to overcome, taking it out leaves nothing behind to defeat a later one.
        guard try showing != nil || showingByRule(of: seasonMatch, at: provider) != nil else {
            return try run("DELETE FROM guide_match WHERE fixture = ?", seasonMatch.id)
        }
        try run("INSERT OR REPLACE INTO guide_match VALUES (?, ?)", seasonMatch.id, showing)
    }

    /// The oldest first.
    package func guideEvents() throws -> [(event: GuideEvent, showing: Showing)] {
        try select("SELECT title, details, starts, ends, id, showing_json FROM guide_event ORDER BY id") { row in
            var event = try GuideEvent(title: row.next(), details: row.optional(), start: row.next(), end: row.next())
            event.id = try row.next()
            return try (event, row.next())
        }
    }

    /// One with the same title and start is the same event, so a form that is sent twice makes only one.
    package func save(_ event: GuideEvent, showing: Showing) throws {
        let values: [(any Column)?] = [event.title, event.details, event.start, event.end, showing]
        let sql =
            event.id == .unsaved
            ? """
            INSERT INTO guide_event VALUES (NULL, ?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET (details, ends, showing_json) = (?2, ?4, ?5) RETURNING id
            """
            : """
            UPDATE OR REPLACE guide_event SET (title, details, starts, ends, showing_json) = (?, ?, ?, ?, ?)
            WHERE id = ? RETURNING id
            """
        let _: GuideEvent.ID = try runReturningID(sql, values + (event.id == .unsaved ? [] : [event.id]))
    }

    package func remove(_ id: GuideEvent.ID) throws { try run("DELETE FROM guide_event WHERE id = ?", id) }

    /// Forgets the choices and the events from before a date, and with them the places that only they named.
    package func pruneGuide(before date: Date) throws {
        try run("DELETE FROM guide_event WHERE ends < ?", date)
        try run("DELETE FROM guide_match WHERE fixture IN (SELECT id FROM fixture WHERE kickoff < ?)", date)
    }

    /// The oldest first.
    package func guideRules() throws -> [GuideRule] {
        try select("SELECT team, showing_json FROM guide_rule ORDER BY rowid") {
            try GuideRule(team: $0.next(), showing: $0.next())
        }
    }

    package func save(_ rule: GuideRule) throws {
        guard try guideRules().count(where: { $0.team != rule.team }) < GuideRule.most else {
            throw ClubError.followsTooMany(most: GuideRule.most)
        }
        try run(
            "INSERT INTO guide_rule VALUES (?1, ?2) ON CONFLICT DO UPDATE SET showing_json = ?2", rule.team,
            rule.showing)
    }

    package func removeRule(for team: SavedReference) throws { try run("DELETE FROM guide_rule WHERE team = ?", team) }

    /// Every place that the guide names.
    package func guidePlaces() throws -> [String] {
        let showings =
            try guideRules().map(\.showing) + guideChoices().compactMap(\.1) + guideEvents().map(\.showing)
        return showings.flatMap(\.places).uniqued()
    }

    private func guideChoices() throws -> [(SeasonMatch.ID, Showing?)] {
        try select("SELECT fixture, showing_json FROM guide_match") { try ($0.next(), $0.optional()) }
    }

    private func showingByRule(of seasonMatch: SeasonMatch, at provider: String) throws -> Showing? {
        let kickoff = seasonMatch.match.kickoff
        return try matchesUnderRules(within: kickoff..<kickoff + 1, at: provider)
            .first { $0.match.id == seasonMatch.id }?.showing
    }

    /// Where both teams have a rule, the older holds.
    private func matchesUnderRules(within span: Range<Date>, at provider: String) throws
        -> [(match: SeasonMatch, showing: Showing)]
    {
        let rules = try guideRules()
        guard !rules.isEmpty else { return [] }
        let index = TeamIndex(try teams(at: provider))
        return try rules.flatMap { rule in
            try index.teams(for: rule.team, at: provider)
                .flatMap { try seasonMatches(of: $0, at: provider, within: span) }.filter(\.isListed)
                .map { (match: $0, showing: rule.showing) }
        }
        .uniqued(by: \.match.id)
    }
}
