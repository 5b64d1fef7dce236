import FoundationEssentials

extension String {
    /// No name, headline or summary is longer; the cut keeps a runaway field from slowing every layout.
    private static let longestText = 2000

    /// The text with runs of space made single and control characters dropped; nil when nothing is left.
    var oneLine: String? { oneLine(atMost: Self.longestText) }

    func oneLine(atMost limit: Int) -> String? {
        if utf8.count <= limit, isPlainLine { return self }
        var line = UnicodeScalarView()
        var count = 0
        var isAfterSpace = false
        for scalar in unicodeScalars where count < limit {
            if scalar.properties.isWhitespace {
                isAfterSpace = count > 0
            } else if ("!"..."~").contains(scalar) || !scalar.isInvisible {
                if isAfterSpace { line.append(" ") }
                isAfterSpace = false
                line.append(scalar)
                count += 1
            }
        }
        return line.isEmpty ? nil : String(line)
    }

    /// Whether it is ASCII words with single spaces between them, as nearly every field is.
    private var isPlainLine: Bool {
        let space = UInt8(ascii: " ")
        var text = self
        return text.withUTF8 { bytes in
            var previous = space
            for byte in bytes {
                guard (0x20..<0x7F).contains(byte), byte != space || previous != space else { return false }
                previous = byte
            }
            return previous != space
        }
    }

    /// The text that an HTML fragment shows, on one line; nil when it shows nothing.
    var withoutMarkup: String? {
        guard utf8.contains(where: { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }) else { return oneLine }
        // A name such as "Brighton & Hove" must not be lost for want of libxml2.
        guard MarkupElement.canParse else { return oneLine }
        return asHTML?.shownText.oneLine
    }

    /// Text that is said to be plain, on one line. Publishers put entities in it all the same.
    var claimedPlainText: String? { contains("&") && contains(";") ? withoutMarkup : oneLine }

    /// The text as an HTML fragment. Some feeds escape their CDATA markers, which would hide the text inside them.
    ///
    /// A doubled `<` is a quotation mark, and never a tag.
    var asHTML: MarkupElement? {
        let fragment = replacing("<![CDATA[", with: "").replacing("]]>", with: "").replacing("<<", with: "&lt;&lt;")
        return try? MarkupElement.html("<html><body><div>\(fragment)</div></body></html>".utf8)
    }

    /// The text as an http or https address, resolved against `base` if it is relative.
    func link(relativeTo base: String? = nil) -> String? {
        guard let text = oneLine(atMost: Self.longestText + 1)?.replacing(" ", with: "%20"),
            text.utf8.count <= Self.longestText
        else { return nil }
        if ["http://", "https://"].contains(where: text.lowercased().hasPrefix) { return text }
        return base.flatMap { URL(string: text, relativeTo: URL(string: $0)) }?.absoluteString.link()
    }
}

extension Unicode.Scalar {
    /// Control characters, direction overrides, soft hyphens and zero-width spaces.
    fileprivate var isInvisible: Bool {
        properties.generalCategory == .control || properties.isBidiControl
            || ["\u{AD}", "\u{200B}", "\u{FEFF}"].contains(self)
    }
}

extension MarkupElement {
    private static let separating: Set<String> = [
        "p", "br", "div", "li", "td", "h1", "h2", "h3", "h4", "figure", "blockquote",
    ]

    /// The words that a browser would show, with a space wherever it would break the line.
    var shownText: String {
        var text = ""
        appendShownText(to: &text)
        return text
    }

    private func appendShownText(to text: inout String) {
        guard !["script", "style"].contains(name) else { return }
        let separator = Self.separating.contains(name) ? " " : ""
        text += separator
        let start = text.utf8.count
        for child in children {
            switch child {
            case .text(let words): text += words
            case .element(let element): element.appendShownText(to: &text)
            }
        }
        // List items seldom end in a full stop, and would otherwise run into one another.
        if name == "li" {
            while text.utf8.count > start, text.last?.isWhitespace == true { text.removeLast() }
            if text.utf8.count > start, let last = text.last, last.isLetter || last.isNumber { text += "." }
        }
        text += separator
    }
}
