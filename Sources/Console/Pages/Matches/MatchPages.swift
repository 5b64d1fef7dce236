import Club
import Core
import FoundationEssentials
import Sport

/// The club's matches, as families see them.
enum MatchPages {
    static let path: String = "/matches"

    static let routes: [Route] = Route.inClub(
        .get(path, .inClub, list),
        .get("\(path)/*", .inClub, show),
        .post("\(path)/*/answer", .inClub) { context in
            let (match, season) = try context.clubMatch()
            return try context.saveAnswer(
                to: .match(match.id), for: season.ageGroups(of: match), then: "\(path)/\(match.id)")
        })

    private static let mostListed = 60

    /// Those of the person's age groups, and of the teams that have none.
    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let season = try context.clubSeason()
        let own = season.matches.filter { match in
            season.ownTeams(in: match).contains { me.isAdministrator || $0.ageGroup.map(me.ageGroups.contains) ?? true }
        }
        let isAdministrator = context.accessLevel == .administrator
        let failures = isAdministrator ? try context.store.read { try $0.leagueCalendars() }.compactMap(\.failure) : []
        return context.clubPage(
            words.matches,
            action: context.accessLevel.includes(.tutor) ? .link(words.add, to: "\(path)/new", style: "primary") : nil,
            """
            \(failures.uniqued().map { HTML.warning("\(words.readDaily): \($0)") })
            \(if: isAdministrator, .list([.row(words.importFixtures, detail: words.importFixturesDetail, to: FixtureImportPages.path)]))
            \(try sections(of: own, in: season, limit: mostListed, context))\(if: own.isEmpty, .empty(context.wording.noFixtures, icon: "football"))
            """)
    }

    /// Today's, those to come and the results. A tutor also sees those that lack a result.
    static func sections(
        of matches: [ClubMatch], in season: ClubSeason, limit: Int = .max, isArchived: Bool = false,
        _ context: RequestContext
    ) throws -> HTML {
        let wording = context.wording
        let me = try context.me()
        let today = context.calendar.span(of: context.calendar.day(at: context.now))
        var groups: (unfinished: [HTML], today: [HTML], coming: [HTML], results: [HTML]) = ([], [], [], [])
        for stored in matches {
            let mayManage = me.mayManage(anyOf: season.ageGroups(of: stored))
            let match = season.match(stored, for: mayManage ? .scorer(nil) : .members, at: context.now)
            let kickoff = context.calendar.kickoff(of: match)
            let line = line(for: match, to: isArchived ? nil : "\(path)/\(stored.id)", context)
            if match.status.isInPlay || today.contains(kickoff) {
                groups.today.append(line)
            } else if kickoff > context.now, !match.status.isFinished {
                groups.coming.append(line)
            } else if mayManage, !isArchived, !match.status.isFinished, match.status != .cancelled {
                groups.unfinished.append(line)
            } else {
                groups.results.append(line)
            }
        }
        return """
            \(HTML.section(wording.today, groups.today))\(HTML.section(context.words.resultIsMissing, groups.unfinished.suffix(limit)))\
            \(HTML.section(wording.nextFixtures, Array(groups.coming.prefix(limit))))\(HTML.section(wording.results, groups.results.suffix(limit).reversed()))
            """
    }

    private static func line(for match: Match, to path: String?, _ context: RequestContext) -> HTML {
        let wording = context.wording
        let isUsual = match.status == .scheduled || match.status.isFinished
        let mark =
            isUsual
            ? match.status == .scheduled && match.movedFrom != nil ? wording.moved : nil : wording.status(of: match)
        let content: HTML = """
            <span><b>\(wording.title(of: match))</b><small>\(context.kickoff(of: match)) · \(match.league.name)</small></span>\
            \(mark.map { #"<span class="tag \#(match.status.isInPlay ? "fresh" : "old")">\#($0)</span>"# })\
            \(match.score.map { #"<span class="score">\#(wording.score($0))</span>"# })
            """
        return "<li>\(path.map { #"<a href="\#($0)">\#(content)</a>"# } ?? content)</li>"
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let wording = context.wording
        let (stored, season) = try context.clubMatch()
        let ageGroups = season.ageGroups(of: stored)
        let mayManage = try context.me().mayManage(anyOf: ageGroups)
        let match = season.match(stored, for: mayManage ? .scorer(nil) : .members, at: context.now)
        let here = "\(path)/\(stored.id)"

        let sides = Side.allCases.map { side -> HTML in
            let scorers = wording.scorers(match.goals.filter { $0.side == side && $0.player != nil })
            return
                "<a>\(context.crest(of: match.teams[side]))<b>\(match.teams[side].name)</b><small>\(scorers)</small></a>"
        }
        let facts = [
            context.kickoff(of: match), match.stadium,
            match.status == .scheduled
                ? match.movedFrom.map { words.movedFrom(wording.date(context.calendar.date(at: $0))) } : nil,
        ]
        let status = [match.status == .scheduled ? nil : wording.status(of: match), stored.reason].compactMap { $0 }
            .joined(separator: ": ")
        let isAsking = match.status == .scheduled && !ageGroups.isEmpty
        let answers =
            isAsking
            ? try context.answers(to: .match(stored.id), for: ageGroups, at: "\(here)/answer", mayManage: mayManage)
            : nil
        let tools: HTML = """
            \(if: match.status == .unknown, .warning(words.nobodyEndedIt))
            \(HTML.pair(stored.callOff == nil ? .link(words.keepTheScore, to: "\(here)/score", style: "primary") : nil, .link(words.edit, to: "\(here)/edit")))
            """
        return context.page(
            match.league.name, in: .activities,
            """
            \(context.outOfReachBanner)<div class="card" id="match" data-refresh="10"><div class="tie">\(sides[0])\
            <span class="score">\(match.score.map(wording.score) ?? "–")</span>\(sides[1])</div>
            \(if: !status.isEmpty, #"<p class="state\#(if: stored.callOff != nil, " problem")">\#(status)</p>"#)
            <p class="when">\(facts.compactMap { $0 }.joined(separator: " · "))</p></div>
            \(if: mayManage, tools)\(answers)\(mayManage ? try ScoringLinks.controls(for: stored, in: season, context) : nil)
            """)
    }
}
