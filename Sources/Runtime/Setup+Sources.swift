import Feeds
import Networking
import Settings
import Updates

/// Which providers the settings choose. A new provider is one more case here.
extension Setup {
    package func sources() throws -> Feed.Sources {
        if isDemo {
            let demo = try Demo(folder: Installation.locate().demo, time: time)
            return Feed.Sources(
                providers: demo.providers, transport: demo.transport, calendar: options.calendar, time: time)
        }
        let transport = Transport.network(userAgent: "iSport/\(Self.version)", timeout: settings[.timeout])
        return Feed.Sources(
            providers: [scoresProvider, newsProvider], transport: transport, calendar: options.calendar, time: time)
    }

    /// Names what a topic's data depends on, so that data stored under other settings is not shown.
    func origin(of topic: Topic) -> String {
        if topic == .news { return "\(settings[.newsProvider].rawValue) \(settings[.newsapiCountry])" }
        return "\(settings[.scoresProvider].rawValue) \(settings[.leagues].sorted().joined(separator: ","))"
    }

    private var scoresProvider: any Provider {
        switch settings[.scoresProvider] {
        case .apifootball:
            guard let key = settings[.apifootballKey] else {
                return UnavailableProvider(
                    name: APIFootball.name, topic: .matches, fault: .keyMissing(setting: Setting.apifootballKey.name))
            }
            return APIFootball(
                url: settings[.apifootballURL], key: key, leagues: settings[.leagues], refresh: settings[.scoresRefresh]
            )
        case .espn:
            return UnavailableProvider(
                name: "ESPN", topic: .matches,
                fault: .unsupported(setting: "scores.provider", alternative: "apifootball"))
        }
    }

    private var newsProvider: any Provider {
        switch settings[.newsProvider] {
        case .newsapi:
            guard let key = settings[.newsapiKey] else {
                return UnavailableProvider(
                    name: NewsAPI.name, topic: .news, fault: .keyMissing(setting: Setting.newsapiKey.name))
            }
            return NewsAPI(
                url: settings[.newsapiURL], key: key, country: settings[.newsapiCountry],
                refresh: settings[.newsRefresh])
        case .rss, .espn:
            let name = settings[.newsProvider].rawValue.uppercased()
            return UnavailableProvider(
                name: name, topic: .news, fault: .unsupported(setting: "news.provider", alternative: "newsapi"))
        }
    }
}
