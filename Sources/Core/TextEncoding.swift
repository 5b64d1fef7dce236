import CICU
import FoundationEssentials
import Glibc

/// What is known about the encoding of some bytes.
package enum TextEncoding: Sendable {
    /// Fixed by a specification, as JSON's is.
    case known(String)
    /// What a header or the document claims, in lower case, if anything. It may be wrong.
    case claimed(String?)

    package static let utf8: TextEncoding = .known("utf-8")

    /// Publishers give these labels to UTF-8 and Windows-1252 alike, so they say nothing.
    private static let unreliableLabels: Set<String> = [
        "utf-8", "utf8", "utf-16", "iso-8859-1", "latin1", "us-ascii", "windows-1252", "cp1252",
    ]

    /// What is given these labels is in a larger encoding that has replaced them, as browsers assume too.
    private static let supersets: [String: String] = [
        "gb2312": "gb18030", "gbk": "gb18030", "euc-kr": "cp949", "ks_c_5601-1987": "cp949", "shift_jis": "cp932",
        "iso-8859-9": "windows-1254", "tis-620": "windows-874", "iso-8859-11": "windows-874",
    ]

    fileprivate var reliableName: String? {
        switch self {
        case .known(let name): name
        case .claimed(let label): label.flatMap { Self.unreliableLabels.contains($0) ? nil : Self.supersets[$0] ?? $0 }
        }
    }
}

extension Data {
    /// The text of a file or a reply as valid UTF-8, without a byte order mark. All text from outside is read here.
    ///
    ///     String(decoding: try file.convertedToUTF8(), as: UTF8.self)
    ///
    /// ICU detects Unicode. Anything else is in the encoding that it claims, or else in Windows-1252: ICU's guesses
    /// among 8-bit encodings are not used, because in a short file it takes "Nicolò" for the Czech "Nicolň".
    package func convertedToUTF8(from encoding: TextEncoding = .claimed(nil)) throws(LibraryError) -> Data {
        // Nearly everything is UTF-8 already, and then ICU is not loaded and nothing is copied.
        let needsConverting = !isUTF8Text || ![nil, "utf-8"].contains(encoding.reliableName)
        let text = needsConverting ? try converted(from: encoding, icu: LibICU.load()) : self
        return text.trimmingPrefix("\u{FEFF}".utf8)
    }

    private func converted(from encoding: TextEncoding, icu: LibICU) -> Data {
        var names = [encoding.reliableName, isMostlyUTF8 ? "utf-8" : "windows-1252"]
        if case .claimed = encoding { names.insert(icu.unicodeEncoding(of: self), at: 0) }
        for case let name? in names {
            // Each knows encodings that the other does not, and only ICU carries on past an invalid byte.
            if let text = convertedByIconv(from: name) ?? icu.utf8(of: self, in: name) { return text }
        }
        return Data()
    }

    /// Nil for an unknown encoding or an invalid byte. An unfinished last character is dropped.
    private func convertedByIconv(from encoding: String) -> Data? {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        let capacity = 4 * count
        let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: capacity)
        defer { buffer.deallocate() }
        return withUnsafeBytes { bytes in
            var input = UnsafeMutablePointer(mutating: bytes.baseAddress?.assumingMemoryBound(to: CChar.self))
            var inputLeft = bytes.count
            var output: UnsafeMutablePointer<CChar>? = buffer
            var outputLeft = capacity
            guard iconv(converter, &input, &inputLeft, &output, &outputLeft) >= 0 || errno == EINVAL else { return nil }
            return Data(bytes: buffer, count: capacity - outputLeft)
        }
    }

    /// Feeds cut their summaries in the middle of a letter. ICU excuses that only after ten accented letters that are whole.
    private var isMostlyUTF8: Bool {
        let scalars = String(decoding: self, as: UTF8.self).unicodeScalars.lazy.filter { !$0.isASCII }
        return 2 * scalars.count { $0 == "\u{FFFD}" } <= scalars.count
    }

    /// UTF-16 can be valid UTF-8 as well, but it has NULs.
    private var isUTF8Text: Bool {
        withUnsafeBytes { bytes in
            (try? UTF8Span(validating: bytes.assumingMemoryBound(to: UInt8.self).span)) != nil
                && bytes.baseAddress.flatMap { memchr($0, 0, bytes.count) } == nil
        }
    }
}

extension LibICU: SharedLibrary {
    fileprivate func unicodeEncoding(of data: Data) -> String? {
        data.withUnsafeBytes { detectUnicode($0.baseAddress, count: Int32(clamping: $0.count)) }
            .map { String(cString: $0) }
    }

    /// Nil for an encoding that ICU does not know.
    fileprivate func utf8(of data: Data, in encoding: String) -> Data? {
        data.withUnsafeBytes { bytes in
            let count = Int32(clamping: bytes.count)
            let length = convert(bytes.baseAddress, count: count, from: encoding, into: nil, capacity: 0)
            guard length >= 0 else { return nil }
            var text = Data(count: Int(length))
            text.withUnsafeMutableBytes {
                _ = convert(bytes.baseAddress, count: count, from: encoding, into: $0.baseAddress, capacity: length)
            }
            return text
        }
    }
}
