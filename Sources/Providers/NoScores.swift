import Polling
import Sport
import Updates

/// For `scores.leagues = none`. It asks nobody and answers that there is nothing, so that no screen waits for scores.
struct NoScores: Provider {
    private static let name = "iSport"

    func queries(in context: PollContext) -> [Query] {
        [
            Query(.matches(), of: Self.name, answer: .matches([], odds: [])),
            Query(.leagues, of: Self.name, answer: .leagues(LeagueCatalogue())),
        ]
    }
}
