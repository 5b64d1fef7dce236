import CJSMN
import FoundationEssentials

/// A JSON text, and where jsmn found each key and value in it. Only the values that are asked for are ever decoded.
///
/// `JSONDecoder` builds a dictionary for every object, which for a large day costs more than all the rest of the work.
final class JSONDocument {
    private enum Kind {
        case object, list, string
        /// A number, `true`, `false` or `null`.
        case literal
    }

    /// A field is found by going through them all, so those past this many are ignored. A real object has under 200.
    private static let mostFields = 2000

    private let bytes: UnsafeMutableBufferPointer<UInt8>
    /// In the order of the text. An object's children are its keys, and a key's one child is its value.
    private let tokens: UnsafeMutableBufferPointer<jsmntok_t>
    /// For each token, the index of the first that is not inside it.
    private let ends: UnsafeMutableBufferPointer<Int32>
    /// The few keys that have an escape in them, by index.
    private var escapedKeys: [Int: String] = [:]

    /// Nil unless the text is one list or object, within the limits. `shape` is that of the same text.
    init?(_ json: Data, shape: JSONShape) {
        guard shape.isWithinLimits, shape.parts > 0, !shape.hasTextAfterEnd else { return nil }
        bytes = .allocate(capacity: json.count)
        _ = json.copyBytes(to: bytes)
        tokens = .allocate(capacity: shape.parts + 1)
        ends = .allocate(capacity: tokens.count)

        // jsmn would refuse the whole text for a stray backslash, which should cost only its own field.
        for offset in shape.strayBackslashes { bytes[offset] = UInt8(ascii: " ") }
        var parser = jsmn_parser()
        jsmn_init(&parser)
        let count = bytes.withMemoryRebound(to: CChar.self) {
            Int(jsmn_parse(&parser, $0.baseAddress, $0.count, tokens.baseAddress, UInt32(tokens.count)))
        }
        for offset in shape.strayBackslashes { bytes[offset] = UInt8(ascii: "\\") }
        guard count > 0, (1..<count).allSatisfy({ isWellPlaced($0) && isWellSpelt($0) }) else { return nil }

        _ = ends.initialize(from: 1...Int32(count))
        for index in (1..<count).reversed() {
            let parent = Int(tokens[index].parent)
            ends[parent] = max(ends[parent], ends[index])
            if kind(at: parent) == .object, hasEscape(at: index) { escapedKeys[index] = string(at: index) }
        }
    }

    deinit {
        bytes.deallocate()
        tokens.deallocate()
        ends.deallocate()
    }

    /// The indices of its items; nil for anything but a list.
    func items(of list: Int) -> [Int]? {
        guard kind(at: list) == .list else { return nil }
        return Array(sequence(first: list + 1) { Int(self.ends[$0]) }.prefix(Int(tokens[list].size)))
    }

    /// The index of a field's value. Of two with one name, the first counts.
    func field(_ name: String, of object: Int) -> Int? {
        guard kind(at: object) == .object else { return nil }
        var bytesOfName = name
        return bytesOfName.withUTF8 { [escapedKeys] wanted in
            var key = object + 1
            for _ in 0..<min(Int(tokens[object].size), Self.mostFields) {
                if isWritten(as: wanted, at: key) || !escapedKeys.isEmpty && escapedKeys[key] == name { return key + 1 }
                key = Int(ends[key])
            }
            return nil
        }
    }

    /// Nil for anything but a string whose escapes are valid.
    func string(at index: Int) -> String? {
        guard kind(at: index) == .string else { return nil }
        return hasEscape(at: index)
            ? decode(String.self, at: index) : String(decoding: text(at: index), as: UTF8.self)
    }

    /// A number, `true`, `false` or `null`, as it is written.
    func literal(at index: Int) -> String? {
        kind(at: index) == .literal ? String(decoding: text(at: index), as: UTF8.self) : nil
    }

    func decode<Value: Decodable>(_ type: Value.Type, at index: Int) -> Value? {
        try? JSONDecoder().decode(type, from: Data(buffer: UnsafeBufferPointer(rebasing: bytes[range(at: index)])))
    }

    private func kind(at index: Int) -> Kind {
        switch tokens[index].type {
        case JSMN_OBJECT: .object
        case JSMN_ARRAY: .list
        case JSMN_STRING: .string
        default: .literal
        }
    }

    /// With a string's quotation marks.
    private func range(at index: Int) -> Range<Int> {
        let marks = kind(at: index) == .string ? 1 : 0
        return Int(tokens[index].start) - marks..<Int(tokens[index].end) + marks
    }

    /// Without a string's quotation marks.
    private func text(at index: Int) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(rebasing: bytes[Int(tokens[index].start)..<Int(tokens[index].end)])
    }

    private func isWritten(as wanted: UnsafeBufferPointer<UInt8>, at index: Int) -> Bool {
        let text = text(at: index)
        return text.count == wanted.count && wanted.indices.allSatisfy { text[$0] == wanted[$0] }
    }

    private func hasEscape(at index: Int) -> Bool { text(at: index).contains(UInt8(ascii: "\\")) }

    /// jsmn looks only at a literal's first letter.
    private func isWellSpelt(_ index: Int) -> Bool {
        guard kind(at: index) == .literal else { return true }
        let text = text(at: index)
        return text.allSatisfy("0123456789.-+eE".utf8.contains)
            || ["true", "false", "null"].contains { text.elementsEqual($0.utf8) }
    }

    /// jsmn does not mind a comma or a colon that is missing or out of place.
    private func isWellPlaced(_ index: Int) -> Bool {
        let parent = Int(tokens[index].parent)
        guard parent >= 0,
            let before = bytes[..<range(at: index).lowerBound].lastIndex(where: { $0 > UInt8(ascii: " ") })
        else { return false }
        let isFirst = index == parent + 1
        let followsSeparator = isFirst ? before == tokens[parent].start : bytes[before] == UInt8(ascii: ",")
        switch kind(at: parent) {
        case .object: return followsSeparator && kind(at: index) == .string && tokens[index].size == 1
        case .list: return followsSeparator
        case .string:
            let holder = Int(tokens[parent].parent)
            return isFirst && bytes[before] == UInt8(ascii: ":") && holder >= 0 && kind(at: holder) == .object
        case .literal: return false
        }
    }
}
