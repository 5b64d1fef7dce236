import Core
import FoundationEssentials

/// A file of `name = value` lines that somebody has typed onto the card's boot partition.
///
/// Unlike in the settings file, a value runs to the end of its line, since a password can hold `#` and `;`.
package struct CardFile {
    package struct Mistake: Error, CustomStringConvertible {
        package let description: String

        package init(_ description: String) { self.description = description }
    }

    private static let otherNames = [
        "ssid": "network", "wifi": "network", "wi fi": "network", "psk": "password", "key": "password",
        "user": "username",
    ]

    private var values: [String: String] = [:]

    /// `names` are those that it may have. A line is never quoted in an error, as it may be a password.
    package init(_ bytes: Data, names: [String]) throws {
        let text = String(decoding: try bytes.convertedToUTF8(), as: UTF8.self)
        for (number, line) in zip(1..., text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)) {
            let content = Self.trimmed(line)
            guard let first = content.first, !"#;[".contains(first) else { continue }
            let separator = content.firstIndex(where: "=:".contains) ?? content.startIndex
            let typed = String(content[..<separator]).searchKey
            let name = Self.otherNames[typed] ?? typed
            guard names.contains(name) else {
                throw Mistake("line \(number) should start with " + names.map { "'\($0) ='" }.joined(separator: " or "))
            }
            let value = Self.unquoted(Self.trimmed(content[separator...].dropFirst()))
            guard values[name] ?? value == value else { throw Mistake("line \(number) gives a second \(name)") }
            values[name] = value
        }
    }

    package subscript(name: String) -> String { values[name] ?? "" }

    private static func trimmed(_ text: Substring) -> Substring {
        let rest = text.drop(while: \.isWhitespace)
        return rest.dropLast(rest.reversed().prefix(while: \.isWhitespace).count)
    }

    private static func unquoted(_ text: Substring) -> String {
        let isQuoted = text.count >= 2 && [("\"", "\""), ("“", "”")].contains { $0 == text.first && $1 == text.last }
        return String(isQuoted ? text.dropFirst().dropLast() : text)
    }
}

extension WiFiNetwork {
    /// Reads `wifi.txt`.
    package init(cardFile bytes: Data) throws {
        let file = try CardFile(bytes, names: ["country", "network", "password"])
        do throws(Problem) {
            try self.init(country: file["country"], name: file["network"], password: file["password"])
        } catch {
            switch error {
            case .country:
                throw CardFile.Mistake("it needs a line such as 'country = IT', with the country's two letters")
            case .name: throw CardFile.Mistake("it needs a line 'network = NAME', with a name of at most 32 letters")
            case .password:
                throw CardFile.Mistake("a Wi-Fi password has 8 to 63 characters, or none for an open network")
            }
        }
    }
}
