/// The JSON that the demo writes, in which, as with the real providers, every scalar is a string.
enum DemoJSON: Encodable, ExpressibleByStringInterpolation, ExpressibleByDictionaryLiteral {
    case text(String)
    case list([DemoJSON])
    case object([String: DemoJSON])

    init(stringLiteral text: String) { self = .text(text) }

    init(dictionaryLiteral fields: (String, DemoJSON)...) { self = .object(Dictionary(fields) { _, last in last }) }

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .text(let text): try text.encode(to: encoder)
        case .list(let items): try items.encode(to: encoder)
        case .object(let fields): try fields.encode(to: encoder)
        }
    }
}
