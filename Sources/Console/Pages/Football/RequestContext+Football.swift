import Club
import Core
import FoundationEssentials
import Sport

/// What the football pages share.
extension RequestContext {
    enum Section: String, CaseIterable {
        case upNext = "/football"
        case toWatch = "/football/watch"
        case following = "/football/follow"
        case profile = "/football/profile"
    }

    func footballPage(_ title: String, in section: Section? = nil, form: WebForm? = nil, _ content: HTML) throws
        -> Response
    {
        let links = HTML.sections(Section.allCases.map { ($0.rawValue, name(of: $0)) }, current: section?.rawValue)
        let age = try store.read { try $0.fetchDates(at: provider) }.values.max().map(now.timeIntervalSince)
        let warning: HTML? =
            age.map { $0 > 2 * .day ? .note(wording.updated(secondsAgo: $0)) : "" } ?? .note(words.seasonsAreComing)
        return page(
            title, in: .football, form: form,
            "\(links)\(settings.asksForScores ? warning : nil)\(content)")
    }

    /// What these pages are called together.
    var sportsTitle: String { settings.hasOtherSports ? words.sports : words.football }

    func name(of section: Section) -> String {
        switch section {
        case .upNext: wording.upNext
        case .toWatch: words.toWatch
        case .following: words.whatIFollow
        case .profile: words.profile
        }
    }

    func name(of follow: Follow) -> String {
        follow.kind == .team ? wording.teamName(follow.reference.name) : follow.reference.name
    }

    func watchProgresses() throws -> [WatchProgress] {
        let me = try me().id
        return try store.readSeparately { try $0.watchProgresses(of: me, at: provider, on: now) }
    }

    var invitationToFollow: HTML {
        "\(HTML.empty(words.followingNothing, icon: "football"))\(HTML.link(words.chooseWhatToFollow, to: Section.following.rawValue, style: "primary wide"))"
    }

    /// The name goes in the query, so that no character of it is read as part of the path.
    func path(to team: Team) -> String { Response.address(of: "/football/team", query: query(for: team)) }

    /// The id tells two teams of one name apart.
    private func query(for team: Team) -> [String: String] {
        ["name": team.name, "id": team.id].compactMapValues { $0 }
    }

    func kickoff(of match: Match) -> String {
        wording.dateAndTime(of: match, in: calendar, separator: ", ")
    }

    /// A line that leads to its match. It shows the score only when asked to.
    func line(for seasonMatch: SeasonMatch, showsScore: Bool = false, action: HTML? = nil) -> HTML {
        let match = seasonMatch.match
        let mark: String? =
            switch match.status {
            case .postponed, .cancelled, .suspended: wording.status(of: match)
            case .finished where match.detail == .awarded: wording.awarded
            case .scheduled where match.movedFrom != nil: wording.moved
            default: nil
            }
        let score = showsScore && match.status.isFinished ? wording.score(of: match) : nil
        let decider =
            score == nil ? nil : match.shootout.map(wording.shootout) ?? match.aggregate.map(wording.shortAggregate)
        let facts = [
            kickoff(of: match), wording.translated(match.league.name),
            match.leg == nil ? nil : wording.round(of: match), decider,
        ]
        return """
            <li id="match-\(seasonMatch.id)"><a href="/football/match/\(seasonMatch.id)\(if: score != nil, "?score=yes")"><span>\
            <b>\(wording.title(of: match))</b><small>\(facts.compactMap { $0 }.joined(separator: " · "))</small></span>\
            \(mark.map { #"<span class="tag old">\#($0)</span>"# })\(score.map { #"<span class="score">\#($0)</span>"# })</a>\(action)</li>
            """
    }

    /// The crest, over the initials that show until it has loaded or if it never does.
    func crest(of team: Team) -> HTML {
        let own = team.crest.flatMap(PictureID.init(link:))
        let source =
            own.map { "/teams/crest/\($0.rawValue)" }
            ?? Response.address(of: "/football/crest", query: query(for: team))
        return
            #"<span class="crest">\#(wording.localized(team).initials)\#(if: team.crest != nil, #"<img src="\#(source)" alt="">"#)</span>"#
    }

    /// The matches that the venue could still show, soonest first.
    func comingMatches() throws -> [SeasonMatch] {
        try store.read { try $0.seasonMatches(within: now - 3 * .hour..<now + 45 * .day, at: provider) }
            .filter { !$0.match.status.isFinished && settings.shows($0.match) }
    }

    func search(_ matches: [SeasonMatch], for query: String) -> [SeasonMatch] {
        let wording = wording
        let key = query.searchKey
        return matches.filter { seasonMatch in
            let match = seasonMatch.match
            let teams = Side.allCases.flatMap { [match.teams[$0].name, wording.name(match.teams[$0])] }
            let names = teams + [match.league.name, wording.translated(match.league.name)]
            return key.isEmpty || names.joined(separator: " ").searchKey.contains(key)
        }
    }

    /// Leagues are found by their names and countries in the reader's language too.
    func search(_ catalogue: LeagueCatalogue, for query: String) -> [League] {
        let wording = wording
        let key = query.searchKey
        let translated = catalogue.leagues.filter {
            [wording.name(ofCategory: $0.category).searchKey, wording.translated($0.name).searchKey].contains(key)
        }
        return (catalogue.search(query) + translated).uniqued()
    }
}
