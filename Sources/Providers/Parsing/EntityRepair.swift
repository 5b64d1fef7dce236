import Core
import FoundationEssentials

/// Fixes the character references that publishers get wrong, and that would make libxml2 lose the text around them.
enum EntityRepair {
    /// libxml2 knows only HTML 4's names, and footballers' need HTML 5's: `&cacute;` is a c and an acute.
    private static let accents: [String: Unicode.Scalar] = [
        "acute": "\u{301}", "caron": "\u{30C}", "cedil": "\u{327}", "ogon": "\u{328}", "breve": "\u{306}",
        "dot": "\u{307}", "dblac": "\u{30B}", "macr": "\u{304}",
    ]
    private static let letters: [String: Unicode.Scalar] = [
        "lstrok": "ł", "Lstrok": "Ł", "dstrok": "đ", "Dstrok": "Đ", "imath": "ı", "uring": "ů",
    ]
    private static let knownToHTML4: Set<String> = [
        "aacute", "eacute", "iacute", "oacute", "uacute", "yacute", "ccedil", "scaron", "sdot",
    ]

    static func repaired(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var rest = bytes[...]
        while let ampersand = rest.firstIndex(of: UInt8(ascii: "&")) {
            result += rest[..<ampersand]
            rest = rest[(ampersand + 1)...]
            let name = rest.prefix(12).prefix { $0 != UInt8(ascii: ";") && $0 != UInt8(ascii: "&") }
            if rest.dropFirst(name.count).first == UInt8(ascii: ";"),
                let scalars = replacement(for: String(decoding: name, as: UTF8.self))
            {
                for scalar in scalars { result += "&#\(scalar.value);".utf8 }
                rest = rest.dropFirst(name.count + 1)
            } else {
                result += (rest.first == UInt8(ascii: "#") ? "&amp;" : "&").utf8
            }
        }
        result += rest
        return result
    }

    /// Empty for a number that is not a character which XML allows.
    private static func scalars(numbered number: UInt32) -> [Unicode.Scalar] {
        // As in HTML 5, 128 to 159 are Windows-1252 and not control characters.
        if (128..<160).contains(number) {
            let text = try? Data([UInt8(number)]).convertedToUTF8(from: .known("windows-1252"))
            return Array(String(decoding: text ?? Data(), as: UTF8.self).unicodeScalars)
        }
        guard let scalar = Unicode.Scalar(number), !scalar.properties.isNoncharacterCodePoint else { return [] }
        return number >= 0x20 || [9, 10, 13].contains(number) ? [scalar] : []
    }

    /// What to put in place of a reference; nil to leave it as it is.
    private static func replacement(for name: String) -> [Unicode.Scalar]? {
        if name.hasPrefix("#") {
            guard
                let number = name.lowercased().hasPrefix("#x")
                    ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
            else { return nil }
            return scalars(numbered: number)
        }
        guard !knownToHTML4.contains(name.lowercased()), let first = name.unicodeScalars.first else { return nil }
        return letters[name].map { [$0] } ?? accents[String(name.dropFirst())].map { [first, $0] }
    }
}
