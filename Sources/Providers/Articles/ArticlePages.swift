import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// The publishers' own pages, one of which is fetched when its story is opened.
package struct ArticlePages: Provider {
    /// Fewer letters than this are a notice or a teaser, not an article.
    private static let shortestArticle = 200
    /// A page that says it is for subscribers and shows less than this is showing only its opening.
    private static let longestTeaser = 1200

    /// Paragraphs, headings and labels in a page that is read at all.
    private static let mostBlocks = 40_000
    /// How much of an article a screen is given, as it lays out every line.
    private static let mostOnScreen = (paragraphs: 400, letters: 100_000)

    private static let paywallPhrases = [
        "subscribe to continue", "subscribe to read", "subscribers only", "to continue reading", "abbonati per",
        "riservato agli abbonati", "per continuare a leggere",
    ]

    package init() {}

    package func queries(in context: PollContext) -> [Query] { context.demand.allPages.map(query) }

    private func query(about page: Demand.Page) -> Query {
        var request = Request(url: page.url)
        request.addressPolicy = page.mayBeLocal ? .internetOrLocal : .internet
        request.sizeLimit = 8 << 20
        return Query(.article(url: page.url), of: request.host ?? "the site", request, every: 30 * .minute) {
            let article = try Self.article(in: $0)
            return ParsedReply(content: .article(page.isWantedWhole ? article : Self.shortened(article)))
        }
    }

    static func shortened(_ article: Article) -> Article {
        var left = mostOnScreen.letters
        var paragraphs: [String] = []
        for paragraph in article.paragraphs.prefix(mostOnScreen.paragraphs) where left > 0 {
            let start = paragraph.unicodeScalars.prefix(left)
            paragraphs.append(String(start))
            left -= start.count
        }
        return Article(title: article.title, paragraphs: paragraphs)
    }

    static func article(in reply: Reply) throws(Fault) -> Article {
        if [404, 410].contains(reply.status) { throw .pageGone }
        if [401, 402].contains(reply.status) { throw .paywalled }
        if let fault = reply.statusFault { throw fault }

        let declared = String(decoding: reply.body.prefix(4000), as: UTF8.self).lowercased().value(after: "charset")
        let html = try reply.utf8Body(from: .claimed(reply.charset ?? declared))
        guard MarkupElement.canParse else { throw .unreadable }
        guard html.prefix(4000).contains(UInt8(ascii: "<")), let page = try MarkupElement.html(html) else {
            throw .noArticle
        }

        let data = LinkedData(in: page)
        let title = data.headline ?? Self.title(of: page)
        let text = PageText(of: page)
        guard text.blocks.count <= mostBlocks, !Task.isCancelled else { throw .tooLarge }
        let shown = ArticleFinder.paragraphs(in: text, title: title)
        if length(shown) < longestTeaser {
            let words = Array(page.shownText.lowercased().utf8)
            let hasPaywallPhrase = paywallPhrases.contains { words.offset(of: Array($0.utf8)) != nil }
            if data.isForSubscribers || hasPaywallPhrase { throw .paywalled }
        }

        let paragraphs = data.paragraphs(guidedBy: shown) ?? shown
        let isConsentWall = length(paragraphs) < longestTeaser && paragraphs.joined().lowercased().contains("cookie")
        guard length(paragraphs) >= shortestArticle, !isConsentWall else { throw .noArticle }
        return Article(title: title, paragraphs: paragraphs)
    }

    /// In letters, counted only as far as a limit needs.
    private static func length(_ paragraphs: [String]) -> Int { paragraphs.joined().prefix(longestTeaser).count }

    private static func title(of page: MarkupElement) -> String? {
        let social = page.descendants { $0.name == "meta" && $0.attributes["property"] == "og:title" }.first?
            .attributes["content"]
        return social?.withoutMarkup
            ?? ["h1", "title"].lazy.compactMap { name in page.descendants { $0.name == name }.first?.shownText.oneLine }
            .first
    }
}
