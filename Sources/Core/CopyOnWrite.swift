/// A large value that costs a pointer to copy, and is copied in full only when one of the copies is changed.
///
/// It is inlinable, since reading a field through generic code takes several times as long.
@usableFromInline
package struct CopyOnWrite<Value> {
    /// It is changed only while nothing else refers to it, which the compiler cannot see.
    @usableFromInline
    final class Box: @unchecked Sendable {
        /// Every access goes through the struct, where the compiler has already ruled an overlap out.
        @exclusivity(unchecked) @usableFromInline var value: Value

        @inlinable init(_ value: Value) { self.value = value }
    }

    @usableFromInline var box: Box

    @inlinable package init(_ value: Value) { box = Box(value) }

    @inlinable package var value: Value {
        // A `get` would copy the whole value to read one field of it.
        _read { yield box.value }
        _modify {
            if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
            yield &box.value
        }
    }
}

extension CopyOnWrite: Sendable where Value: Sendable {}

extension CopyOnWrite: Equatable where Value: Equatable {
    @inlinable
    package static func == (left: Self, right: Self) -> Bool { left.box === right.box || left.value == right.value }
}

extension CopyOnWrite: Codable where Value: Codable {
    @inlinable package init(from decoder: any Decoder) throws { self.init(try Value(from: decoder)) }
    @inlinable package func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}
