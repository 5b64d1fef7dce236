import Core
import FoundationEssentials

/// The screens that are asking to join, and the answers that they have been given. Times are on the steady clock.
struct WaitingScreens {
    struct Entry: Equatable {
        let salt: String
        let proof: String
        fileprivate let client: String
        fileprivate var expiry: TimeInterval
        fileprivate(set) var sealedGrant: Data?
    }

    /// A screen asks every second or two.
    private static let patience: TimeInterval = 15
    /// An answer is kept so that the same form, sent again, adds nothing.
    private static let answerLifetime: TimeInterval = 10 * .minute
    /// Each costs a password's hash when a code is checked, and anybody on the network can ask.
    private static let most = 24
    private static let mostFromOneAddress = 4

    private var entries: [Entry] = []

    func all(at time: TimeInterval) -> [Entry] { entries.filter { time < $0.expiry } }

    /// Notes a request, and returns its answer if it has one.
    mutating func ask(salt: String, proof: String, from client: String, at time: TimeInterval) -> Data? {
        entries = all(at: time)
        if let index = entries.firstIndex(where: { $0.salt == salt && $0.proof == proof }) {
            entries[index].expiry = max(entries[index].expiry, time + Self.patience)
            return entries[index].sealedGrant
        }
        let unanswered = entries.filter { $0.sealedGrant == nil }
        if unanswered.count < Self.most, unanswered.count(where: { $0.client == client }) < Self.mostFromOneAddress {
            entries.append(Entry(salt: salt, proof: proof, client: client, expiry: time + Self.patience))
        }
        return nil
    }

    mutating func answer(_ entry: Entry, with sealedGrant: Data, at time: TimeInterval) {
        var answered = entry
        answered.sealedGrant = sealedGrant
        answered.expiry = time + Self.answerLifetime
        entries = entries.filter { $0.salt != entry.salt || $0.proof != entry.proof } + [answered]
    }
}
