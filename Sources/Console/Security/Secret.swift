import CSodium

/// Random tokens and their digests, from libsodium.
package enum Secret {
    /// libsodium picks its fastest code and opens its source of randomness on the first call.
    static let isReady: Bool = sodium_init() >= 0

    /// 32 symbols, none of which can be taken for another.
    private static let alphabet = Array("23456789abcdefghjkmnpqrstuvwxyz_")

    /// 160 bits, safe in an address and as an ntfy topic.
    static func token() -> String { random(32, from: alphabet) }

    /// A code to read off a wall, such as `K7QM-2XHD`. It is short because guesses at it are slowed.
    package static func code() -> String {
        (0..<2).map { _ in random(4, from: alphabet.dropLast()).uppercased() }.joined(separator: "-")
    }

    static func digest(of text: String) -> String {
        _ = isReady
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_generichash(&digest, digest.count, Array(text.utf8), UInt64(text.utf8.count), nil, 0)
        return digest.map { String(String(UInt16($0) | 0x100, radix: 16).dropFirst()) }.joined()
    }

    /// Takes as long wherever the first difference is.
    static func areEqual(_ first: String, _ second: String) -> Bool {
        first.utf8.count == second.utf8.count && sodium_memcmp(first, second, first.utf8.count) == 0
    }

    private static func random(_ length: Int, from symbols: [Character]) -> String {
        _ = isReady
        return String((0..<length).map { _ in symbols[Int(randombytes_uniform(UInt32(symbols.count)))] })
    }
}
