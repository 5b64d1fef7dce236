import Kiosk
import Runtime
import Updates

/// These two start from what is stored and add to it, so that they work offline and can tell that a match has moved.
extension Enquiry {
    static func aboutTeams(_ setup: Setup) throws -> Enquiry {
        try recalling([.teams], setup) { Wishes(teams: $0) }
    }

    static func aboutFixtures(_ setup: Setup) throws -> Enquiry {
        try recalling([.fixtures, .matches, .teams], setup) {
            Wishes(leagues: $0, teams: setup.options.favourites.isEmpty ? [] : $0)
        }
    }

    private static func recalling(_ topics: Set<Topic>, _ setup: Setup, wishes: ([String]) -> Wishes) throws -> Enquiry
    {
        var enquiry = try Enquiry(setup, topics: topics.union([.leagues]), stored: Keeper.recall(setup))
        enquiry.ask(wishes(enquiry.board.leagues))
        Keeper.keep(enquiry.keepable, under: setup)
        return enquiry
    }
}
