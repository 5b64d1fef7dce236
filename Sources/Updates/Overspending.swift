/// A pace of requests that the owner has set, and that a provider's free plan does not allow.
package struct Overspending: Equatable, Sendable {
    /// The provider's name, as people know it.
    package let provider: String
    package let callsPerHour: Int
    package let allowed: Int

    package init(provider: String, callsPerHour: Int, allowed: Int) {
        self.provider = provider
        self.callsPerHour = callsPerHour
        self.allowed = allowed
    }
}
