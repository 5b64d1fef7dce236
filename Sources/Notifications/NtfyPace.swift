import Club
import Core
import FoundationEssentials
import Networking

/// When ntfy will take the next message. It sends no `Retry-After`, so its limits are followed here.
struct NtfyPace {
    /// The `code` in the body of an HTTP 429.
    enum Limit: Int, Decodable {
        case requests = 42901
        case daily = 42908

        init?(in reply: Reply) {
            struct Body: Decodable { let code: Limit }
            guard reply.status == 429, let body = try? JSONDecoder().decode(Body.self, from: reply.body) else {
                return nil
            }
            self = body.code
        }
    }

    /// A few requests are left over for the phones, which on the venue's Wi-Fi count as the same sender.
    private static let burst = Double(NtfyLoad.burst - 5)

    /// On the steady clock: when all the messages sent so far will have been earned back.
    private var earnedAt: TimeInterval = -.infinity
    private var pausedUntil: TimeInterval = -.infinity

    /// Seconds until the next message may go; none if it may now.
    func wait(at time: TimeInterval, isPaced: Bool) -> TimeInterval {
        let allowedAt = isPaced ? earnedAt - (Self.burst - 1) * NtfyLoad.interval : time
        return max(0, max(allowedAt, pausedUntil) - time)
    }

    mutating func noteMessage(at time: TimeInterval) { earnedAt = max(earnedAt, time) + NtfyLoad.interval }

    mutating func note(_ limit: Limit, at now: ClockReading) {
        switch limit {
        case .requests:
            pausedUntil = now.uptime + NtfyLoad.interval
            earnedAt = now.uptime + Self.burst * NtfyLoad.interval
        case .daily:
            // It is tried hourly all the same, as the plan may have been changed, or the clock be wrong.
            let untilReset = (Day(utc: now.date).utcMidnight + .day + .minute).timeIntervalSince(now.date)
            pausedUntil = now.uptime + min(untilReset, .hour)
        }
    }
}
