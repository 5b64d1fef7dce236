import FoundationEssentials

/// A request as it arrived, with its form already parsed.
struct WebRequest: Sendable {
    enum Method: String, Sendable {
        case get = "GET"
        case post = "POST"
    }

    enum Upload: Equatable, Sendable {
        case file(Data)
        case tooLarge
    }

    /// Nil for a method that no route accepts. HEAD counts as GET.
    var method: Method?
    var path: String
    var query: [String: String] = [:]
    /// The Host header, with its port.
    var host: String = ""
    /// The cookie's value. A visitor has one too, which the forms' CSRF token is tied to.
    var sessionToken: String?
    /// The client's IP address.
    var client: String = ""
    /// The Accept-Language header.
    var acceptedLanguages: String = ""
    var isEncrypted: Bool = false
    var fields: [String: [String]] = [:]
    /// No form has more than one file.
    var upload: Upload?
    /// Whether there was more text than any form has.
    var isTooLarge: Bool = false
    /// Whether the body was dropped, because other large ones had taken the memory for it.
    var isOverBudget: Bool = false

    var isFromThisMachine: Bool { ["127.0.0.1", "::1", "::ffff:127.0.0.1"].contains(client) }
}
