import Core
import FoundationEssentials
import Updates

/// What a provider allows without payment, and the headers in which it tells what an account really has.
package struct FreePlan: Sendable {
    /// The names of headers.
    package struct Headers: Sendable {
        let limit: String?
        let used: String?
        let left: String?
        let leftThisMinute: String?

        package init(limit: String? = nil, used: String? = nil, left: String? = nil, leftThisMinute: String? = nil) {
            self.limit = limit
            self.used = used
            self.left = left
            self.leftThisMinute = leftThisMinute
        }

        package var names: [String] { [limit, used, left, leftThisMinute].compactMap { $0 } }
    }

    /// A day with matches one after another, which a pace must last through.
    private static let longestPlay: TimeInterval = 8 * .hour

    let limit: Int
    /// A minute, or a day or month of UTC.
    let period: Quota.Period
    let perMinute: Int?
    package let headers: Headers
    /// Tells one key's count from another's. It is stored, so it does not hold the key.
    package var account: String
    /// Whether a request that is answered with an error counts.
    package var countsErrors: Bool = true
    /// False when the owner has set a pace that overspends. Requests are then counted, but none is held back.
    package var isEnforced: Bool = true

    package init(of provider: String, limit: Int, per period: Quota.Period, perMinute: Int? = nil, headers: Headers) {
        account = provider
        self.limit = limit
        self.period = period
        self.perMinute = period == .minute ? limit : perMinute
        self.headers = headers
    }

    /// Nil unless so many requests at each `refresh` leave less than a tenth of the quota for everything else.
    package static func overspending(_ quota: Quota, of provider: String, requests: Int, every refresh: TimeInterval)
        -> Overspending?
    {
        let calls = Int(Double(requests) * (quota.period == .minute ? .minute : longestPlay) / refresh)
        guard quota.isFreePlan, calls * 10 > quota.limit * 9 else { return nil }
        return Overspending(provider: provider, calls: calls, allowed: quota.limit, period: quota.period)
    }

    package var unspent: Quota { Quota(limit: limit, left: limit, period: period) }
}
