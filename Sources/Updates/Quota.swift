/// How much of a provider's plan is left.
package struct Quota: Equatable, Sendable {
    package enum Period: Sendable {
        case minute, hour, day, month
    }

    package let limit: Int
    package let left: Int
    package let period: Period
    /// What may still be spent before midnight UTC, so that the later days of a month keep their share.
    package var leftToday: Int
    /// False once the provider has told of a larger limit than the free one.
    package var isFreePlan: Bool = true

    package init(limit: Int, left: Int, period: Period) {
        self.limit = limit
        self.left = left
        self.period = period
        leftToday = left
    }
}

/// What has been spent of one account in one day or month. It is stored as JSON.
package struct QuotaCount: Equatable, Codable, Sendable {
    package var limit: Int
    package var used: Int = 0
    /// By the UTC date.
    package var usedByDay: [String: Int] = [:]

    package init(limit: Int) { self.limit = limit }
}
