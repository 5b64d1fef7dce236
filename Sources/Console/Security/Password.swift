import CSodium
import Core

/// A password that is long enough to set.
package struct Password {
    package static let lengths: ClosedRange<Int> = 8...200

    /// OWASP's minimum for Argon2id, which a small Pi can spare. A hash names its own costs, so they can be raised later.
    static let cost: (passes: UInt64, bytes: Int) = (2, 19 << 20)

    private let text: String

    package init?(_ text: String) {
        guard Self.lengths.contains(text.unicodeScalars.count) else { return nil }
        self.text = text
    }

    package func hash() throws(ConsoleError) -> String {
        let sodium: LibSodium
        do { sodium = try LibSodium.load() } catch { throw ConsoleError(error.description) }
        var hash = [CChar](repeating: 0, count: sodium.crypto_pwhash_strbytes())
        guard
            sodium.crypto_pwhash_str_alg(
                &hash, text, UInt64(text.utf8.count), Self.cost.passes, Self.cost.bytes,
                sodium.crypto_pwhash_alg_argon2id13())
                == 0
        else { throw ConsoleError("there is not enough memory to hash a password") }
        return String(decoding: hash.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
    }

    /// Takes as long with no hash, so that the time does not reveal which accounts exist.
    func matches(_ hash: String?) -> Bool {
        guard let hash, let sodium = try? LibSodium.load() else {
            _ = try? self.hash()
            return false
        }
        return sodium.crypto_pwhash_str_verify(hash, text, UInt64(text.utf8.count)) == 0
    }
}
