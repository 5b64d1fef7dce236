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
    private var complaints: [Subject: String] = [:]

    private var unmatched: Set<String> = []

    package init() {}

    mutating func note(unmatchedFavourites choices: [String]) {
        let new = choices.filter { unmatched.insert($0).inserted }
        if !new.isEmpty { Log.write(Wording().unmatchedFavourites(new)) }
    }

    package mutating func note(_ update: Update) {
        // A page that cannot be read is the reader's concern, and is said on the screen.
        guard update.topic != .article else { return }
        // Only a good reply can be unchanged, so what was said of it stands.
        guard update.content != .unchanged else { return }
        let complaint = Self.complaint(about: update).map { "\(update.topic.rawValue): \($0)" }
        // Matches come and go, so their details share one line.
        let subject =
            [.details, .odds, .predictions].contains(update.topic)
            ? Subject(update.topic) : Subject(update.topic, update.subject.part)
        let isNew = complaint.map { !complaints.values.contains($0) } ?? false
        let old = exchange(&complaints[subject], with: complaint)
        if let complaint, isNew { Log.write(complaint) }
        if let old, complaint == nil, !complaints.values.contains(old) {
            Log.write("\(update.topic.rawValue): \(update.provider) is answering again")
        }
    }

    private static func complaint(about update: Update) -> String? {
        if let fault = update.content.fault { return Wording().describe(fault, from: update.provider) }
        if let catalogue = update.content.catalogue { return Wording().complaint(about: catalogue) }
        return update.skippedRows > 0 ? "left out \(update.skippedRows) unreadable row(s) from \(update.provider)" : nil
    }
}
