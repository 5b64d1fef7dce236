import Club
import Football
import FoundationEssentials
import Synchronization

/// A day of 2026: `day("03-14")`.
package func day(_ monthAndDay: String) -> Day { Day(utc: at("2026-\(monthAndDay)T12:00Z")) }

extension Serial: ExpressibleByIntegerLiteral {
    package init(integerLiteral number: Int) { self.init(number) }
}

extension Account {
    package struct BadExample: Error { package init() {} }

    /// An approved account, whose surname is Inventato.
    package static func example(_ name: String, _ role: Role = .member, levels: Set<Level.ID> = [1]) throws -> Account {
        guard let username = Username(name) else { throw BadExample() }
        var account = Account(
            username: username, name: "\(name) Inventato", calendarToken: "calendar-\(username)",
            pushTopic: "topic-\(username)", created: at("09:00"))
        (account.role, account.levels, account.isApproved) = (role, levels, true)
        return account
    }
}

extension Activity {
    package static func example(_ title: String, on date: String = "03-21", levels: Set<Level.ID> = [1]) -> Activity {
        Activity(kind: .trip, title: title, timetable: Timetable(Occurrence(firstDay: day(date))), levels: levels)
    }
}

/// A value that a test and the closures it hands out both reach.
package final class Shared<Value: Sendable>: Sendable {
    private let mutex: Mutex<Value>

    package init(_ value: Value) { mutex = Mutex(value) }

    package var value: Value { mutex.withLock { $0 } }

    package func change(_ body: (inout Value) -> Void) { mutex.withLock { body(&$0) } }
}
