import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// NewsAPI.org's sports headlines. Its smallest plan allows 50 requests in 12 hours.
package struct NewsAPI: Provider {
    package static let name: String = "NewsAPI"

    private let query: Query

    package init(url: String, key: String, country: String, refresh: TimeInterval) {
        var request = Request(
            base: url, path: "v2/top-headlines", query: [("country", country), ("category", "sports")])
        request.headers["X-Api-Key"] = key
        request.carriesKey = true
        var query = Query(.news(), of: Self.name, request, every: refresh) {
            try Self.stories(in: $0, key: key)
        }
        query.addressSetting = "newsapi.url"
        query.isRationed = true
        self.query = query
    }

    package func queries(in context: PollContext) -> [Query] { [query] }

    static func stories(in reply: Reply, key: String) throws(Fault) -> ParsedReply {
        guard case .object(let root) = try reply.json() else { throw .unreadable }
        if root["status"] == "error" { throw fault(root, key: key) }
        if let fault = reply.statusFault { throw fault }
        guard let articles = root.wholeList("articles") else { throw .unreadable }

        let available = articles.filter { $0["title"] != "[Removed]" && $0["url"]?.hasSuffix("/removed.com") != true }
        let stories = available.compactMap(story(from:))

        return ParsedReply(
            content: .stories(stories),
            skippedRows: available.count - stories.count)
    }

    private static func fault(_ error: JSONObject, key: String) -> Fault {
        switch error["code"] {
        case "apiKeyInvalid", "apiKeyDisabled", "apiKeyMissing": .keyRefused(setting: "newsapi.key")
        case "apiKeyExhausted", "rateLimited": .rateLimited
        default: .quoting(error.prose("message") ?? error["code"] ?? "error", hiding: key)
        }
    }

    private static func story(from article: JSONObject) -> Story? {
        guard let title = article.prose("title") else { return nil }
        let source = article.object("source")?.prose("name")
        return Story(
            title: withoutPublisher(title, source: source),
            summary: article.prose("description").map(withoutBrokenEntity),
            source: source, url: article.link("url"), image: article.link("urlToImage"),
            published: article["publishedAt"].flatMap(Date.init(iso8601:)))
    }

    /// Titles end in " - Publisher", spelt differently from the source: "Daily Quay" for "Dailyquay.example".
    ///
    /// An ending that shares no long word with the source is part of the headline, as in "Milan - Inter".
    private static func withoutPublisher(_ title: String, source: String?) -> String {
        guard let dash = title.ranges(of: " - ").last, let source = source?.lowercased() else { return title }
        func letters(_ text: some StringProtocol) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }
        let ending = letters(title[dash.upperBound...])
        let site = letters(source.split(separator: ".").max { $0.count < $1.count } ?? "")
        let isPublisher =
            ending == letters(source) || (site.count >= 3 && ending.contains(site))
            || (ending.count >= 4 && site.hasPrefix(ending))
        return isPublisher ? String(title[..<dash.lowerBound]) : title
    }

    /// Summaries are cut at a fixed length, sometimes in the middle of an entity: "sar&agra".
    private static func withoutBrokenEntity(_ summary: String) -> String {
        guard let ampersand = summary.lastIndex(of: "&"),
            summary[ampersand...].dropFirst().allSatisfy({ $0.isASCII && ($0.isLowercase || $0.isNumber || $0 == "#") })
        else { return summary }
        return summary[..<ampersand] + "…"
    }
}
