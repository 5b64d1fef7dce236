import CSodium
import Core
import FoundationEssentials

/// A screen's request to join a hub, made from the code on its wall.
///
/// The screen never sends the code. Argon2id turns it and a salt into a proof and a key. The screen sends the salt
/// and the proof; a hub whose administrator has given it the code finds the request by them, and answers in a box that
/// only the key opens. So a hub that has not been shown the wall can neither take the screen nor read the answer.
package struct JoinRequest: Sendable {
    static let saltLength: Int = Int(crypto_pwhash_SALTBYTES)
    private static let keyLength = Int(crypto_secretbox_KEYBYTES)
    private static let nonceLength = Int(crypto_secretbox_NONCEBYTES)
    private static let tagLength = Int(crypto_secretbox_MACBYTES)

    package let code: String
    let salt: String
    let proof: String
    private let key: [UInt8]
    private let sodium: LibSodium

    /// With a new code.
    package init() throws { try self.init(code: Secret.code(), salt: String(Secret.token().prefix(Self.saltLength))) }

    init(code: String, salt: String) throws {
        sodium = try LibSodium.load()
        let letters = Secret.letters(ofCode: code)
        var bytes = [UInt8](repeating: 0, count: 2 * Self.keyLength)
        guard salt.utf8.count == Self.saltLength,
            sodium.crypto_pwhash(
                &bytes, UInt64(bytes.count), letters, UInt64(letters.utf8.count), Array(salt.utf8),
                Password.cost.passes, Password.cost.bytes, sodium.crypto_pwhash_alg_argon2id13()) == 0
        else { throw ConsoleError("there is not enough memory to check a code") }
        self.code = code
        self.salt = salt
        key = Array(bytes.prefix(Self.keyLength))
        proof = Secret.digest(of: Data(bytes.suffix(Self.keyLength)).base64EncodedString())
    }

    /// What the screen asks the hub's console for, until it gets a grant.
    package var path: String { "/join/\(salt)?proof=\(proof)" }

    /// The console's page that confirms a code. A query would not survive signing in.
    package static func confirmationPath(for code: String) -> String { "\(JoinPages.path)/\(code)" }

    func seal(_ grant: JoinGrant) throws -> Data {
        let message = Array(try grant.jsonLine().utf8)
        let nonce = Array(Secret.token().utf8.prefix(Self.nonceLength))
        var box = [UInt8](repeating: 0, count: message.count + Self.tagLength)
        _ = sodium.crypto_secretbox_easy(&box, message, UInt64(message.count), nonce, key)
        return Data(nonce + box)
    }

    /// Nil unless it was sealed by somebody who knows the code.
    package func open(_ sealed: Data) -> JoinGrant? {
        guard sealed.count > Self.nonceLength + Self.tagLength else { return nil }
        let nonce = Array(sealed.prefix(Self.nonceLength))
        let box = Array(sealed.dropFirst(Self.nonceLength))
        var message = [UInt8](repeating: 0, count: box.count - Self.tagLength)
        guard sodium.crypto_secretbox_open_easy(&message, box, UInt64(box.count), nonce, key) == 0 else { return nil }
        return try? JSONDecoder().decode(JoinGrant.self, from: Data(message))
    }
}
