import Core
import FoundationEssentials
import Updates

/// Turns the hub's messages into the updates that polling would have produced.
///
/// A heartbeat becomes `unchanged`, and a missing hub becomes a failure on every key. So the kiosk marks stale data,
/// and does not announce old goals, by the same rules as when it polls.
struct UpdateSynthesizer {
    /// What was last delivered for a key.
    private struct Delivery {
        let fault: Fault?
        /// By the hub's clock.
        let date: Date
        /// On the steady clock.
        let at: TimeInterval
        /// The time of the latest heartbeat at that point.
        let heartbeat: Date?
    }

    /// How often a fault is repeated, and data other than scores is confirmed.
    static let repeatInterval: TimeInterval = .minute

    private var deliveries: [DataKey: Delivery] = [:]

    /// `new` holds the keys whose messages have changed.
    mutating func updates(
        for items: [DataKey: MessageAssembler.Item], new: Set<DataKey>, hub: HubState, at now: ClockReading
    ) -> [Update] {
        deliveries = deliveries.filter { items[$0.key] != nil }
        // The items that the last heartbeat confirms, because its run keeps them up to date.
        let current = items.filter { $0.value.message.run != nil && $0.value.message.run == hub.lastHeartbeat?.run }
        let others = items.filter { current[$0.key] == nil }
        // The latest update on a league's fixtures wins in the kiosk, so the current ones go last.
        return (Array(others.values) + current.values).flatMap { item in
            let key = item.message.key
            return updates(
                for: item, isNew: new.contains(key), isCurrent: current[key] != nil,
                fault: hub.fault ?? Self.fault(of: item.message, currentKeys: current.keys),
                heartbeat: hub.lastHeartbeat?.time, at: now.uptime)
        }
    }

    private mutating func updates(
        for item: MessageAssembler.Item, isNew: Bool, isCurrent: Bool, fault: Fault?, heartbeat: Date?,
        at time: TimeInterval
    ) -> [Update] {
        let message = item.message
        let last = deliveries[message.key]
        let isScores = message.key.kind == .matches

        let hasChanged = isNew || last == nil || last?.fault != fault
        let isRepeatDue = time - (last?.at ?? -.infinity) >= Self.repeatInterval
        let isConfirmationDue = isCurrent && last?.heartbeat != heartbeat && (isScores || isRepeatDue)
        guard hasChanged || (fault == nil ? isConfirmationDue : isRepeatDue) else { return [] }

        var date = message.date
        if isCurrent, message.fault == nil, let heartbeat {
            // Scores are as of the heartbeat. For other data it means only that the last poll was on time.
            date = max(date, isScores ? heartbeat : heartbeat - TimeInterval(message.interval))
        }
        if !isNew, let last { date = max(date, last.date) }
        deliveries[message.key] = Delivery(fault: fault, date: date, at: time, heartbeat: heartbeat)

        var contents: [Update.Content] = []
        let hasRecovered = last?.fault != nil && fault == nil
        if isNew || last == nil || hasRecovered {
            if let content = item.content { contents.append(content) }
        } else if fault == nil {
            contents.append(.unchanged)
        }
        if let fault { contents.append(.failed(fault)) }
        return contents.map { content in
            var update = Update(
                message.key, provider: message.provider, date: date,
                interval: isScores ? Heartbeat.interval : Self.repeatInterval, content: content)
            update.span = message.span
            update.credit = message.credit
            update.isFiltered = message.filtered == true
            return update
        }
    }

    /// The fault of a message while the hub is present.
    private static func fault(of message: DataMessage, currentKeys: some Collection<DataKey>) -> Fault? {
        if currentKeys.contains(message.key) { return message.fault }
        // Yesterday's scores are not stale: the hub has moved on to another period of the same data.
        let isSuperseded = currentKeys.contains(where: DataKey(message.key.kind, part: message.key.part).includes)
        return isSuperseded ? nil : message.fault ?? .fleet(.unconfirmed)
    }
}
