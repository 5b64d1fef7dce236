import Updates

/// A service that has scores, odds, news or weather. It knows what to ask and how to read the reply, but does no I/O.
package protocol Provider: Sendable {
    /// What is worth asking now: at most one query for each key.
    func queries(in context: PollContext) -> [Query]

    /// Nil for one whose requests are not counted.
    var plan: FreePlan? { get }
    /// The words that its terms want shown with its data.
    var credit: String? { get }
}

extension Provider {
    package var plan: FreePlan? { nil }
    package var credit: String? { nil }
}

/// Stands in for a provider that cannot be asked, so that the reason travels like any other fault.
package struct UnavailableProvider: Provider {
    private let queries: [Query]

    package init(name: String, kinds: [DataKind], fault: Fault) {
        queries = kinds.map { Query(DataKey($0), of: name, answer: .failed(fault)) }
    }

    package func queries(in context: PollContext) -> [Query] { queries }
}
