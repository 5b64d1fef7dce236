import Club
import Core
import FoundationEssentials
import Guide
import RemoteControl
import Sport

/// The club's tables, valid only during one `read` or `write` of a `ClubStore`.
package struct ClubRecords {
    static let currentSeason: String = "(SELECT max(id) FROM season)"

    let database: Database

    func run(_ sql: String, _ values: (any Column)?...) throws { try database.run(sql, values.map { $0?.stored }) }

    func select<Value>(_ sql: String, _ values: (any Column)?..., as read: (inout Columns) throws -> Value) throws
        -> [Value]
    {
        try database.run(sql, values.map { $0?.stored }).map { row in
            var columns = Columns(rest: row[...], path: database.path)
            return try read(&columns)
        }
    }

    /// The first column of the first row, if there is one.
    func value<Value: Column>(_ sql: String, _ values: (any Column)?...) throws -> Value? {
        try database.run(sql, values.map { $0?.stored }).first?.first?.flatMap(Value.init(stored:))
    }

    /// Inserts a row or, unless its id is `unsaved`, updates it if it still has that revision.
    func save<Owner>(
        _ id: RowID<Owner>, revision: Int, in table: StaticString, _ values: KeyValuePairs<StaticString, (any Column)?>
    ) throws -> RowID<Owner> {
        let columns = values.map(\.key.description).joined(separator: ", ")
        let marks = values.map { _ in "?" }.joined(separator: ", ")
        guard id != .unsaved else {
            return try runReturningID(
                "INSERT INTO \(table) (\(columns)) VALUES (\(marks)) RETURNING id", values.map(\.value))
        }
        return try runReturningID(
            "UPDATE \(table) SET (\(columns)) = (\(marks)), revision = revision + 1 WHERE id = ? AND revision = ? RETURNING id",
            values.map(\.value) + [id, revision])
    }

    /// Runs a statement that ends in `RETURNING id`. If it touches no row, the caller had a stale copy.
    func runReturningID<Owner>(_ sql: String, _ values: [(any Column)?]) throws -> RowID<Owner> {
        guard
            let id = try database.run(sql, values.map { $0?.stored }).first?.first?.flatMap(RowID<Owner>.init(stored:))
        else { throw ClubError.changedMeanwhile }
        return id
    }
}

/// A row, read from left to right.
struct Columns {
    var rest: ArraySlice<String?>
    let path: String

    mutating func next<Value: Column>() throws -> Value {
        guard let value: Value = optional() else {
            throw StorageError(description: "\(path) holds a \(Value.self) that cannot be read", cause: .damage)
        }
        return value
    }

    mutating func optional<Value: Column>() -> Value? { rest.popFirst()?.flatMap(Value.init(stored:)) }

    /// Values separated by commas, as `group_concat` gives them.
    mutating func set<Value: Column & Hashable>() -> Set<Value> {
        let list: String = optional() ?? ""
        return Set(list.split(separator: ",").compactMap { Value(stored: String($0)) })
    }
}

/// A value that one column can hold.
protocol Column {
    init?(stored: String)
    var stored: String { get }
}

extension Column where Self: LosslessStringConvertible {
    init?(stored: String) { self.init(stored) }
    var stored: String { description }
}

extension Column where Self: RawRepresentable<String> {
    init?(stored: String) { self.init(rawValue: stored) }
    var stored: String { rawValue }
}

extension Column where Self: CodedAsText {
    init?(stored: String) { self.init(text: stored) }
    var stored: String { description }
}

protocol JSONColumn: Column, Codable {}

extension JSONColumn {
    init?(stored: String) {
        guard let value = try? JSONDecoder().decode(Self.self, from: Data(stored.utf8)) else { return nil }
        self = value
    }

    var stored: String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return String(decoding: (try? encoder.encode(self)) ?? Data(), as: UTF8.self)
    }
}

extension Bool: Column {
    init?(stored: String) { self = stored == "1" }
    var stored: String { self ? "1" : "0" }
}

extension Date: Column {
    init?(stored: String) { self.init(iso8601: stored) }
    var stored: String { iso8601 }
}

extension String: Column {}
extension Int: Column {}
extension Day: Column {}
extension TimeOfDay: Column {}
extension RowID: Column {}
extension Username: Column {}
extension Role: Column {}
extension Appearance: Column {}
extension Follow.Kind: Column {}
extension SavedReference: Column {
    init(stored: String) { self.init(text: stored) }
    var stored: String { description }
}
extension Match: JSONColumn {}
extension Team: JSONColumn {}
extension LeagueTable: JSONColumn {}
extension PictureID: Column {}
extension Activity.Kind: Column {}
extension Message.Channel: Column {}
extension NotificationContent.Event: Column {}
extension Weekdays: Column {}
extension TimeRange: Column {}
extension Array: Column, JSONColumn where Element: Codable {}
extension Showing: JSONColumn {}
extension ScreenAddress: Column {}
extension UInt32: Column {}
extension Award.Kind: Column {}
extension Competition.Visibility: Column {}
extension ClubMatch.CallOff: Column {}
extension Tap.Action: Column {}
extension TableRules: JSONColumn {}
extension EnteredTable: JSONColumn {}
