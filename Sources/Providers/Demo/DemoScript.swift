import Core
import Sport

/// The invented matchday, as `Fixtures/demo/matchday.json` describes it.
struct DemoScript: Decodable, Sendable {
    struct League: Decodable {
        let id: String
        let name: String
        let country: String
        let clubs: [String]
        /// Squads are made from these.
        let surnames: [String]
    }

    struct Event: Decodable {
        enum Kind: String, Decodable {
            case goal, penalty, yellow, red, sub
            case ownGoal = "own_goal"
        }

        let minute: String
        let kind: Kind
        /// For an own goal, the side that gains by it.
        let side: Side
        /// A place in the squad: 1 to 11 start, 12 to 18 are on the bench.
        let player: Int
        /// Who assisted, or who came on.
        let partner: Int?
    }

    struct Statistic: Decodable {
        let name: String
        let total: Sides<Int>
    }

    struct Match: Decodable {
        let league: String

        let formations: Sides<String>

        /// Home, draw and away.
        let prices: [Double]
        let statistics: [Statistic]
        let events: [Event]
    }

    struct Kit: Decodable {
        let shortName: String
        /// The first and the second, as `RRGGBB`.
        let colours: [String]
    }

    struct Cup: Decodable {
        struct Fixture: Decodable {
            let round: Round
            let leg: Int?
            /// From today.
            let days: Int
            /// Places in the list of clubs; nil while they are not known.
            let clubs: Sides<Int>?
            let score: Score?
            let shootout: Score?
            let extraTime: Bool?
        }

        let league: League
        let fixtures: [Fixture]
        /// A semi-final's second leg between the first two clubs, which goes to penalties.
        let live: Match
        let kicks: Sides<[Bool]>
    }

    struct Story: Decodable {
        let title: String
        let summary: String
        let picture: String
        let paragraphs: [String]
    }

    let leagues: [League]
    /// By club.
    let kits: [String: Kit]
    let cup: Cup
    let matches: [Match]
    let stories: [Story]
}
