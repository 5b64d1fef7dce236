import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// ESPN's own headlines for each of the chosen leagues.
package struct ESPNNews: Provider {
    private let queries: [Query]

    package init(url: String, leagues: [String], refresh: TimeInterval) {
        queries = leagues.map { league in
            Query(.news(feed: league), of: ESPN.name, ESPN.request(url, league, "news"), every: refresh) {
                try Self.stories(in: $0)
            }
        }
    }

    package func queries(in context: PollContext) -> [Query] { queries }

    static func stories(in reply: Reply) throws(Fault) -> ParsedReply {
        guard let articles = try ESPN.rootObject(of: reply).wholeList("articles") else {
            throw .unreadable
        }
        let stories = articles.compactMap { article in
            let pictures = article.list("images").compactMap { image in
                image.link("url").map { PictureCandidate(url: $0, width: image.integer("width")) }
            }
            return article.prose("headline").map { title in
                Story(
                    title: title, summary: article.prose("description"), source: ESPN.name,
                    url: article.object("links")?.object("web")?.link("href"),
                    image: pictures.best, published: article["published"].flatMap(Date.init(iso8601:)))
            }
        }
        return ParsedReply(content: .stories(stories), skippedRows: articles.count - stories.count)
    }
}
