import Club
import Core
import FoundationEssentials
import Sport

/// Typing a match in, and moving it, calling it off or giving its result.
enum MatchEditor {
    static let routes: [Route] = Route.inClub(
        .get("\(MatchPages.path)/new", .tutor) { context in
            try page(
                context, context.form(["competition": context.request.query["competition"]]), for: nil,
                in: context.clubSeason())
        },
        .post("\(MatchPages.path)/new", .tutor) { try save($0, over: nil, in: $0.clubSeason()) },
        .get("\(MatchPages.path)/*/edit", .tutor) { context in
            let (match, season) = try context.ownClubMatch()
            return try page(context, form(showing: match, in: season, context), for: match, in: season)
        },
        .post("\(MatchPages.path)/*/edit", .tutor) { context in
            let (match, season) = try context.ownClubMatch()
            return try save(context, over: match, in: season)
        },
        .post("\(MatchPages.path)/*/remove", .tutor, remove))

    private static func form(showing match: ClubMatch, in season: ClubSeason, _ context: RequestContext) -> WebForm {
        let result = season.play(of: match).result.map { "\($0.home)-\($0.away)" }
        return context.form([
            "revision": String(match.revision), "competition": match.competition.description,
            "home": match.teams.home.description,
            "away": match.teams.away.description, "date": match.day(in: context.calendar).description,
            "time": match.time(in: context.calendar)?.description, "place": match.place,
            "status": match.callOff?.rawValue ?? "",
            "reason": match.reason, "result": result, "was:result": result,
        ])
    }

    private static func page(_ context: RequestContext, _ typed: WebForm, for old: ClubMatch?, in season: ClubSeason)
        throws -> Response
    {
        let words = context.words
        guard !season.competitions.isEmpty else {
            let add = HTML.link(words.newCompetition, to: "\(CompetitionPages.path)/new", style: "primary wide")
            return context.page(
                words.addAMatch, in: .activities,
                "\(HTML.empty(words.noCompetitions, icon: "ranking"))\(if: context.accessLevel == .administrator, add)")
        }
        var form = typed
        if form.values["status"] == nil { form["status"] = "" }
        let ageGroups = try context.store.read { try $0.ageGroups() }
        let teams =
            [("", words.aNewTeam)]
            + season.sortedTeams.map { ($0.id.description, words.label(of: $0, ageGroups: ageGroups)) }
        let statuses =
            [("", words.goesAhead)] + ClubMatch.CallOff.allCases.map { ($0.rawValue, context.wording.name($0.status)) }
        let told =
            try old.map { try context.countTold(of: .matchChanged, in: season.ageGroups(of: $0)) }
            ?? context.countsTold(of: .matchCreated, in: context.ownAgeGroups())
        let fields = context.postForm(
            to: context.request.path, form.hiddenField("revision"), form.hiddenField("was:result"),
            form.menu(
                "competition", context.wording.competition, season.competitions.map { ($0.id.description, $0.name) }),
            .pair(form.menu("home", words.homeTeam, teams), form.menu("away", words.awayTeam, teams)),
            #"<div class="if-new-team">\#(form.input("opponent", words.newOpponent))</div>"#,
            .pair(
                form.input("date", words.date, type: "date", "required"),
                form.input("time", context.wording.kickoff, type: "time")),
            form.input("place", words.place), form.input("result", words.result, hint: words.resultHint),
            "\(if: old != nil, "\(form.pills("status", words.status, statuses))\(form.input("reason", words.reason))")",
            .note(told), .button(words.save))
        let removal = old.map {
            HTML.details(
                words.remove, isOpen: false,
                context.postForm(
                    to: "\(MatchPages.path)/\($0.id)/remove", "<p>\(words.matchRemovalWarning)</p>",
                    .button(words.remove, style: "danger")))
        }
        return context.page(
            old == nil ? words.addAMatch : words.edit, in: .activities, form: form,
            "\(try context.ntfyWarning())\(fields)\(removal)")
    }

    private static func save(_ context: RequestContext, over old: ClubMatch?, in season: ClubSeason) throws -> Response
    {
        let words = context.words
        var form = context.form
        let edited = try match(in: &form, over: old, in: season, context)
        let result = form.optional("result", words.notAScore, Score.init(text:))
        if result != nil, edited?.match.callOff != nil, result != Score(text: form["was:result"]) {
            form.refuse("result", words.describe(ClubError.calledOff))
        }
        if let old, form.revision != old.revision {
            form.refuseAsStale(
                currentRevision: old.revision,
                now: words.details(of: season.match(old, for: .withoutNames, at: context.now), in: context.calendar))
        }
        guard form.isAccepted, var match = edited?.match else { return try page(context, form, for: old, in: season) }

        let id = try context.writeMatches { writer, records in
            if let newOpponent = edited?.newOpponent {
                match.teams[match.teams.home == .unsaved ? .home : .away] = try records.save(newOpponent)
            }
            return try writer.save(match) { id in
                // Somebody may be keeping the score meanwhile, so only a change in this field counts.
                guard result != Score(text: form["was:result"]) else { return }
                guard let result else { return try records.undo(match.taps.filter(\.action.endsTheMatch)) }
                try records.add(match.typed(.result(result), at: context.now), to: id)
            }
        }
        return .done(.saved, at: "\(MatchPages.path)/\(id)")
    }

    /// A side whose team is still to be saved has no id.
    private static func match(
        in form: inout WebForm, over old: ClubMatch?, in season: ClubSeason, _ context: RequestContext
    ) throws
        -> (match: ClubMatch, newOpponent: ClubTeam?)?
    {
        let words = context.words
        let competition = form.required("competition", words.notInTheList) {
            Competition.ID($0).flatMap(season.competition)
        }
        let known = season.sortedTeams
        var teams = Sides { form.choice($0.rawValue, among: known)?.id ?? .unsaved }
        var newOpponent: ClubTeam?
        if let side = Side.allCases.first(where: { teams[$0] == .unsaved }) {
            let name = form.requiredLine("opponent", limit: ClubTeam.longestName)
            teams[side] = known.first { $0.name.nameKey == name.nameKey }?.id ?? .unsaved
            if teams[side] == .unsaved { newOpponent = ClubTeam(name: name) }
        }
        if teams.home == teams.away || teams.away == .unsaved && newOpponent == nil {
            form.refuse("away", words.chooseTwoTeams)
        }
        if let old, !old.taps.isEmpty, teams.home == old.teams.away || teams.away == old.teams.home {
            form.refuse("home", words.sidesAreFixed)
        }
        let day = form.required("date", words.notADate) { Day(text: $0) }
        if let day, abs(day.days(since: context.today)) > 2 * 366 { form.refuse("date", words.notADate) }
        let time = form.optional("time", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        guard let competition, let day else { return nil }

        var match = old ?? ClubMatch(competition: competition.id, teams: teams, kickoff: day.utcMidnight)
        match.competition = competition.id
        match.teams = teams
        match.schedule(on: day, at: time, in: context.calendar)
        match.place = form.line("place", limit: ClubMatch.longestText)
        match.callOff = form.optional("status", words.notInTheList, ClubMatch.CallOff.init(rawValue:))
        match.reason = match.callOff == nil ? nil : form.line("reason", limit: ClubMatch.longestText)
        if try !context.me().mayManage(anyOf: season.ageGroups(of: match)) {
            form.refuse("home", words.levelNotOffered)
        }
        if season.matches.contains(where: { $0.id != match.id && $0.teams == teams && $0.kickoff == match.kickoff }) {
            form.refuse("date", words.isThereTwice)
        }
        return (match, newOpponent)
    }

    private static func remove(_ context: RequestContext) throws -> Response {
        let id = try context.ownClubMatch().match.id
        try context.store.write { records in
            try records.remove(id)
            try records.copyToSeasons(only: id, at: context.now)
        }
        return .done(.removed, at: MatchPages.path)
    }
}
