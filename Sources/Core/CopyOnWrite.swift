/// A large value that costs a pointer to copy, and is copied in full only when one of the copies is changed.
package struct CopyOnWrite<Value: Equatable & Sendable>: Equatable, Sendable {
    /// It is changed only while nothing else refers to it, which the compiler cannot see.
    private final class Box: @unchecked Sendable {
        var value: Value

        init(_ value: Value) { self.value = value }
    }

    private var box: Box

    package init(_ value: Value) { box = Box(value) }

    package var value: Value {
        // A `get` would copy the whole value to read one field of it.
        _read { yield box.value }
        _modify {
            if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
            yield &box.value
        }
    }

    package static func == (left: Self, right: Self) -> Bool { left.box === right.box || left.value == right.value }
}

extension CopyOnWrite: Codable where Value: Codable {
    package init(from decoder: any Decoder) throws { self.init(try Value(from: decoder)) }
    package func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}
