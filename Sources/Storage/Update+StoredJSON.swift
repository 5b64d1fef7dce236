import FoundationEssentials
import Updates

extension Update {
    private static let itemsAtATime = 50

    /// What `JSONEncoder` makes of it. The encoder holds ten times its output, so long lists go through it in parts.
    func storedJSON() throws -> Data {
        var outline = self
        var lists: [String: Data] = [:]
        switch content {
        case .matches(let matches, let odds):
            outline.content = .matches([], odds: odds.map { _ in [] })
            lists = ["_0": try Self.items(of: matches), "odds": try Self.items(of: odds ?? [])]
        case .odds(let quotes):
            outline.content = .odds([])
            lists = ["_0": try Self.items(of: quotes)]
        default: break
        }
        var json = try JSONEncoder().encode(outline)
        // No text can look like one of these empty lists, since its quotation marks would be escaped.
        let gaps = lists.compactMap { key, items in
            json.firstRange(of: Data("\"\(key)\":[]".utf8)).map { (offset: $0.upperBound - 1, items: items) }
        }
        for gap in gaps.sorted(by: { $0.offset > $1.offset }) {
            json.replaceSubrange(gap.offset..<gap.offset, with: gap.items)
        }
        return json
    }

    /// The list as JSON, without its brackets.
    private static func items(of list: [some Encodable]) throws -> Data {
        var json = Data()
        for start in stride(from: 0, to: list.count, by: itemsAtATime) {
            if start > 0 { json.append(Data(",".utf8)) }
            json.append(try JSONEncoder().encode(Array(list[start...].prefix(itemsAtATime))).dropFirst().dropLast())
        }
        return json
    }
}
