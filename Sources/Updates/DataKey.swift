import Club
import Core
import FoundationEssentials
import Sport

/// A kind of data that a source can be asked for. The raw values are stored, and are levels of MQTT topics.
package enum DataKind: String, Codable, CaseIterable, Sendable {
    case matches, odds, predictions, leagues, news
    /// One match in full.
    case details
    /// A league's matches on other days, past and to come.
    case fixtures
    /// Some months of a league's whole season, which only the console keeps.
    case season
    case table, teams, article
    /// What the public may see of the club. It comes from the console, not from a provider.
    case club
    /// These two are the venue's own, and come from the console too.
    case promotions, guide
    /// Forecasts for the club's activities, which only the console asks for.
    case weather

    /// How long data is kept once nobody asks for it. It is longer than any interval between requests.
    package var lifetime: TimeInterval {
        switch self {
        case .article: 2 * .hour
        case .club, .promotions, .guide, .weather: .day
        case .matches, .odds, .predictions, .details: 2 * .day
        case .leagues, .news, .fixtures, .season, .table, .teams: 14 * .day
        }
    }
}

/// What one update is about. A newer update with the same key replaces the older.
///
///     DataKey.table(league: "ita.1")
///
/// Days and months are in the provider's own spelling.
package enum DataKey: Hashable, Sendable {
    /// The day's scores. One provider sends every league's at once, and another one league's day.
    case matches(league: String? = nil, day: String? = nil)
    /// Prices for the day's matches, or for one.
    case odds(match: MatchID? = nil)
    /// The prices in play, where they take a request of their own.
    case liveOdds
    case predictions(match: MatchID? = nil)
    case leagues
    /// `feed` tells one list of stories from another, where there are several.
    case news(feed: String? = nil)
    /// `league` is the one that the match is looked for in, where the provider needs one.
    case details(MatchID, league: String? = nil)
    /// `month` is a single day where a month of the league is too large.
    case fixtures(league: String, month: String? = nil)
    /// The matches of the slip's legs on a day other than today.
    case legMatches(league: String? = nil, day: String)
    case legOdds(day: String)
    case season(league: String, month: String)
    case table(league: String)
    case teams(league: String)
    case article(url: String)
    case club
    /// Of these two, a screen has both its own and its hub's.
    case promotions(areOwn: Bool = false)
    case guide(isOwn: Bool = false)
    case towns(named: String)
    case forecast(place: String)
    /// A key that this version never makes, but a newer hub may send.
    case unknown(DataKind, part: String, period: String)

    package var kind: DataKind { stored.kind }

    /// The sport of the matches, the table or the teams that it holds; nil for football, and for any other data.
    package var otherSport: (any SportRules)? {
        switch self {
        case .matches(let league?, _), .details(_, let league?), .legMatches(let league?, _), .fixtures(let league, _),
            .season(let league, _), .table(let league), .teams(let league):
            Sports.otherSport(ofLeague: league)
        default: nil
        }
    }

    /// Whether it holds the club's own matches, tables or teams.
    package var isFromClubSource: Bool { ClubSource.owns(part) }

    /// Whether it is typed in at the console. It is then believed at once, and what the venue deletes must not survive.
    package var isFromConsole: Bool { [.club, .promotions, .guide].contains(kind) || isFromClubSource }

    /// Whether the other key is this one, or a part or a period of it.
    package func includes(_ other: DataKey) -> Bool { kind == other.kind && (part.isEmpty || part == other.part) }
}

/// In the database and in a hub's messages a key is three strings. They are released, and must not change.
extension DataKey: Codable {
    private struct Stored: Equatable, Codable {
        enum CodingKeys: String, CodingKey {
            case kind = "topic"
            case part, period
        }

        let kind: DataKind
        var part = ""
        var period = ""
    }

    private static let legs = "legs"
    private static let live = "live"
    private static let own = "own"
    private static let townSearch = "towns"

    /// The league, match, feed or page; empty for a kind that does not come in parts.
    package var part: String { stored.part }
    /// The day or month; empty for a part that does not come in periods.
    package var period: String { stored.period }

    /// The key that is stored as these strings. With the kind alone, it includes every key of that kind.
    package init(_ kind: DataKind, part: String = "", period: String = "") {
        let stored = Stored(kind: kind, part: part, period: period)
        let known = Self.nearest(to: stored)
        self = known.stored == stored ? known : .unknown(kind, part: part, period: period)
    }

    package init(from decoder: any Decoder) throws {
        let stored = try Stored(from: decoder)
        self.init(stored.kind, part: stored.part, period: stored.period)
    }

    package func encode(to encoder: any Encoder) throws { try stored.encode(to: encoder) }

    private var stored: Stored {
        switch self {
        case .matches(let league, let day): Stored(kind: .matches, part: league ?? "", period: day ?? "")
        case .odds(let match): Stored(kind: .odds, part: match?.rawValue ?? "")
        case .liveOdds: Stored(kind: .odds, part: Self.live)
        case .predictions(let match): Stored(kind: .predictions, part: match?.rawValue ?? "")
        case .leagues: Stored(kind: .leagues)
        case .news(let feed): Stored(kind: .news, part: feed ?? "")
        case .details(let match, let league): Stored(kind: .details, part: match.rawValue, period: league ?? "")
        case .fixtures(let league, let month): Stored(kind: .fixtures, part: league, period: month ?? "")
        case .legMatches(let league, let day):
            Stored(kind: .fixtures, part: league.map { "\(Self.legs) \($0)" } ?? Self.legs, period: day)
        case .legOdds(let day): Stored(kind: .odds, part: Self.legs, period: day)
        case .season(let league, let month): Stored(kind: .season, part: league, period: month)
        case .table(let league): Stored(kind: .table, part: league)
        case .teams(let league): Stored(kind: .teams, part: league)
        case .article(let url): Stored(kind: .article, part: url)
        case .club: Stored(kind: .club)
        case .promotions(let areOwn): Stored(kind: .promotions, part: areOwn ? Self.own : "")
        case .guide(let isOwn): Stored(kind: .guide, part: isOwn ? Self.own : "")
        case .towns(let name): Stored(kind: .weather, part: name, period: Self.townSearch)
        case .forecast(let place): Stored(kind: .weather, part: place)
        case .unknown(let kind, let part, let period): Stored(kind: kind, part: part, period: period)
        }
    }

    private static func nearest(to stored: Stored) -> DataKey {
        let part = stored.part.isEmpty ? nil : stored.part
        let period = stored.period.isEmpty ? nil : stored.period
        switch stored.kind {
        case .matches: return .matches(league: part, day: period)
        case .odds where part == legs: return .legOdds(day: stored.period)
        case .odds where part == live: return .liveOdds
        case .odds: return .odds(match: part.map(MatchID.init(rawValue:)))
        case .predictions: return .predictions(match: part.map(MatchID.init(rawValue:)))
        case .leagues: return .leagues
        case .news: return .news(feed: part)
        case .details: return .details(MatchID(rawValue: stored.part), league: period)
        case .fixtures where part == legs: return .legMatches(day: stored.period)
        case .fixtures where stored.part.hasPrefix("\(legs) "):
            return .legMatches(league: String(stored.part.dropFirst(legs.count + 1)), day: stored.period)
        case .fixtures: return .fixtures(league: stored.part, month: period)
        case .season: return .season(league: stored.part, month: stored.period)
        case .table: return .table(league: stored.part)
        case .teams: return .teams(league: stored.part)
        case .article: return .article(url: stored.part)
        case .club: return .club
        case .promotions: return .promotions(areOwn: part == own)
        case .guide: return .guide(isOwn: part == own)
        case .weather: return period == townSearch ? .towns(named: stored.part) : .forecast(place: stored.part)
        }
    }
}
