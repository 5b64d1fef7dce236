import Core
import FoundationEssentials
import Networking
import Updates

extension Reply {
    /// How far into a reply its JSON or its XML declaration is looked for, after the notices of a server's script.
    private static let longestPreamble = 16_384

    /// The reply as a feed, or the most specific fault that explains why it is not one. `url` is its address.
    func feed(from url: String) throws(Fault) -> Feed {
        let text = try utf8Body(from: .claimed(declaredEncoding ?? charset)).drop { $0 <= 0x20 }
        let start = String(decoding: text.prefix(300), as: UTF8.self).lowercased()
        if status != 429, start.hasPrefix("<!doctype html") || start.hasPrefix("<html") {
            throw .webPage(status: status)
        }
        if let statusFault { throw statusFault }
        if let json = Self.json(in: text) {
            guard case .object(let root) = try Reply(body: json).json() else { throw .unreadable }
            return try Feed(json: root, from: url)
        }
        let (root, items) = try xml(in: text)
        return Feed(xml: root, items: items, from: url)
    }

    /// The encoding that the XML declaration names.
    private var declaredEncoding: String? {
        guard let start = body.prefix(Self.longestPreamble).firstRange(of: "<?xml".utf8)?.lowerBound else { return nil }
        return String(decoding: body[start...].prefix(300), as: UTF8.self).lowercased().prefix { $0 != ">" }
            .value(after: "encoding")
    }

    /// The JSON in a reply, without any notices before it; nil if XML comes first.
    private static func json(in text: Data) -> Data? {
        if text.first == UInt8(ascii: "{") { return text }
        let preamble = Array(text.prefix(min(longestPreamble, text.count)))
        let end = FeedRepair.rootStart(in: preamble) ?? preamble.count
        let brace = preamble[..<end].indices.first { index in
            preamble[index] == UInt8(ascii: "{") && preamble[(index + 1)...].first { $0 > 0x20 } == UInt8(ascii: "\"")
        }
        return brace.flatMap { preamble[$0..<end].contains("jsonfeed.org".utf8) ? text.dropFirst($0) : nil }
    }

    /// An XML feed, repaired if need be. One that can be read only in part is refused.
    private func xml(in text: Data) throws(Fault) -> (root: MarkupElement, items: [MarkupElement]) {
        guard MarkupElement.canParse else { throw .unreadable }
        let bytes = FeedRepair.withValidCharacters(text)
        let whole = try MarkupElement.xml(bytes, isForgiving: false)
        if let whole, whole.isFeed { return (whole, whole.items) }
        if whole?.name == "html" { throw .webPage(status: status) }
        // Recovering a reply that was cut off would replace a whole list of stories with part of one.
        guard let document = FeedRepair.rootElement(in: bytes) else {
            throw whole == nil && (bytes.isEmpty || bytes.first == UInt8(ascii: "<")) ? .cutOff : .unreadable
        }
        if let root = try MarkupElement.xml(document, isForgiving: false), root.isFeed { return (root, root.items) }
        guard let root = try MarkupElement.xml(FeedRepair.quotingHTML(in: document), isForgiving: true), root.isFeed,
            case let items = root.itemsAtAnyDepth, items.count >= FeedRepair.itemCount(in: document)
        else { throw .unreadable }
        return (root, items)
    }
}

extension MarkupElement {
    fileprivate var isFeed: Bool {
        name == "rss" || name == "feed" || name == "RDF" && elements.contains { ["channel", "item"].contains($0.name) }
    }
}

extension StringProtocol {
    /// The name of an encoding that follows a word such as `charset`, past any `=` and quotes.
    func value(after word: String) -> String? {
        guard let found = firstRange(of: word) else { return nil }
        let name = self[found.upperBound...].drop { " =\"'".contains($0) }.prefix {
            $0.isLetter || $0.isNumber || "-_".contains($0)
        }
        return name.isEmpty ? nil : String(name)
    }
}
