import Sport

/// A JSON object read leniently: a field that is missing, null, blank or of the wrong type is simply absent.
///
/// Providers add, drop and retype fields between versions, and one such field must not cost a whole reply.
/// Anything but an object has no fields.
struct JSONObject {
    private let document: JSONDocument
    private let index: Int

    /// The top of a document.
    init(_ document: JSONDocument) { self.init(at: 0, in: document) }

    private init(at index: Int, in document: JSONDocument) {
        self.document = document
        self.index = index
    }

    /// The items, if it is a list.
    var items: [JSONObject]? { document.items(of: index)?.map { JSONObject(at: $0, in: document) } }

    /// A string or a number, on one line and without surrounding space.
    subscript(name: String) -> String? {
        guard let field = document.field(name, of: index) else { return nil }
        return document.string(at: field)?.bounded.oneLine ?? document.literal(at: field).flatMap(Self.spelling)
    }

    /// Text meant for people, which may come with HTML entities or tags.
    func prose(_ name: String) -> String? { self[name]?.withoutMarkup }

    /// An http or https address.
    func link(_ name: String) -> String? { string(name)?.bounded.link() }

    /// A whole number of modest size, however it is typed: `3`, `3.0` or `"3"`.
    func integer(_ name: String) -> Int? {
        self[name].flatMap(Double.init).flatMap { Int32(exactly: $0) }.map(Int.init)
    }

    func flag(_ name: String) -> Bool { boolean(name) == true }

    /// Nil unless the field is `true` or `false`.
    func boolean(_ name: String) -> Bool? { literal(name).flatMap(Bool.init) }

    /// Nil unless the field is typed as a number.
    func number(_ name: String) -> Double? { literal(name).flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil } }

    /// A string in full, as it was sent.
    func string(_ name: String) -> String? { document.field(name, of: index).flatMap(document.string) }

    func object(_ name: String) -> JSONObject? {
        guard let field = document.field(name, of: index), document.literal(at: field) != "null" else { return nil }
        return JSONObject(at: field, in: document)
    }

    /// The start of a list that belongs to one match, team or table, none of which is ever this long.
    func list(_ name: String) -> [JSONObject] { Array((wholeList(name) ?? []).prefix(500)) }

    /// Nil unless the field is a list.
    func wholeList(_ name: String) -> [JSONObject]? { object(name)?.items }

    func value<Value: Decodable>(_ type: Value.Type, _ name: String) -> Value? {
        document.field(name, of: index).flatMap { document.decode(type, at: $0) }
    }

    private func literal(_ name: String) -> String? { document.field(name, of: index).flatMap(document.literal) }

    /// A number in one spelling, so that `3.0` is `3`. Nil for any other literal.
    private static func spelling(ofNumber literal: String) -> String? {
        if let whole = Int(literal) { return String(whole) }
        guard let number = Double(literal), number.isFinite else { return nil }
        return Int(exactly: number).map(String.init) ?? number.description
    }
}

extension String {
    /// The text cut to a length that no real name, headline or URL exceeds.
    var bounded: String { utf8.count <= 4000 ? self : String(decoding: utf8.prefix(4000), as: UTF8.self) }
}

extension Match {
    /// More than a whole weekend's worldwide; a reply with more is refused.
    static let mostInAReply = 10_000
}
