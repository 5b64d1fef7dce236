import Club
import ClubChanges
import Sport
import Wording

enum ClubScoreCommand: Subcommand {
    private static let final = Option(name: "--final", help: "It is the result")

    static let name = "club score"
    static let summary = "Give one of the club's matches a score, such as 2-1, which puts it in play"
    static let operands = ["ID", "SCORE"]
    static let options = [final, .json]

    static func run(_ arguments: Arguments) throws {
        let app = try arguments.dependencies(fileIsOptional: true)
        guard let score = Score(text: arguments.operands[1]) else {
            throw UsageError(
                "the score must be two numbers up to \(Tap.goals.upperBound), such as 2-1, not \(arguments.operands[1].debugDescription)"
            )
        }
        guard let id: ClubMatch.ID = ClubSource.row(withID: arguments.operands[0]),
            let season = try app.club.read({ try $0.clubSeason() }),
            let stored = season.match(id)
        else {
            throw Failure(
                "the club has no match with the id \(arguments.operands[0].debugDescription); 'isport matches' lists the day's"
            )
        }
        let now = app.clock.now().date
        let isFinal = arguments.has(final)
        do {
            try app.club.write {
                try MatchWriter($0, settings: app.settings, now: now).type(
                    isFinal ? .result(score) : .score(score), for: id)
            }
        } catch let error as ClubError {
            throw Failure(ConsoleWording(Wording()).describe(error))
        }
        app.warnIfClubMatchesAreHidden()

        let match = season.match(stored, for: .withoutNames, at: now)
        let teams = Sides<JSON> { ["name": match.teams[$0].name, "score": score[$0]] }
        try arguments.output(
            json: [
                "id": match.id.rawValue, "status": isFinal ? "finished" : "live", "home": teams.home,
                "away": teams.away,
            ] as JSON,
            orText: "\(match.teams.home.name) \(Wording().score(score)) \(match.teams.away.name)"
                + (isFinal ? ", full time" : ", in play"))
    }
}
