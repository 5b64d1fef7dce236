import CXML
import Core
import Updates

extension LibXML: SharedLibrary {
    package func setUp() { xmlInitParser() }
}

/// One run of libxml2 over UTF-8, held to limits that keep its time and memory in proportion to the text.
///
/// libxml2 asks for the text 4 kB at a time, and gets no more once a limit is passed or the task is cancelled.
final class MarkupParser {
    enum Format {
        case html
        case xml(isForgiving: Bool)
    }

    /// Elements and attributes together.
    static let mostParts = 200_000
    /// libxml2 compares each attribute of a tag with every other, and each prefix with every namespace.
    static let mostAttributes = 500

    /// XML_PARSE_NOERROR, NOWARNING and NONET. Entities are not substituted and no DTD is loaded, as neither is asked for.
    private static let quietAndOffline: Int32 = 32 | 64 | 2048
    private static let recovering: Int32 = 1
    /// HTML_PARSE_IGNORE_ENC
    private static let ignoringDeclaredEncoding: Int32 = 1 << 21

    private let xml: LibXML
    private let format: Format
    private let context: xmlParserCtxtPtr
    private var unread: ArraySlice<UInt8>
    private var partCount = 0
    private var isRefused = false

    /// Nil when there is no document in the bytes. Past a limit it throws `tooLarge`.
    static func root(of bytes: [UInt8], as format: Format) throws(Fault) -> MarkupElement? {
        // Comments and stray end tags cost time and memory too, and only this count sees them.
        guard bytes.count(where: { $0 == UInt8(ascii: "<") }) <= 2 * mostParts else { throw .tooLarge }
        guard let xml = try? LibXML.load(), let parser = MarkupParser(bytes, as: format, using: xml) else { return nil }
        let document = parser.parse()
        defer { xml.xmlFreeDoc(document) }
        guard !parser.isRefused else { throw .tooLarge }
        return document.flatMap { xml.xmlDocGetRootElement($0) }.map(MarkupElement.init(root:))
    }

    private init?(_ bytes: [UInt8], as format: Format, using xml: LibXML) {
        let context = if case .html = format { xml.htmlNewParserCtxt() } else { xml.xmlNewParserCtxt() }
        guard let context else { return nil }
        self.context = context
        self.xml = xml
        self.format = format
        unread = bytes[...]
        countElements()
    }

    deinit { xml.xmlFreeParserCtxt(context) }

    private func parse() -> xmlDocPtr? {
        // Conversion errors ignore the quiet options; this handler is per thread.
        xml.xmlSetStructuredErrorFunc(nil) { _, _ in }
        let options = Self.quietAndOffline | Self.ignoringDeclaredEncoding
        let read: xmlInputReadCallback = { context, buffer, count in
            MarkupParser.owner(of: context)?.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: Int(count)))
                ?? 0
        }
        switch format {
        case .html:
            return xml.htmlCtxtReadIO(context, read, nil, context, nil, "UTF-8", options | Self.recovering)
        case .xml(let isForgiving):
            let options = options | (isForgiving ? Self.recovering : 0)
            return xml.xmlCtxtReadIO(context, read, nil, context, nil, "UTF-8", options)
        }
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) -> Int32 {
        // The parser's room for one tag's attributes is the only sign of a tag that has not ended yet. It takes up to
        // five places for each, and doubles when full.
        let isTagTooLong =
            context.pointee.maxatts > 10 * Self.mostAttributes || context.pointee.nsNr > 2 * Self.mostAttributes
        if isTagTooLong || Task.isCancelled { isRefused = true }
        guard !isRefused else { return 0 }
        let piece = unread.prefix(buffer.count)
        buffer.copyBytes(from: piece)
        unread = unread.dropFirst(piece.count)
        return Int32(piece.count)
    }

    /// Puts a count in front of libxml2's own handlers, which build the tree.
    private func countElements() {
        context.pointee._private = Unmanaged.passUnretained(self).toOpaque()
        context.pointee.sax.pointee.startElement = { context, name, attributes in
            // Names and values alternate, up to a null name.
            let count = attributes.map { list in (0...).prefix { list[2 * $0] != nil }.count } ?? 0
            guard let parser = MarkupParser.owner(of: context), parser.admitsElement(attributes: count) else { return }
            parser.xml.xmlSAX2StartElement(context, name, attributes)
        }
        guard case .xml = format else { return }
        context.pointee.sax.pointee.startElementNs = {
            context, name, prefix, uri, namespaceCount, namespaces, count, defaulted, attributes in
            guard let parser = MarkupParser.owner(of: context),
                parser.admitsElement(attributes: Int(count + namespaceCount))
            else { return }
            parser.xml.xmlSAX2StartElementNs(
                context, name, prefix, uri, namespaceCount, namespaces, count, defaulted, attributes)
        }
    }

    private func admitsElement(attributes: Int) -> Bool {
        partCount += 1 + attributes
        if attributes > Self.mostAttributes || partCount > Self.mostParts { isRefused = true }
        return !isRefused
    }

    private static func owner(of context: UnsafeMutableRawPointer?) -> MarkupParser? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged<MarkupParser>.fromOpaque($0).takeUnretainedValue()
        }
    }
}
