import Betting
import Club
import Guide
import Promotions
import Sport

extension Update.Content {
    package var fault: Fault? { if case .failed(let fault) = self { fault } else { nil } }
    package var matches: [Match] { if case .matches(let matches, _) = self { matches } else { [] } }
    package var stories: [Story] { if case .stories(let stories) = self { stories } else { [] } }
    package var teams: [Team] { if case .teams(let teams) = self { teams } else { [] } }
    package var catalogue: LeagueCatalogue? { if case .leagues(let catalogue) = self { catalogue } else { nil } }
    package var table: LeagueTable? { if case .table(let table) = self { table } else { nil } }
    package var article: Article? { if case .article(let article) = self { article } else { nil } }
    package var club: PublicClubData? { if case .club(let data) = self { data } else { nil } }
    package var promotions: [Promotion] { if case .promotions(let promotions) = self { promotions } else { [] } }
    package var guide: Guide? { if case .guide(let guide) = self { guide } else { nil } }
    package var forecast: Forecast? { if case .forecast(let forecast) = self { forecast } else { nil } }
    package var predictions: [MatchID: Prediction] {
        if case .predictions(let predictions) = self { predictions } else { [:] }
    }

    /// Nil when this is not content that carries prices.
    package var quotes: [Quote]? {
        switch self {
        case .odds(let quotes): quotes
        case .matches(_, let quotes): quotes
        default: nil
        }
    }

    /// Whether it is a reply's data, and not word of a fault, of no change or of a key to forget.
    package var isData: Bool { fault == nil && self != .unchanged && self != .withdrawn }

    /// Whether the provider answered that it has nothing.
    package var isEmpty: Bool {
        switch self {
        case .matches(let matches, _): matches.isEmpty
        case .odds(let quotes): quotes.isEmpty
        case .predictions(let predictions): predictions.isEmpty
        case .stories(let stories): stories.isEmpty
        case .table(let table): table.groups.isEmpty
        case .leagues, .teams, .article, .club, .promotions, .guide, .towns, .forecast, .unchanged, .failed, .withdrawn:
            false
        }
    }

    /// Whether this names an address as a page or a picture.
    package func links(to url: String) -> Bool {
        stories.contains { $0.url == url || $0.image == url }
            || matches.contains { $0.teams.home.crest == url || $0.teams.away.crest == url }
            || table?.groups.contains { $0.rows.contains { $0.team.crest == url } } == true
    }
}
