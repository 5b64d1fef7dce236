import CLibC
import Dispatch
import FoundationEssentials

/// Keeps the C library's heap from growing over a season.
package struct MallocTuning {
    private static let timeBetweenTrims: TimeInterval = 10 * .minute

    private var nextTrim = timeBetweenTrims

    package init() {}

    /// Left to itself glibc learns to keep large blocks, such as a decoded picture, in a heap for each thread, for good.
    package static func configure() {
        mallopt(M_MMAP_THRESHOLD, 128 << 10)
        mallopt(M_ARENA_MAX, 2)
    }

    /// Now and then returns the free pages in the middle of the heap, which glibc never does by itself.
    package mutating func trim(at time: TimeInterval) {
        guard time >= nextTrim else { return }
        nextTrim = time + Self.timeBetweenTrims
        DispatchQueue.global().async { malloc_trim(0) }
    }
}
