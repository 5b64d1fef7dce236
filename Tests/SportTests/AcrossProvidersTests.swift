import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct AcrossProvidersTests {
    private func match(
        _ home: String, _ away: String, at time: String = "15:00", in league: League = League(id: "ita.1", name: "")
    ) -> Match {
        Match(
            id: MatchID(rawValue: home + away), league: league, kickoff: at(time),
            teams: Sides(home: Team(name: home), away: Team(name: away)), status: .scheduled)
    }

    private func areJoined(_ first: Match, _ second: Match, aliases: TeamAliases = TeamAliases()) -> [Bool] {
        [(first, second), (second, first)].map { MatchFinder([$0], aliases: aliases).match(sameAs: $1) != nil }
    }

    @Test(arguments: [
        ("Wolves", "Wolverhampton Wanderers FC"), ("Wolves", "Wolverhampton"), ("Man Utd", "Manchester United"),
        ("Inter", "FC Internazionale Milano"), ("Inter Milan", "Internazionale"), ("Milan", "AC Milan"),
        ("1.FC Köln", "FC Cologne"), ("Bayer 04 Leverkusen", "Leverkusen"), ("Türkiye", "Turkey"),
        ("Arsenal W", "Arsenal Women"), ("Oakhollow U19", "Oakhollow Under 19"), ("Newcastle", "Newcastle United FC"),
        ("Club Atlético de Madrid", "Atletico Madrid"), ("Bosnia & Herzegovina", "Bosnia-Herzegovina"),
    ])
    func twoNamesForOneTeamAreJoined(first: String, second: String) {
        #expect(areJoined(match(first, "Fenmouth"), match(second, "Fenmouth FC")) == [true, true])
    }

    @Test(arguments: [
        ("Milan", "Inter Milan"), ("AC Milan", "Inter Milan"), ("Inter", "Inter Miami"), ("Man Utd", "Man City"),
        ("Manchester", "Manchester City"), ("Arsenal", "Arsenal W"), ("Arsenal", "Arsenal Women"),
        ("Juventus", "Juventus Femminile"), ("Juventus", "Juventus Next Gen"), ("Roma", "Roma U19"),
        ("Roma U19", "Roma U21"), ("Bayern München", "Bayern München II"), ("Ajax", "Jong Ajax"),
        ("Dundee", "Dundee United"),
        ("Paris FC", "Paris Saint-Germain"), ("Real Madrid", "Real Madrid Castilla"), ("Guinea", "Equatorial Guinea"),
        ("Congo", "Congo DR"), ("Ireland", "Northern Ireland"), ("Niger", "Nigeria"),
        ("England", "New England Revolution"), ("United", "Oakhollow United"),
        ("Oakhollow City", "Oakhollow United"), ("Oakhollow", "Oakhollow B"), ("Oakhollow FC", "Oakhollow United"),
        ("Oakhollow", "Inter Oakhollow"),
    ])
    func twoTeamsAreNeverJoinedEvenAgainstOneOpponent(first: String, second: String) {
        #expect(areJoined(match(first, "Fenmouth"), match(second, "Fenmouth")) == [false, false])
    }

    @Test func theLeagueAndTheDayMustAgreeButNotTheHourOrTheSides() {
        let own = match("Oakhollow", "Fenmouth")
        #expect(areJoined(own, match("Fenmouth", "Oakhollow", at: "17:00")) == [true, true])
        #expect(
            areJoined(own, match("Oakhollow", "Fenmouth", in: League(id: "207", name: "Serie A", country: "Italy")))
                == [true, true])
        #expect(
            areJoined(own, match("Oakhollow", "Fenmouth", in: League(id: "99", name: "Serie A", country: "Brazil")))
                == [false, false])
        #expect(areJoined(own, match("Oakhollow", "Fenmouth", at: "2026-03-15T15:00Z")) == [false, false])
    }

    @Test func aNameThatFitsTwoJoinsNeither() {
        let finder = MatchFinder(
            [match("Oakhollow City", "Fenmouth Town"), match("Oakhollow Rovers", "Fenmouth Albion")],
            aliases: TeamAliases())
        #expect(finder.match(sameAs: match("Oakhollow", "Fenmouth")) == nil)
    }

    @Test func theOwnersWordJoinsAnyTwo() throws {
        let aliases = TeamAliases(joining: [try #require(TeamAliases.Pair(text: "the eels=FENMOUTH"))])
        #expect(
            areJoined(match("Oakhollow", "The Eels"), match("Oakhollow", "Fenmouth FC"), aliases: aliases) == [
                true, true,
            ])
    }

    @Test(arguments: [
        ("Wolverhampton Wanderers (espn:380)", ["Wolves"]), ("Milan (apifootball:159)", []),
        ("Arsenal (espn:359)", []), ("Internazionale (espn:110)", ["Inter Milan"]),
    ])
    func aTeamFollowedAtAnotherProviderIsFoundOnlyIfItIsThere(saved: String, found: [String]) {
        let index = TeamIndex(["Wolves", "Inter Milan", "Arsenal W"].map { ListedTeam(Team(id: "110", name: $0)) })
        #expect(index.teams(for: SavedReference(text: saved), at: "apisports").map(\.name) == found)
    }

    @Test(arguments: [
        ("ITA.1", "ita.1"), ("serie a", "ita.1"), ("Brazil Serie A", "bra.1"), ("Primera Division", "esp.1"),
        ("UEFA Champions League", "uefa.champions"), ("Serie", nil),
    ])
    func aLeagueHasOneID(choice: String, id: String?) { #expect(CommonLeague.id(chosenBy: choice) == id) }

    @Test func aFollowedTeamIsFoundByTheOwnersNameForIt() {
        let aliases = TeamAliases(joining: [TeamAliases.Pair("The Eels", "Fenmouth")])
        let index = TeamIndex([ListedTeam(Team(id: "4", name: "Fenmouth FC"))], aliases: aliases)
        #expect(index.teams(for: SavedReference(text: "The Eels (espn:206)"), at: "apisports").map(\.id) == ["4"])
    }
}
