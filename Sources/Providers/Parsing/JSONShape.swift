import FoundationEssentials

/// A quick look at the size of a JSON text, so that one which would take minutes or gigabytes is never decoded.
struct JSONShape {
    /// ESPN's summaries go 12 deep.
    static let deepest = 64
    /// A real day's odds had 562 rows.
    static let longestList = 100_000
    /// Keys and values together. That day's odds had 77,000.
    static let mostParts = 6_000_000

    private(set) var isWithinLimits = true
    private(set) var parts = 0
    /// Whether it stops inside a string, a list or an object.
    private(set) var endsEarly = false
    /// Whether anything but space follows the first list or object.
    private(set) var hasTextAfterEnd = false
    /// The offsets of the backslashes that begin no escape of JSON's, as in `\'`.
    private(set) var strayBackslashes: [Int] = []

    init(_ json: Data) {
        var counts: [Int] = []
        var isInString = false
        var isEscaped = false
        json.withUnsafeBytes { bytes in
            for (offset, byte) in bytes.enumerated() {
                if isInString {
                    // Most bytes end here.
                    guard isEscaped || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") else { continue }
                    if isEscaped, !"\"\\/bfnrtu".utf8.contains(byte) {
                        strayBackslashes.append(offset - 1)
                        isWithinLimits = strayBackslashes.count <= Self.mostParts
                        guard isWithinLimits else { return }
                    }
                    isInString = isEscaped || byte != UInt8(ascii: "\"")
                    isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
                    continue
                }
                if counts.isEmpty, parts > 0, byte > UInt8(ascii: " ") { hasTextAfterEnd = true }
                switch byte {
                case UInt8(ascii: "\""): isInString = true
                case UInt8(ascii: "["), UInt8(ascii: "{"):
                    counts.append(1)
                    parts += 1
                case UInt8(ascii: "]"), UInt8(ascii: "}"): _ = counts.popLast()
                case UInt8(ascii: ",") where !counts.isEmpty:
                    counts[counts.count - 1] += 1
                    parts += 1
                case UInt8(ascii: ":"): parts += 1
                default: continue
                }
                isWithinLimits =
                    counts.count <= Self.deepest && (counts.last ?? 0) <= Self.longestList && parts <= Self.mostParts
                guard isWithinLimits else { return }
            }
        }
        endsEarly = isInString || !counts.isEmpty
    }
}
