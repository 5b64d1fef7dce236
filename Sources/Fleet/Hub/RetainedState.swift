import Core
import FoundationEssentials
import Updates

/// What the broker should hold of the hub's data. Each change returns the messages that bring the broker up to date.
struct RetainedState {
    private struct Entry {
        /// Dated when it was last confirmed, which may be later than the copy on the broker is.
        var message: DataMessage
        /// This and `staleAt` are on the steady clock.
        var updatedAt: TimeInterval
        var staleAt: TimeInterval = .infinity
        /// Whether it was found on the broker, and this run has had no update for it.
        var isLeftOver = false
    }

    private let tree: TopicTree
    private let run: String
    private let isDemo: Bool
    private var entries: [DataKey: Entry] = [:]
    /// The payloads that the broker should hold, by topic.
    private var retained: [String: Data] = [:]
    private var adoptsLeftovers = true

    init(tree: TopicTree, run: String, isDemo: Bool) {
        self.tree = tree
        self.run = run
        self.isDemo = isDemo
    }

    /// Whether every request for scores is failing, in which case this run cannot know what else it will request.
    var areScoresFailing: Bool {
        let scores = entries.values.filter {
            $0.message.run == run && $0.message.key.kind == .matches && !$0.message.key.isFromClubSource
        }
        return scores.allSatisfy { $0.message.fault != nil }
    }

    mutating func apply(_ update: Update, at time: TimeInterval) -> [MQTTMessage] {
        guard update.content != .withdrawn else { return clear { $0.message.key == update.key } }
        let old = entries[update.key]?.message
        var message = DataMessage(
            key: update.key, provider: update.provider, date: old?.date ?? update.date,
            interval: Int(update.interval), span: update.span, run: run, fault: update.content.fault,
            content: old?.content, filtered: [.matches, .fixtures, .details].contains(update.kind) ? true : nil,
            demo: isDemo ? true : nil, credit: update.content.fault == nil ? update.credit : old?.credit)
        var perMatch: [MQTTMessage] = []
        do {
            if let content = DataMessage.Content(update.content) {
                var fresh = message
                let parts = try split(content, of: update.key)
                fresh.content = parts.content
                perMatch = parts.perMatch
                _ = try validatedPayload(fresh)
                message = fresh
            } else if update.content == .unchanged {
                // If the last reply could not be published, the same reply again keeps its fault.
                message.fault = old?.fault ?? (old?.content == nil ? .unreadable : nil)
            }
        } catch {
            message.fault = error == .oversized ? .tooLarge : .unreadable
            perMatch = []
        }
        let changed = perMatch.filter { retained[$0.topic] != $0.payload }
        for outgoing in changed { retained[outgoing.topic] = outgoing.payload }
        let hasChanged = message != old || !changed.isEmpty
        if message.fault == nil { message.date = update.date }
        entries[update.key] = Entry(message: message, updatedAt: time, staleAt: time + update.freshDuration)
        guard hasChanged else { return [] }
        return changed + [retain(message)] + (topics(namedBy: old) == topics(namedBy: message) ? [] : clearUnused())
    }

    /// Removes the run from data that was not confirmed in time, and clears what is past its lifetime.
    mutating func expire(at time: TimeInterval) -> [MQTTMessage] {
        var outgoing: [MQTTMessage] = []
        for (key, entry) in entries where time >= entry.staleAt {
            var stale = Entry(message: entry.message, updatedAt: entry.updatedAt)
            stale.message.run = nil
            entries[key] = stale
            outgoing.append(retain(stale.message))
        }
        return outgoing + clear { time - $0.updatedAt >= $0.message.key.kind.lifetime }
    }

    /// Clears what an earlier run left and this one does not request.
    mutating func clearLeftovers() -> [MQTTMessage] {
        adoptsLeftovers = false
        return clear(where: \.isLeftOver)
    }

    /// Returns what a newly connected broker lacks or should drop, given all that it holds, by topic.
    ///
    /// An earlier run's data is adopted, so that a hub that starts while its provider is down wipes nothing. A real
    /// hub never adopts the demo's, nor the other way round. What comes from the console needs no provider, and
    /// may have been removed.
    mutating func reconcile(with found: [String: Data], at time: TimeInterval) -> [MQTTMessage] {
        for (topic, payload) in found where adoptsLeftovers && tree.branch(of: topic) == .data {
            guard let old = try? MessageCodec.decode(DataMessage.self, from: payload), tree.topic(of: old.key) == topic,
                (old.demo == true) == isDemo, !old.key.isFromConsole,
                old.content != nil, entries[old.key]?.message.content == nil
            else { continue }
            var entry = entries[old.key] ?? Entry(message: old, updatedAt: time, isLeftOver: true)
            entry.message.content = old.content
            entry.message.credit = old.credit
            entry.message.date = old.date
            entries[old.key] = entry
            _ = retain(entry.message)
            for named in topics(namedBy: old) where retained[named] == nil { retained[named] = found[named] }
        }
        let perMatch = retained.filter { tree.branch(of: $0.key) != .data && found[$0.key] != $0.value }
        let outdated = entries.values.map(\.message).filter { message in
            let topic = tree.topic(of: message.key)
            return found[topic] != retained[topic] || topics(namedBy: message).contains { perMatch[$0] != nil }
        }
        return perMatch.map { MQTTMessage($0.key, $0.value) } + outdated.map { retain($0) }
            + found.keys.filter { retained[$0] == nil }.map(MQTTMessage.clearing)
    }

    /// Only the day's scores and odds change often enough to be worth a topic for each match.
    private func split(_ whole: DataMessage.Content, of key: DataKey) throws(MessageCodec.Defect) -> (
        content: DataMessage.Content, perMatch: [MQTTMessage]
    ) {
        guard key.kind == .matches || key.kind == .odds else { return (whole, []) }
        let content = DataMessage.Content(
            matchIds: whole.matches?.map(\.id).uniqued(), oddsIds: whole.odds?.map(\.match).uniqued())
        var perMatch: [MQTTMessage] = []
        for match in whole.matches?.uniqued(by: \.id) ?? [] {
            perMatch.append(
                try mqttMessage(MatchMessage(match: match), on: tree.topic(.matches, of: match.id, in: key)))
        }
        for (id, odds) in Dictionary(grouping: whole.odds ?? [], by: \.match) {
            perMatch.append(try mqttMessage(OddsMessage(odds: odds), on: tree.topic(.odds, of: id, in: key)))
        }
        return (content, perMatch)
    }

    private func mqttMessage(_ message: some VersionedMessage, on topic: String) throws(MessageCodec.Defect)
        -> MQTTMessage
    {
        MQTTMessage(topic, try validatedPayload(message))
    }

    /// Throws for a message that a kiosk would drop. If it were sent, heartbeats would go on confirming the previous
    /// copy.
    private func validatedPayload(_ message: some VersionedMessage) throws(MessageCodec.Defect) -> Data {
        let payload = MessageCodec.encode(message)
        try MessageCodec.check(message, encodedAs: payload)
        return payload
    }

    private mutating func retain(_ message: DataMessage) -> MQTTMessage {
        let outgoing = MQTTMessage(tree.topic(of: message.key), MessageCodec.encode(message))
        retained[outgoing.topic] = outgoing.payload
        return outgoing
    }

    private func topics(namedBy message: DataMessage?) -> [String] {
        message?.matchTopics(in: tree) ?? []
    }

    private mutating func clear(where shouldClear: (Entry) -> Bool) -> [MQTTMessage] {
        guard entries.values.contains(where: shouldClear) else { return [] }
        entries = entries.filter { !shouldClear($0.value) }
        return clearUnused()
    }

    private mutating func clearUnused() -> [MQTTMessage] {
        let used = Set(entries.flatMap { [tree.topic(of: $0.key)] + topics(namedBy: $0.value.message) })
        let unused = retained.keys.filter { !used.contains($0) }.sorted()
        for topic in unused { retained[topic] = nil }
        return unused.map(MQTTMessage.clearing)
    }
}
