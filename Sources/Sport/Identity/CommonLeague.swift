import Core

/// A league that has one id and one name, whichever provider tells of it.
///
///     CommonLeague.id(of: League(id: "207", name: "Serie A", country: "Italy"))  // "ita.1"
package struct CommonLeague: Sendable {
    package let league: League
    /// The search keys of its name, and of what else providers call it.
    private let names: [String]

    /// By country and id. The name that is shown comes first.
    private static let table: KeyValuePairs<String, KeyValuePairs<String, String>> = [
        "Italy": [
            "ita.1": "Serie A", "ita.2": "Serie B", "ita.coppa_italia": "Coppa Italia",
            "ita.super_cup": "Supercoppa Italiana, Super Cup",
        ],
        "England": [
            "eng.1": "Premier League", "eng.2": "Championship", "eng.3": "League One", "eng.fa": "FA Cup",
            "eng.league_cup": "League Cup, EFL Cup, Carabao Cup",
        ],
        "Spain": [
            "esp.1": "La Liga, LaLiga, Primera División", "esp.2": "Segunda División, LaLiga2",
            "esp.copa_del_rey": "Copa del Rey",
        ],
        "Germany": [
            "ger.1": "Bundesliga", "ger.2": "2. Bundesliga", "ger.3": "3. Liga", "ger.dfb_pokal": "DFB-Pokal",
        ],
        "France": ["fra.1": "Ligue 1", "fra.2": "Ligue 2"],
        "Netherlands": ["ned.1": "Eredivisie"],
        "Portugal": ["por.1": "Primeira Liga, Liga Portugal"],
        "Scotland": ["sco.1": "Premiership"],
        "USA": ["usa.1": "MLS, Major League Soccer"],
        "Brazil": ["bra.1": "Brasileirão, Serie A"],
        "Europe": [
            "uefa.champions": "Champions League, UEFA Champions League",
            "uefa.europa": "Europa League, UEFA Europa League",
            "uefa.europa.conf": "Conference League, UEFA Conference League, UEFA Europa Conference League",
            "uefa.nations": "Nations League, UEFA Nations League",
            "uefa.euro": "European Championship, UEFA European Championship, Euro Championship",
        ],
        "South America": ["conmebol.america": "Copa América", "conmebol.libertadores": "Copa Libertadores"],
        "World": ["fifa.world": "World Cup, FIFA World Cup"],
    ]
    /// What providers give as the country of an international competition.
    private static let regions: Set<String> = ["europe", "south america", "world", "eurocups", "intl", "worldcup"]

    private static let all: [CommonLeague] = table.flatMap { country, leagues in
        leagues.map { id, text in
            let names = text.split(separator: ", ").map(String.init)
            return CommonLeague(
                league: League(id: id, name: names[0], country: country), names: names.map(\.searchKey))
        }
    }

    package static var leagues: [League] { all.map(\.league) }

    package static func league(_ id: String) -> League? { all.first { $0.league.id == id }?.league }

    /// The id of the league that a whole id or name means: `ITA.1`, `Serie A`, `Brazil Serie A`. Of namesakes, the first.
    package static func id(chosenBy choice: String) -> String? {
        let key = choice.searchKey
        let chosen = all.first { common in
            let country = common.league.country?.searchKey ?? ""
            return common.league.id == choice.lowercased()
                || common.names.contains { [$0, "\(country) \($0)"].contains(key) }
        }
        return chosen?.league.id
    }

    /// The id of a provider's league, by its country and its name unless it has that id already.
    package static func id(of league: League) -> String? {
        if let common = self.league(league.id) { return common.id }
        guard let country = league.country?.searchKey else { return nil }
        // A stage can follow the name: "Serie B - Promotion Play-offs".
        let name = league.name.split(separator: " - ").first.map { String($0).searchKey } ?? ""
        let common = all.first { common in
            guard common.names.contains(name), let own = common.league.country?.searchKey else { return false }
            return own == country || regions.isSuperset(of: [own, country])
        }
        return common?.league.id
    }
}

extension League {
    /// Whether two providers' leagues are one.
    package func isSame(as other: League) -> Bool {
        id == other.id || CommonLeague.id(of: self).map { $0 == CommonLeague.id(of: other) } == true
    }
}
