import Football
import FoundationEssentials
import Networking
import Updates

/// ESPN's own headlines for each of the chosen leagues.
package struct ESPNNews: Provider {
    private let questions: [Question]

    package init(url: String, leagues: [String], refresh: TimeInterval) {
        questions = leagues.map { league in
            Question(Subject(.news, league), of: ESPN.name, ESPN.request(url, league, "news"), every: refresh) {
                try Self.stories(in: $0)
            }
        }
    }

    package func questions(in situation: Situation) -> [Question] { questions }

    static func stories(in reply: Reply) throws(Fault) -> Reading {
        guard let articles = try ESPN.top(of: reply).value([Fields].self, "articles") else { throw .unreadable }
        let stories = articles.compactMap { article in
            let pictures = article.list("images").compactMap { image in
                image.link("url").map { PictureOffer(url: $0, width: image.integer("width")) }
            }
            return article.prose("headline").map { title in
                Story(
                    title: title, summary: article.prose("description"), source: ESPN.name,
                    url: article.object("links")?.object("web")?.link("href"),
                    image: pictures.best, published: article["published"].flatMap(Date.init(iso8601:)))
            }
        }
        return Reading(content: .stories(stories), skippedRows: articles.count - stories.count)
    }
}
