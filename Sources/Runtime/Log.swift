import Glibc
import Updates
import Wording

/// Messages for whoever runs the program: one line each, in English, on standard error.
package enum Log {
    package static func write(_ message: String) {
        let line = Array("isport: \(message)\n".utf8)
        _ = Glibc.write(STDERR_FILENO, line, line.count)
    }
}

/// Logs what is wrong with updates, once for each change and not once for each poll.
package struct UpdateLog {
    private var complaints: [Topic: String] = [:]

    package init() {}

    package mutating func note(_ update: Update) {
        guard update.content != .unchanged else { return }
        let complaint = Self.complaint(about: update)
        guard complaints[update.topic] != complaint else { return }
        complaints[update.topic] = complaint
        Log.write("\(update.topic.rawValue): \(complaint ?? "all is well again")")
    }

    private static func complaint(about update: Update) -> String? {
        if let fault = update.content.fault { return Wording().describe(fault, from: update.provider) }
        if case .missingLeagues(let ids) = update.content, !ids.isEmpty { return Wording().missingLeagues(ids) }
        return update.skippedRows > 0 ? "left out \(update.skippedRows) unreadable row(s) from \(update.provider)" : nil
    }
}
