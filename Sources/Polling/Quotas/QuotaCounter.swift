import Core
import FoundationEssentials
import Synchronization
import Updates

/// Counts what is spent of each provider's plan, for all of a program's pollers. The provider's own figures overrule it.
package final class QuotaCounter: Sendable {
    /// Where the counts outlast a restart. Other programs add to them too.
    package struct Store: Sendable {
        let read: @Sendable (_ name: String) -> QuotaCount?
        let change: @Sendable (_ name: String, (QuotaCount?) -> QuotaCount) -> Void

        package init(
            read: @escaping @Sendable (String) -> QuotaCount?,
            change: @escaping @Sendable (String, (QuotaCount?) -> QuotaCount) -> Void
        ) {
            self.read = read
            self.change = change
        }
    }

    private struct Account {
        /// The account and the day or month that `count` is for.
        var name = ""
        var count: QuotaCount
        var unsaved = 0
        var minute: MinuteLimit?
    }

    /// A plan's count is written about this often in its period at most, to spare the SD card.
    private static let mostWrites = 500

    private let store: Store?
    private let accounts = Mutex<[String: Account]>([:])

    package init(store: Store? = nil) { self.store = store }

    package func quota(of plan: FreePlan, at now: ClockReading) -> Quota {
        with(plan, at: now) { account in
            var quota: Quota
            if plan.period == .minute, let minute = account.minute {
                quota = Quota(limit: minute.limit(at: now.uptime), left: minute.left(at: now.uptime), period: .minute)
            } else {
                let count = account.count
                let today = Day(utc: now.date)
                let usedToday = count.usedByDay[today.description] ?? 0
                let end = Month(of: today).advanced(by: 1).firstDay.utcMidnight
                let days = plan.period == .month ? Int(end.timeIntervalSince(today.utcMidnight) / .day) : 1
                quota = Quota(limit: count.limit, left: max(0, count.limit - count.used), period: plan.period)
                quota.leftToday = max(0, (quota.left + usedToday) / max(1, days) - usedToday)
            }
            quota.isFreePlan = quota.limit <= plan.limit
            return quota
        }
    }

    /// Seconds until so many requests fit in the plan's minute, with some to spare.
    func wait(for requests: Int, sparing spare: Int, under plan: FreePlan, at now: ClockReading) -> TimeInterval {
        with(plan, at: now) { $0.minute?.wait(for: requests, sparing: spare, at: now.uptime) ?? 0 }
    }

    func hasHeardOfMinute(under plan: FreePlan, at now: ClockReading) -> Bool {
        with(plan, at: now) { $0.minute?.isConfirmed == true }
    }

    /// A negative cost gives back what was not used after all.
    func spend(_ cost: Int, on requests: Int, under plan: FreePlan, at now: ClockReading) {
        with(plan, at: now) { account in
            account.minute?.add(requests, at: now.uptime)
            guard plan.period != .minute else { return }
            let today = Day(utc: now.date)
            account.count.add(cost, on: today)
            account.unsaved += cost
            guard abs(account.unsaved) > account.count.limit / Self.mostWrites else { return }
            store?.change(account.name) { saved in
                if var saved, saved.used + account.unsaved > account.count.used {
                    saved.add(account.unsaved, on: today)
                    account.count = saved
                }
                return account.count
            }
            account.unsaved = 0
        }
    }

    func correct(_ plan: FreePlan, from headers: [String: String], at now: ClockReading) {
        func number(_ name: String?) -> Int? {
            name.flatMap { headers[$0] }.flatMap(Double.init).flatMap { (0...1e9).contains($0) ? Int($0) : nil }
        }
        with(plan, at: now) { account in
            if let left = number(plan.headers.leftThisMinute) { account.minute?.correct(left: left, at: now.uptime) }
            guard let left = number(plan.headers.left) else { return }
            let old = account.count
            let limit = number(plan.headers.limit) ?? number(plan.headers.used).map { $0 + left } ?? old.limit
            account.count.limit = max(limit, left)
            account.count.used = account.count.limit - left
            guard account.count.limit != old.limit || abs(account.count.used - old.used) > limit / Self.mostWrites
            else {
                return
            }
            store?.change(account.name) { _ in account.count }
            account.unsaved = 0
        }
    }

    private func with<Value: Sendable>(_ plan: FreePlan, at now: ClockReading, _ body: (inout Account) -> Value)
        -> Value
    {
        let today = Day(utc: now.date)
        let name = "\(plan.account) \(plan.period == .month ? Month(of: today).description : today.description)"
        return accounts.withLock { accounts in
            var account =
                accounts[plan.account]
                ?? Account(count: QuotaCount(limit: plan.limit), minute: plan.perMinute.map(MinuteLimit.init(free:)))
            if account.name != name, plan.period != .minute {
                account.name = name
                account.count = store?.read(name) ?? QuotaCount(limit: account.count.limit)
                account.unsaved = 0
            }
            defer { accounts[plan.account] = account }
            return body(&account)
        }
    }
}

extension QuotaCount {
    fileprivate mutating func add(_ cost: Int, on day: Day) {
        used = max(0, used + cost)
        usedByDay[day.description] = max(0, usedByDay[day.description, default: 0] + cost)
    }
}
