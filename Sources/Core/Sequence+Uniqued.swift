extension Sequence {
    /// The first element for each key, in order.
    @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    @inlinable package func uniqued() -> [Element] where Element: Hashable { uniqued { $0 } }
}
