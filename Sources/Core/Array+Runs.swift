extension Array {
    /// For each element, whether it is the first or its key is not that of the one before.
    @inlinable package func startsOfRuns(by key: (Element) -> some Equatable) -> [Bool] {
        let keys = map(key)
        return keys.indices.map { $0 == 0 || keys[$0] != keys[$0 - 1] }
    }
}
