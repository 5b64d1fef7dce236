import CXML

extension String {
    /// No name, headline or summary is longer; the cut keeps a runaway field from slowing every layout.
    private static let longestText = 2000

    /// The text with runs of space made single and control characters dropped; nil when nothing is left.
    var oneLine: String? {
        let isAlreadyPlain = utf8.count <= Self.longestText && utf8.allSatisfy { (0x21..<0x7F).contains($0) }
        if isAlreadyPlain { return isEmpty ? nil : self }
        var line = UnicodeScalarView()
        var isAfterSpace = false
        for scalar in unicodeScalars.prefix(Self.longestText + 1) {
            if scalar.properties.isWhitespace {
                isAfterSpace = !line.isEmpty
            } else if scalar.properties.generalCategory != .control, !scalar.properties.isBidiControl {
                if exchange(&isAfterSpace, with: false) { line.append(" ") }
                line.append(scalar)
            }
        }
        return line.isEmpty ? nil : String(line)
    }

    /// The text that an HTML fragment shows, on one line; nil when it shows nothing.
    var withoutMarkup: String? {
        guard utf8.contains(where: "<&".utf8.contains) else { return oneLine }
        _ = Self.parserSetUp
        let page = "<html><body><div>\(self)</div></body></html>"
        let options = [HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET].reduce(0) {
            $0 | $1.rawValue
        }
        guard let document = htmlReadMemory(page, Int32(page.utf8.count), nil, "UTF-8", Int32(options)) else {
            return oneLine
        }
        defer { xmlFreeDoc(document) }
        return Self.text(from: xmlDocGetRootElement(document)).oneLine
    }

    /// libxml2 must be set up once before several threads use it.
    private static let parserSetUp: Void = xmlInitParser()

    private static func text(from first: xmlNodePtr?) -> String {
        guard let first else { return "" }
        return sequence(first: first) { $0.pointee.next }.map(\.pointee).map { node in
            if node.type == XML_TEXT_NODE, let content = node.content { return String(cString: content) }
            guard node.type == XML_ELEMENT_NODE, let name = node.name.map({ String(cString: $0) }),
                !["script", "style"].contains(name)
            else { return "" }
            let gap = ["p", "br", "div", "li", "td", "h1", "h2", "h3"].contains(name) ? " " : ""
            return gap + text(from: node.children) + gap
        }
        .joined()
    }
}
