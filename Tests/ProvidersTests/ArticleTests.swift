import Foundation
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

private let sentence = "This sentence is long enough, and plain enough, to be taken for part of an article."

private func read(_ html: String, status: Int = 200) throws -> Article {
    try ArticlePages.article(in: Reply(status: status, body: Data(html.utf8)))
}

private func linkedData(_ fields: String) -> String {
    #"<script type="application/ld+json">{"@graph":[{"headline":"H",\#(fields)}]}</script>"#
}

@Suite struct ArticleTests {
    @Test func onlyTheArticleIsKept() throws {
        let article = try ArticlePages.article(in: Reply(body: Files.fixture("replies/articles/keeper.html")))
        #expect(article.title == "Quayside sign a keeper")
        #expect(
            article.paragraphs.map { $0.prefix(15) } == [
                "Quayside have s", "He kept fourtee", "A straight swap", "The man he repl",
            ])
    }

    @Test func aLiveBlogIsReadWholeAndAScreenIsGivenItsStart() throws {
        let entries = (0..<4000).map { "\(String($0, radix: 26).map { "\($0)x" }.joined()) says: \(sentence)" }
        let body = entries.map { "<div class=post><p>\($0)</div>" }.joined()
        let article = try read(linkedData(#""articleBody":"\#(entries.joined(separator: " "))""#) + body)
        #expect(article.paragraphs == entries)
        #expect(ArticlePages.shortened(article).paragraphs == Array(entries.prefix(400)))
    }

    @Test(arguments: ["elements", "attributes", "comments"])
    func aPageThatIsPastALimitIsRefused(excess: String) {
        let page =
            switch excess {
            case "elements": String(repeating: "<section>", count: 90) + String(repeating: "<p>x", count: 200_000)
            case "attributes": #"<p x=">" "# + (0..<90_000).map { "a\($0)" }.joined(separator: " ") + ">"
            default: String(repeating: "<!---->", count: 400_001)
            }
        #expect(throws: Fault.tooLarge) { try read(page + String(repeating: "<p>\(sentence)", count: 4)) }
    }

    @Test(arguments: ["a", "xmlns:a"])
    func aFeedIsHeldToTheSameLimits(attribute: String) throws {
        func feed(attributes count: Int) throws -> Feed {
            let attributes = (0..<count).map { "\(attribute)\($0)='u'" }.joined(separator: " ")
            let xml = "<rss><channel><item \(attributes)><title>T</title></item></channel></rss>"
            return try Reply(body: Data(xml.utf8)).feed(from: "https://news.example")
        }
        #expect(try feed(attributes: MarkupParser.mostAttributes).items.count == 1)
        #expect(throws: Fault.tooLarge) { try feed(attributes: 90_000) }
    }

    @Test func aCancelledTaskStopsReading() async {
        let task = Task {
            withUnsafeCurrentTask { $0?.cancel() }
            return try read(String(repeating: "<p>\(sentence)", count: 4))
        }
        await #expect(throws: Fault.self) { try await task.value }
    }

    @Test func aStrayByteLosesNothingAfterIt() throws {
        let page = [0xE8, 0x9D, 0].flatMap { Array("<p>".utf8) + [$0] + sentence.utf8 } + "<p>\(sentence)".utf8
        #expect(try ArticlePages.article(in: Reply(body: Data(page))).paragraphs.count == 4)
    }

    @Test(arguments: [("utf-8", String.Encoding.windowsCP1252), ("iso-8859-1", .utf8), ("iso-8859-1", .windowsCP1252)])
    func aMislabelledPageGivesCleanText(label: String, actual: String.Encoding) throws {
        let paragraphs = ["“Caffè” \(sentence)", sentence, sentence]
        let page = "<meta charset='\(label)'>" + paragraphs.map { "<p>\($0)</p>" }.joined()
        let reply = Reply(body: try #require(page.data(using: actual)))
        #expect(try ArticlePages.article(in: reply).paragraphs == paragraphs)
    }

    @Test func theBodyInLinkedDataServesWhenThePageIsDrawnByScript() throws {
        let page =
            linkedData(#""articleBody":"\#(sentence)\n\#(sentence)\nCaff&egrave; \#(sentence)""#) + "<div id=app></div>"
        #expect(try read(page).paragraphs == [sentence, sentence, "Caffè \(sentence)"])
    }

    @Test(arguments: [
        ("", 404, Fault.pageGone), ("", 402, .paywalled), ("", 500, .httpError(status: 500)),
        ("<p>Please enable scripts.</p>", 200, .noArticle),
        ("%PDF-1.4", 200, .noArticle),
        (String(repeating: "<p>\(sentence) We use cookies.</p>", count: 3), 200, .noArticle),
        (
            String(repeating: "<p>\(sentence)</p>", count: 3) + "<div class=paywall>Subscribe to continue</div>", 200,
            .paywalled
        ), (String(repeating: "<div>", count: 5000), 200, .noArticle),
        (
            linkedData(#""isAccessibleForFree":"False""#) + String(repeating: "<p>\(sentence)</p>", count: 3), 200,
            .paywalled
        ),
    ])
    func aPageWithNoArticleSaysWhy(page: String, status: Int, fault: Fault) {
        #expect(throws: fault) { try read(page, status: status) }
    }

    /// Precision and recall over runs of four words, averaged over the pages.
    @Test(.enabled(if: Files.samples != nil))
    func capturedPagesMatchTheirTrueBodies() throws {
        func runs(_ text: String) -> [String: Int] {
            let words = text.split { !$0.isLetter && !$0.isNumber }
            return Dictionary(
                words.indices.dropLast(3).map { (words[$0..<$0 + 4].joined(separator: " "), 1) }, uniquingKeysWith: +)
        }
        let truths = try JSONDecoder().decode([String: String].self, from: Files.sample("articles/true_bodies.json"))
        var precision = 0.0
        var recall = 0.0
        for name in try Files.sampleNames(in: "articles") where name.hasSuffix(".html") {
            let article = try ArticlePages.article(in: Reply(body: Files.sample("articles/\(name)")))
            #expect(article.title != nil, "\(name)")
            #expect(article.paragraphs.count > 1, "\(name)")
            guard let truth = truths[name].map(runs) else { continue }
            let found = runs(article.paragraphs.joined(separator: " "))
            let shared = Double(found.map { min($1, truth[$0] ?? 0) }.reduce(0, +))
            precision += shared / Double(found.values.reduce(0, +) * truths.count)
            recall += shared / Double(truth.values.reduce(0, +) * truths.count)
        }
        let score = 2 * precision * recall / (precision + recall)
        print("Article F1 over \(truths.count) pages: \(score)")
        #expect(score >= 0.95)
    }
}
