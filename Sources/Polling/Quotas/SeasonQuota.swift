/// How fast whole seasons may be fetched from a source, on top of its scores.
package struct SeasonQuota: Sendable {
    /// Nil for a source that has only the fixtures around the present, and gives them all at once.
    package let monthsPerRequest: Int?
    package let requestsPerHour: Int

    package init(monthsPerRequest: Int?, requestsPerHour: Int) {
        self.monthsPerRequest = monthsPerRequest
        self.requestsPerHour = requestsPerHour
    }
}
