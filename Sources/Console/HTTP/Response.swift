import Core
import FoundationEssentials

struct Response: Sendable {
    /// No script or style runs unless it is one of the console's own files, and nothing is loaded from elsewhere.
    private static let policy: String = """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; \
        form-action 'self'; base-uri 'none'; frame-ancestors 'none'
        """

    static let busy = Response(status: 503).with("Retry-After", "2")

    let status: Int
    let body: Data
    /// Sent in place of `body`, straight from the disk.
    private(set) var file: OpenFile?
    var headers: [String: String] = [
        "Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "no-store",
    ]

    init(status: Int = 200, type: String? = nil, body: Data = Data()) {
        self.status = status
        self.body = body
        headers["Content-Type"] = type
    }

    init(type: String, file: OpenFile) {
        self.init(type: type)
        self.file = file
    }

    /// Redirects to a page of the console. Whatever `path` and `query` hold is percent-encoded.
    static func redirect(to path: String, query: [String: String] = [:], fragment: String? = nil) -> Response {
        Response(status: 303).with("Location", address(of: path, query: query, fragment: fragment))
    }

    static func address(of path: String, query: [String: String], fragment: String? = nil) -> String {
        var url = URLComponents()
        // A second slash would name another site.
        url.path = "/" + path.split(separator: "/").joined(separator: "/")
        url.queryItems = query.isEmpty ? nil : query.sorted { $0.key < $1.key }.map(URLQueryItem.init)
        url.fragment = fragment
        return url.string?.replacing("+", with: "%2B") ?? "/"
    }

    static func download(_ bytes: Data, type: String, named name: String) -> Response {
        Response(type: type, body: bytes).asDownload(named: name)
    }

    func asDownload(named name: String) -> Response {
        let plainName = name.filter { $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }
        return with("Content-Disposition", "attachment; filename=\"\(plainName)\"")
    }

    func with(_ header: String, _ value: String) -> Response {
        var response = self
        response.headers[header] = value
        return response
    }
}
