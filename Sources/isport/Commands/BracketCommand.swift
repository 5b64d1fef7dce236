import Sport
import Wording

enum BracketCommand: Subcommand {
    static let name = "bracket"
    static let summary = "Show a cup's knockout rounds; the cup is an id or a name"
    static let operands = ["LEAGUE"]
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies()
        let (fetch, league) = try app.fetchLeague(
            arguments.operands[0], kinds: [.fixtures], withScores: true, withBracket: true)
        let bracket = fetch.data.brackets[league]
        try fetch.check(.fixtures, foundAnything: bracket != nil)
        guard let stages = bracket?.allStages else {
            throw Failure("the provider lists no knockout round for \(league)")
        }
        let sections = stages.map { stage in
            "\(stage.round)\n\(TextTable(stage.ties.map { line(for: $0, in: app.settings.calendar) }))"
        }
        try arguments.output(
            json: stages.map { ["round": $0.round.description, "ties": $0.ties.map(JSON.init)] as JSON },
            orText: sections.joined(separator: "\n\n"))
    }

    private static func line(for tie: Tie, in calendar: VenueCalendar) -> [String] {
        let words = Wording()
        let match = tie.current
        let state =
            match.status == .scheduled
            ? words.dateAndTime(of: match, in: calendar, separator: " ") : words.status(of: match)
        return [
            "", tie.teams.home.name, tie.score.map(words.score) ?? "–", tie.teams.away.name,
            tie.shootout.map(words.shootout) ?? state, tie.winner.map { "Winner: \(tie.teams[$0].name)" } ?? "",
        ]
    }
}
