import Core
import FoundationEssentials
import Sport
import Updates

/// What each provider of a list has said of tables, fixtures, teams and single matches, and whose has been given out.
struct SecondaryData: Sendable {
    /// A league's table, fixtures or teams, or one match, in however many keys a provider sends it.
    struct Subject: Hashable {
        let kind: DataKind
        let part: String

        init(_ kind: DataKind, of part: String) {
            self.kind = kind
            self.part = part
        }
    }

    private struct Entry {
        var last: Update
        var good: Update?
        var receivedAt: TimeInterval
        var isNew = true
    }

    /// A fault that has not been repeated for this long is of a key that is no longer asked for.
    private static let longestFault: TimeInterval = 80 * .minute

    /// Under shared keys and ids, by provider.
    private var entries: [Subject: [Int: [DataKey: Entry]]] = [:]
    /// The provider is nil for what was given out before this start.
    private var given: [Subject: (provider: Int?, name: String, keys: Set<DataKey>)] = [:]

    var subjects: [Subject] { Array(entries.keys) }

    func hasAnswered(_ subject: Subject, at provider: Int) -> Bool { entries[subject]?[provider] != nil }

    /// Whether anything of a subject has failed at a provider.
    func isFailing(_ subject: Subject, at provider: Int) -> Bool {
        entries[subject]?[provider]?.values.contains { $0.last.content.fault != nil } == true
    }

    mutating func restore(_ update: Update) {
        guard [.table, .fixtures, .teams, .details].contains(update.kind) else { return }
        given[Subject(update.kind, of: update.key.part), default: (nil, update.provider, [])].keys.insert(update.key)
    }

    mutating func receive(_ update: Update, from provider: Int, at time: TimeInterval) {
        let subject = Subject(update.kind, of: update.key.part)
        var good = update.content.isData ? update : entries[subject]?[provider]?[update.key]?.good
        if update.content == .unchanged { good?.date = update.date }
        entries[subject, default: [:]][provider, default: [:]][update.key] = Entry(
            last: update, good: good, receivedAt: time)
    }

    /// What is new of a subject at one provider. After a change of provider that is everything, and the last one's goes.
    mutating func take(_ subject: Subject, from provider: Int, at now: ClockReading) -> [Update] {
        let own = entries[subject]?[provider] ?? [:]
        let last = given[subject]
        guard let name = own.values.first?.last.provider else { return [] }
        let isChange = last.map { $0.provider.map { $0 != provider } ?? ($0.name != name) } ?? true
        var updates = own.values.flatMap { entry -> [Update] in
            guard isChange else { return entry.isNew ? [entry.last] : [] }
            return [entry.good, entry.last.content.fault == nil ? nil : entry.last].compactMap { $0 }
        }
        entries[subject]?[provider] = own.mapValues {
            Entry(last: $0.last, good: $0.good, receivedAt: $0.receivedAt, isNew: false)
        }
        // A fault takes nothing away.
        guard own.values.contains(where: { $0.good != nil }) else {
            return updates.filter { own[$0.key]?.isNew == true }
        }
        if isChange { updates += withdraw(subject, at: now).filter { own[$0.key]?.good == nil } }
        given[subject] = (provider, name, (given[subject]?.keys ?? []).union(own.keys))
        return updates
    }

    /// Takes back what was given out of a subject, unless that was from this provider.
    mutating func withdraw(_ subject: Subject, unlessFrom name: String? = nil, at now: ClockReading) -> [Update] {
        guard let last = given[subject], last.name != name else { return [] }
        given[subject] = nil
        return last.keys.map { Update($0, provider: last.name, date: now.date, interval: .day, content: .withdrawn) }
    }

    mutating func forgetOld(at time: TimeInterval) {
        func isCurrent(_ entry: Entry) -> Bool {
            time - entry.receivedAt < (entry.last.content.fault == nil ? entry.last.kind.lifetime : Self.longestFault)
        }
        for (subject, byProvider) in entries
        where byProvider.values.contains(where: { !$0.values.allSatisfy(isCurrent) }) {
            let kept = byProvider.mapValues { $0.filter { isCurrent($0.value) } }.filter { !$0.value.isEmpty }
            entries[subject] = kept.isEmpty ? nil : kept
            if kept.isEmpty { given[subject] = nil }
        }
    }
}
