/// A pace of requests that the owner has set, and that a provider's free plan does not allow.
package struct Overspending: Equatable, Sendable {
    /// The provider's name, as people know it.
    package let provider: String
    /// These two are for one `period`.
    package let calls: Int
    package let allowed: Int
    package let period: Quota.Period

    package init(provider: String, calls: Int, allowed: Int, period: Quota.Period) {
        self.provider = provider
        self.calls = calls
        self.allowed = allowed
        self.period = period
    }
}
