/// A network to join.
package struct WiFiNetwork: Equatable, Sendable {
    package enum Problem: Error, Sendable {
        case country, name, password
    }

    /// Two capital letters. It decides which channels the radio may use.
    package let country: String
    package let name: String
    /// Empty for an open network.
    package let password: String

    /// `country` is a code or an English name.
    package init(country: String, name: String, password: String) throws(Problem) {
        func isOneLine(_ text: String) -> Bool { !text.utf8.contains { $0 < 0x20 } }
        guard let code = Places.countryCode(country) else { throw .country }
        guard (1...32).contains(name.utf8.count), isOneLine(name) else { throw .name }
        let isRawKey = password.utf8.count == 64 && password.allSatisfy(\.isHexDigit)
        guard password.isEmpty || isRawKey || (8...63).contains(password.utf8.count), isOneLine(password) else {
            throw .password
        }
        self.country = code
        self.name = name
        self.password = password
    }
}
