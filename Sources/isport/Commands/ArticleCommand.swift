import Kiosk
import Updates

enum ArticleCommand: Subcommand {
    static let name = "article"
    static let summary = "Print the text of the article on a web page"
    static let operands = ["URL"]
    static let options = [Option.json]

    static func run(_ arguments: Arguments) throws {
        let url = arguments.operands[0]
        guard ["http://", "https://"].contains(where: url.lowercased().hasPrefix) else {
            throw UsageError("the URL must start with https:// or http://")
        }
        // Whoever types an address may name any machine of theirs.
        var page = Demand.Page(url: url, mayBeLocal: true)
        page.isWantedWhole = true
        let fetch = try arguments.dependencies().fetch([.article], for: Demand(page: page))
        let article = fetch.data.article(at: url)
        try fetch.check(.article, foundAnything: article != nil)
        let title = article?.title
        let paragraphs = article?.paragraphs ?? []
        try arguments.output(
            json: ["title": title, "paragraphs": paragraphs] as JSON,
            orText: ([title].compactMap { $0 } + paragraphs).joined(separator: "\n\n"))
    }
}
