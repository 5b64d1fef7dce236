/// Some days of the week, and never none.
///
///     Weekdays(text: "Mon-Wed, saturday")  // mon,tue,wed,sat
package struct Weekdays: Hashable, CodedAsText, Sendable {
    package static let all: Weekdays = Weekdays(sorted: Array(0..<7))

    private static let names = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

    /// In order, counted as `Day.weekday` is.
    package let numbers: [Int]

    private init(sorted numbers: [Int]) { self.numbers = numbers }

    package init?(numbers: [Int]) {
        guard !numbers.isEmpty, numbers.allSatisfy((0..<7).contains) else { return nil }
        self.init(sorted: Set(numbers).sorted())
    }

    /// Reads English names, whole or cut to three letters or more, and ranges of them.
    package init?(text: String) {
        let parts = text.lowercased().split { ",;".contains($0) }.map(Self.numbers(in:))
        guard !parts.contains(nil) else { return nil }
        self.init(numbers: parts.flatMap { $0 ?? [] })
    }

    package func contains(_ day: Day) -> Bool { numbers.contains(day.weekday) }

    package var description: String { numbers.map(Self.name(of:)).joined(separator: ",") }

    static func name(of number: Int) -> String { String(names[number].prefix(3)) }

    private static func numbers(in part: Substring) -> [Int]? {
        let ends = part.filter { !$0.isWhitespace }.split(omittingEmptySubsequences: false) { "-–".contains($0) }
            .map { word in word.count < 3 ? nil : names.firstIndex { $0.hasPrefix(word) } }
        guard ends.count <= 2, let first = ends[0], let last = ends[ends.count - 1] else { return nil }
        return (0...(last - first + 7) % 7).map { (first + $0) % 7 }
    }
}
