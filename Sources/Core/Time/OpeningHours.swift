/// When a venue is open. Hours past midnight count as the day on which they began.
///
///     OpeningHours(text: "17:00-02:00; sat,sun 11-15, 18-02; mon closed")
package struct OpeningHours: Equatable, CustomStringConvertible, Sendable {
    package static let always: OpeningHours = OpeningHours(byWeekday: Array(repeating: [], count: 7))

    /// Seven lists, from Monday. A day with none is closed, unless no day has any.
    package let byWeekday: [[TimeRange]]

    package init(byWeekday: [[TimeRange]]) { self.byWeekday = byWeekday }

    /// Hours belong to the days that were named last. Those before any name are for the days that are never named.
    package init?(text: String) {
        var named = Self.always.byWeekday
        var usual: [TimeRange] = []
        var closed: [Int] = []
        var days: Weekdays?
        var names: [String] = []
        for part in text.lowercased() == "always" ? [] : text.lowercased().split(whereSeparator: ",;".contains) {
            let isClosed = part.asOneLine.hasSuffix("closed")
            let label = part.prefix { !$0.isNumber }
            let name = label.replacing("closed", with: "").replacing(":", with: "").asOneLine
            if !name.isEmpty { names.append(name) }
            guard isClosed || label != part else { continue }
            if !names.isEmpty || isClosed {
                guard let listed = Weekdays(text: exchange(&names, with: []).joined(separator: ",")) else { return nil }
                days = isClosed ? nil : listed
                if isClosed { closed += listed.numbers }
            }
            if label == part { continue }
            guard let range = TimeRange(text: String(part.dropFirst(label.count))) else { return nil }
            if let days { for day in days.numbers { named[day].append(range) } } else { usual.append(range) }
        }
        if !closed.isEmpty, usual.isEmpty, named.allSatisfy(\.isEmpty) { usual = [.allDay] }
        byWeekday = named.indices.map { closed.contains($0) ? [] : named[$0].isEmpty ? usual : named[$0] }
        guard names.isEmpty, closed.isEmpty || self != .always else { return nil }
    }

    package func contains(_ time: TimeOfDay, on day: Day) -> Bool {
        self == .always
            || [day, day.adding(days: -1)].contains { start in
                byWeekday[start.weekday].contains { $0.startDay(covering: time, on: day) == start }
            }
    }

    package var description: String {
        func list(_ day: Int) -> String { byWeekday[day].map(\.description).joined(separator: ", ") }
        guard Set(byWeekday).count > 1 else { return self == .always ? "always" : list(0) }
        return runs.map {
            "\(Weekdays.name(of: $0.lowerBound))\($0.count > 1 ? "-" + Weekdays.name(of: $0.upperBound) : "") \(list($0.lowerBound))"
        }
        .joined(separator: "; ")
    }

    /// The open days, with neighbours that have the same hours together.
    package var runs: [ClosedRange<Int>] {
        byWeekday.indices.filter { !byWeekday[$0].isEmpty }.reduce(into: []) { runs, day in
            if let last = runs.last, byWeekday[day - 1] == byWeekday[day] {
                runs[runs.count - 1] = last.lowerBound...day
            } else {
                runs.append(day...day)
            }
        }
    }
}
