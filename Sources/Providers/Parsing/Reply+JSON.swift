import Core
import FoundationEssentials
import Networking
import Updates

/// The top of a JSON reply.
enum JSONRoot {
    case list([JSONObject])
    case object(JSONObject)
}

extension Reply {
    /// The reply as JSON, or the most specific fault that explains why it is not.
    func json() throws(Fault) -> JSONRoot {
        let isSpace: (UInt8) -> Bool = { $0 <= UInt8(ascii: " ") }
        let content = try utf8Body(from: .utf8).drop(while: isSpace)
        let first = content.first
        let shape = JSONShape(content)
        let beginsAsJSON = first.map("[{".utf8.contains) ?? true
        guard shape.isWithinLimits || !beginsAsJSON else { throw .tooLarge }

        let top = beginsAsJSON ? JSONDocument(content, shape: shape).map(JSONObject.init) : nil
        // Providers explain their error statuses in an object, so one is returned whatever the status.
        if first == UInt8(ascii: "{"), let top { return .object(top) }
        if first == UInt8(ascii: "<"), status != 429, !(300..<400).contains(status) { throw .webPage(status: status) }
        if let statusFault { throw statusFault }
        if let rows = top?.items { return .list(rows) }

        throw beginsAsJSON && (first == nil || shape.endsEarly) ? .cutOff : .unreadable
    }

    func utf8Body(from encoding: TextEncoding) throws(Fault) -> Data {
        do { return try body.convertedToUTF8(from: encoding) } catch { throw statusFault ?? .unreadable }
    }

    var statusFault: Fault? {
        if status == 429 { return .rateLimited }
        return (200..<300).contains(status) ? nil : .httpError(status: status)
    }
}

extension Fault {
    /// A provider's own error text, made safe to show: short, and without the key it may quote.
    static func quoting(_ message: String, hiding key: String) -> Fault {
        .refused(
            message: String(message.replacing(key, with: "…").replacing(key.percentEncoded, with: "…").prefix(160)))
    }
}
