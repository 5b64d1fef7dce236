import Core
import Kiosk
import Settings
import Sport
import Wording

enum LeaguesCommand: Subcommand {
    private static let all = Option(name: "--all", help: "Every sport's, even if only football is chosen")

    static let name = "leagues"
    static let summary = "List or search the leagues that can go in scores.leagues"
    static let operands = ["[SEARCH]"]
    static let options = [all, .json]

    static func run(_ arguments: Arguments) throws {
        // The setting is left out, because this is the command that helps to fix it.
        let fetch = try arguments.dependencies(overriding: ["scores.leagues="]).fetch([.leagues])
        let catalogue = fetch.data.catalogue
        let query = arguments.operands.joined(separator: " ")
        try fetch.check(.leagues, foundAnything: !catalogue.leagues.isEmpty)
        // A script from when there was only football must not be given other sports unasked.
        let wantsAll = arguments.has(all) || (try? arguments.dependencies().settings.hasOtherSports) == true
        let named = Sports.otherLeagueID(chosenBy: query)
        func isWanted(_ league: League) -> Bool {
            wantsAll || league.isFootball || league.id == named || league.sport.id.searchKey == query.searchKey
        }
        let leagues = (catalogue.search(query) + catalogue.leagues.filter { $0.id == named }).uniqued().filter(isWanted)
        if leagues.isEmpty, !query.isEmpty {
            throw Failure(
                Wording().unknownLeague(
                    query, suggestions: Array(catalogue.closest(to: query).filter(isWanted).prefix(4))))
        }
        try arguments.output(
            json: leagues.map { ["id": $0.id, "name": $0.name, "country": $0.country, "sport": $0.sport.id] as JSON },
            orText: TextTable(
                leagues.map { [$0.id, $0.isFootball ? $0.country ?? "" : $0.sport.name.english, $0.name] }))
    }
}

enum TeamsCommand: Subcommand {
    static let name = "teams"
    static let summary = "List a league's teams with their ids"
    static let operands = ["LEAGUE"]
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let (fetch, league) = try arguments.dependencies().fetchLeague(arguments.operands[0], kinds: [.teams])
        let teams = fetch.data.teams(of: league)
        try fetch.check(.teams, foundAnything: !teams.isEmpty)
        guard !teams.isEmpty else { throw Failure("the provider lists no teams for \(league)") }
        try arguments.output(
            json: teams.map { ["id": $0.id, "name": $0.name] as JSON },
            orText: TextTable(teams.map { [$0.id ?? "", $0.name] }))
    }
}
