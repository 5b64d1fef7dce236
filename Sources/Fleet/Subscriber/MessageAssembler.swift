import Betting
import FoundationEssentials
import Sport
import Updates

/// Decodes the hub's messages, and joins each data message to the matches and odds that it names.
struct MessageAssembler {
    struct Item {
        var message: DataMessage
        /// Nil until the message has been joined to its matches, and for one that has only a fault.
        var content: Update.Content?
        var isJoined = false
    }

    var items: [DataKey: Item] = [:]
    /// The keys that the broker has sent on this connection.
    private(set) var seen: Set<DataKey> = []

    private let tree: TopicTree
    /// Retained messages that are older than the ones in `items`.
    private var outOfOrder: [DataKey: DataMessage] = [:]
    /// These two are by topic.
    private var matches: [String: Match] = [:]
    private var odds: [String: [Quote]] = [:]

    init(tree: TopicTree) { self.tree = tree }

    /// Returns the key that the message clears, if any.
    mutating func receive(_ received: MQTTMessage) throws(MessageCodec.Defect) -> DataKey? {
        let topic = received.topic
        let payload = received.payload
        switch tree.branch(of: topic) {
        case .matches where payload.isEmpty, .odds where payload.isEmpty:
            matches[topic] = nil
            odds[topic] = nil
        case .matches:
            let match = try MessageCodec.decode(MatchMessage.self, from: payload).match
            guard topic == tree.tree(of: match.sport).topic(.matches, match.id.rawValue) else { throw .malformed }
            matches[topic] = match
        case .odds:
            let quotes = try MessageCodec.decode(OddsMessage.self, from: payload).odds
            guard topic == quotes.first.flatMap({ tree.tree(holding: topic)?.topic(.odds, $0.match.rawValue) }) else {
                throw .malformed
            }
            odds[topic] = quotes
        case .data where payload.isEmpty:
            return items.keys.first { tree.topic(of: $0) == topic }
        case .data:
            let message = try MessageCodec.decode(DataMessage.self, from: payload)
            guard topic == tree.topic(of: message.key) else { throw .malformed }
            store(message, isRetained: received.isRetained)
        default:
            break
        }
        return nil
    }

    /// Call on a live heartbeat, which the hub sends after correcting the broker. An older message that it has not
    /// replaced by then is current after all: the hub's clock went back.
    mutating func acceptOutOfOrder(for run: String) {
        for (key, message) in outOfOrder where message.run == run && items[key] != nil {
            items[key] = Item(message: message)
        }
        outOfOrder = [:]
    }

    /// A broker that crashed comes back with an old copy, which would take a goal away and then give it again.
    private mutating func store(_ message: DataMessage, isRetained: Bool) {
        let key = message.key
        seen.insert(key)
        outOfOrder[key] = nil
        let current = items[key]?.message
        let isOlder = message.date < (current?.date ?? .distantPast)
        if isOlder, message.fault != nil {
            items[key]?.message.fault = message.fault
            items[key]?.message.run = message.run
        } else if isOlder, isRetained {
            outOfOrder[key] = message
        } else if !isRetained || message != current {
            items[key] = Item(message: message)
        }
    }

    /// Joins the new messages to their matches, and returns their keys.
    mutating func join() -> Set<DataKey> {
        let new = items.filter { !$0.value.isJoined }
        for (key, item) in new {
            let content = item.message.content?.joined(
                matches: { matches[tree.topic(.matches, of: $0, in: key)] },
                odds: { odds[tree.topic(.odds, of: $0, in: key)] })
            items[key] = Item(message: item.message, content: content, isJoined: true)
        }
        return Set(new.keys)
    }

    /// Prepares for a new connection. Matches that no message names may have been cleared unseen, and are forgotten.
    mutating func reset() {
        seen = []
        outOfOrder = [:]
        let named = Set(items.values.flatMap { $0.message.matchTopics(in: tree) })
        matches = matches.filter { named.contains($0.key) }
        odds = odds.filter { named.contains($0.key) }
    }
}
