import CLibC

extension [UInt8] {
    /// Where `needle` first starts, within a range if one is given. It takes linear time, unlike `firstRange(of:)`.
    package func offset(of needle: [UInt8], in range: Range<Int>? = nil) -> Int? {
        let range = (range ?? indices).clamped(to: indices)
        return withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress else { return nil }
            return memmem(start + range.lowerBound, range.count, needle, needle.count).map {
                UnsafeRawPointer($0) - start
            }
        }
    }
}
