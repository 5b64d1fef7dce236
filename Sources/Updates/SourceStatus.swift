import Sport

/// How one provider of scores or prices is doing, for the console and `doctor`.
package struct SourceStatus: Equatable, Sendable {
    /// The provider's name, as people know it.
    package let name: String
    /// The leagues whose scores, and whose prices, come from it now.
    package var scores: [League] = []
    package var prices: [League] = []
    /// The other chosen leagues that it carries.
    package var inReserve: [League] = []
    package var fault: Fault?

    package var isDelayed: Bool = false
    package var quota: Quota?

    package init(name: String) { self.name = name }
}

/// What a running list of providers knows of itself.
package struct SourcesReport: Equatable, Sendable {
    package var statuses: [SourceStatus] = []
    /// For each pair of matches that may be one, the names that keep them apart.
    package var doubts: [[TeamAliases.Pair]] = []

    package init() {}
}
