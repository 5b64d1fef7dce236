import Core
import Sport
import Wording

enum MatchCommand: Subcommand {
    static let name = "match"
    static let summary = "Show one match in full"
    static let operands = ["ID"]
    static let options = [Option.json]

    private static let words = Wording()

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies().withHubSettings()
        let id = MatchID(rawValue: arguments.operands[0])
        var fetch = try app.fetch([.leagues, .matches, .fixtures, .details, .predictions])
        var found: Match? {
            let current = fetch.data.currentID(of: id)
            return fetch.data.season.first { $0.id == current }?.withStaleStatusCleared(at: app.clock.now().date)
        }
        for demand in fetch.data.demands(toFind: id) where found == nil || demand.match != nil {
            fetch.ask(for: demand)
        }
        try fetch.check(.matches, foundAnything: found != nil)
        guard let match = found else {
            throw Failure(
                "found no match with the id \(id.rawValue.debugDescription); 'isport matches' lists the day's")
        }
        let text = report(match, fetch.data.prediction(for: match), app.settings.calendar)
        try arguments.output(json: JSON(inFull: match, in: fetch.data), orText: text)
    }

    private static func report(_ match: Match, _ prediction: Prediction?, _ calendar: VenueCalendar) -> String {
        let goals = match.goals.map {
            [
                words.minute($0.minute), match.runningScore(after: $0).map(words.score) ?? "", $0.player ?? "",
                $0.kind == .goal ? "" : words.name($0.kind),
            ]
        }
        let cards = match.cards.map {
            [words.minute($0.minute), words.name($0.colour), $0.player ?? "", match.teams[$0.side].name]
        }
        let sport = match.sport
        let plays = (match.scorecard?.plays ?? []).map {
            [
                words.time(of: $0, in: match), $0.score.map { words.score($0, in: sport) } ?? "",
                words.name(ofKind: $0.kind, in: sport), match.teams[$0.side].name, $0.player ?? $0.text ?? "",
            ]
        }
        let leaders = (match.scorecard?.leaders ?? []).map {
            [$0.category, $0.player, match.teams[$0.side].name, $0.figure]
        }
        let statistics = match.statistics.displayable.map { statistic in
            [words.name(statistic, in: sport)] + sport.sides.map { statistic.values[$0] }
        }
        let sections =
            [(words.goals, goals), (words.scoring, plays), (words.leaders, leaders), (words.cards, cards)]
            + Side.allCases.map {
                ("\(match.teams[$0].name) \(match.lineups[$0].formation?.description ?? "")", sheet(match.lineups[$0]))
            }
            + [
                (words.stats, statistics), (words.prediction, prediction.map { [cells(of: $0, for: match)] } ?? []),
            ]
        let body = sections.filter { !$0.1.isEmpty }.map { title, rows in
            "\(title)\n\(TextTable(rows.map { [""] + $0 }))"
        }
        return (["\(TextTable([MatchesCommand.line(for: match, in: calendar)]))"] + body).joined(separator: "\n\n")
    }

    private static func cells(of prediction: Prediction, for match: Match) -> [String] {
        guard !match.sport.hasDraws else {
            return ["1: \(prediction.home)%", "X: \(prediction.draw)%", "2: \(prediction.away)%"]
        }
        return match.sport.sides.map {
            "\(match.teams[$0].name): \(words.chance(percent: prediction.percent(for: $0)))"
        }
    }

    private static func sheet(_ lineup: Lineup) -> [[String]] {
        lineup.starters.map { [$0.number ?? "", $0.name] }
            + lineup.bench.map { [$0.number ?? "", "\($0.name) (bench)"] }
            + lineup.substitutions.map { [words.minute($0.minute), "\($0.on ?? "?") on for \($0.off ?? "?")"] }
    }
}
