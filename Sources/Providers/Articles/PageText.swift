/// A run of text that a browser would set on lines of its own, and where in the page it is.
struct TextBlock {
    let text: String
    /// How much of it is the text of links, from 0 to 1.
    let linkShare: Double
    /// The name of the nearest element around it.
    let tag: String
    /// That element's index in `PageText.containers`.
    let container: Int

    var isHeading: Bool { ["h1", "h2", "h3", "h4", "h5", "h6"].contains(tag) }
}

/// A page's blocks of text, and the elements around them.
struct PageText {
    struct Container {
        let name: String
        let role: PageRole
        /// Nil for the outermost.
        let parent: Int?
    }

    fileprivate(set) var blocks: [TextBlock] = []
    /// In document order, so each comes after its parent.
    fileprivate(set) var containers: [Container] = []

    /// The indices of the elements around a block, from the nearest outwards.
    func containers(around block: TextBlock) -> some Sequence<Int> {
        sequence(first: block.container) { [containers] in containers[$0].parent }
    }
}

extension PageText {
    init(of page: MarkupElement) {
        var splitter = BlockSplitter()
        splitter.walk(page, isInLink: false)
        self = splitter.page
    }
}

private struct BlockSplitter {
    private static let inline: Set<String> = [
        "a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd", "mark", "nobr",
        "q", "s", "small", "span",
        "strike", "strong", "sub", "sup", "time", "tt", "u", "var", "wbr", "td", "th",
    ]

    private(set) var page = PageText()
    private var container: Int?
    private var text = ""
    private var linkedBytes = 0

    mutating func walk(_ element: MarkupElement, isInLink: Bool) {
        let role = PageRole(of: element)
        guard role != .hidden else { return }
        let isCell = element.name == "td" || element.name == "th"
        // A row of short cells reads as one line, but a cell that lays out a page is a container.
        let isBlock = !Self.inline.contains(element.name) || isCell && element.textLength > 300 || container == nil
        if !isBlock, role == .boilerplate, element.textLength < 300, element.name != "a" { return }

        let parent = container
        if isBlock {
            endBlock()
            container = page.containers.count
            page.containers.append(PageText.Container(name: element.name, role: role, parent: parent))
        }
        for child in element.children {
            switch child {
            case .text(let words):
                text += words
                if isInLink || element.name == "a" { linkedBytes += words.utf8.count { $0 > 0x20 } }
            case .element(let inner):
                walk(inner, isInLink: isInLink || element.name == "a")
            }
        }
        if isCell { text += " " }
        if isBlock {
            endBlock()
            container = parent
        }
    }

    private mutating func endBlock() {
        defer {
            text = ""
            linkedBytes = 0
        }
        guard let container, let line = text.oneLine(atMost: .max) else { return }
        let linkShare = Double(linkedBytes) / Double(line.utf8.count { $0 > 0x20 })
        page.blocks.append(
            TextBlock(text: line, linkShare: linkShare, tag: page.containers[container].name, container: container))
    }
}
