import CSodium
import Club
import Core

extension LibSodium: SharedLibrary {
    /// libsodium picks its fastest code and opens its source of randomness here.
    package func setUp() { _ = sodium_init() }
}

/// Random tokens, from the system's secure generator, and their digests, from libsodium.
///
/// Without libsodium nothing matches: every digest is different, and no two secrets are equal.
package enum Secret {
    /// 32 symbols, none of which can be mistaken for another.
    private static let alphabet = Array("23456789abcdefghjkmnpqrstuvwxyz_")

    static func loadLibrary() throws(LibraryError) { _ = try LibSodium.load() }

    /// 160 bits, safe in a URL and as an ntfy topic.
    package static func token() -> String { random(32, from: alphabet) }

    /// A code to read off a wall, such as `K7QM-2XHD`. It can be short because guesses are throttled.
    package static func code() -> String {
        (0..<2).map { _ in random(4, from: alphabet.dropLast()).uppercased() }.joined(separator: "-")
    }

    /// A code as somebody may have typed it, without its dash or any spaces, in capitals.
    static func letters(ofCode code: String) -> String { code.uppercased().filter { $0.isLetter || $0.isNumber } }

    /// BLAKE2b-256 in hexadecimal. These are stored.
    static func digest(of text: String) -> String {
        guard let sodium = try? LibSodium.load() else { return token() }
        var digest = [UInt8](repeating: 0, count: 32)
        _ = sodium.crypto_generichash(&digest, digest.count, Array(text.utf8), UInt64(text.utf8.count), nil, 0)
        var hex = [UInt8](repeating: 0, count: 2 * digest.count + 1)
        _ = sodium.sodium_bin2hex(&hex, hex.count, digest, digest.count)
        return String(decoding: hex.dropLast(), as: UTF8.self)
    }

    /// Compares in constant time.
    static func areEqual(_ first: String, _ second: String) -> Bool {
        guard let sodium = try? LibSodium.load(), first.utf8.count == second.utf8.count else { return false }
        return sodium.sodium_memcmp(first, second, first.utf8.count) == 0
    }

    private static func random(_ length: Int, from symbols: [Character]) -> String {
        var generator = SystemRandomNumberGenerator()
        return String((0..<length).compactMap { _ in symbols.randomElement(using: &generator) })
    }
}

extension PictureID {
    /// For a picture that has just been uploaded.
    package static func random() -> PictureID { PictureID(rawValue: Secret.token()) }
}
