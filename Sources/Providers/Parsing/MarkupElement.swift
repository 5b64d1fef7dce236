import CXML
import Core
import Updates

/// An element of an XML or HTML document, copied out of libxml2 so that none of its pointers escape.
struct MarkupElement {
    enum Child {
        case text(String)
        case element(MarkupElement)
    }

    /// Deeper elements are dropped, which keeps every recursion over the tree within a task's small stack.
    private static let deepest = 120

    /// Without its namespace prefix.
    let name: String
    let namespace: String?
    let attributes: [String: String]
    let children: [Child]
    /// The bytes in `rawText`.
    let textLength: Int

    /// False when libxml2 is missing, and every document would be nil.
    static var canParse: Bool { (try? LibXML.load()) != nil }

    /// Reads UTF-8, whatever the document declares. Nil unless it is well formed, or `isForgiving`.
    static func xml(_ bytes: [UInt8], isForgiving: Bool) throws(Fault) -> MarkupElement? {
        try MarkupParser.root(of: bytes, as: .xml(isForgiving: isForgiving))
    }

    /// Reads UTF-8, whatever the document declares.
    static func html(_ bytes: some Sequence<UInt8>) throws(Fault) -> MarkupElement? {
        // libxml2 stops at a NUL.
        try MarkupParser.root(of: EntityRepair.repaired(Array(bytes).filter { $0 != 0 }), as: .html)
    }

    var elements: [MarkupElement] {
        children.compactMap { if case .element(let element) = $0 { element } else { nil } }
    }

    /// All the text inside, unchanged.
    var rawText: String {
        var text = ""
        appendRawText(to: &text)
        return text
    }

    /// Every element inside that passes the test, in document order.
    func descendants(where isWanted: (MarkupElement) -> Bool) -> [MarkupElement] {
        var found: [MarkupElement] = []
        appendDescendants(to: &found, where: isWanted)
        return found
    }

    /// What follows a stray `</html>` becomes further roots, which are taken as this one's children.
    init(root: xmlNodePtr) { self.init(root, depth: 0, extra: Self.children(from: root.pointee.next, depth: 1)) }

    private func appendRawText(to text: inout String) {
        for child in children {
            switch child {
            case .text(let words): text += words
            case .element(let element): element.appendRawText(to: &text)
            }
        }
    }

    private func appendDescendants(to found: inout [MarkupElement], where isWanted: (MarkupElement) -> Bool) {
        for case .element(let element) in children {
            if isWanted(element) { found.append(element) }
            element.appendDescendants(to: &found, where: isWanted)
        }
    }

    private init(_ node: xmlNodePtr, depth: Int, extra: [Child] = []) {
        name = node.pointee.name.map { String(cString: $0) } ?? ""
        namespace = node.pointee.ns?.pointee.href.map { String(cString: $0) }
        var attributes: [String: String] = [:]
        var attribute = node.pointee.properties
        while let current = attribute?.pointee {
            attributes[current.name.map { String(cString: $0) } ?? ""] =
                current.children?.pointee.content.map { String(cString: $0) } ?? ""
            attribute = current.next
        }
        self.attributes = attributes
        children = (depth < Self.deepest ? Self.children(from: node.pointee.children, depth: depth + 1) : []) + extra
        textLength = children.reduce(0) { length, child in
            switch child {
            case .text(let text): length + text.utf8.count
            case .element(let element): length + element.textLength
            }
        }
    }

    private static func children(from first: xmlNodePtr?, depth: Int) -> [Child] {
        guard let first else { return [] }
        return sequence(first: first) { $0.pointee.next }.compactMap { node in
            switch node.pointee.type {
            case XML_ELEMENT_NODE: .element(MarkupElement(node, depth: depth))
            case XML_TEXT_NODE, XML_CDATA_SECTION_NODE: node.pointee.content.map { .text(String(cString: $0)) }
            default: nil
            }
        }
    }
}
