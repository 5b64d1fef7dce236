import CLibC
import CPageRelease
import Dispatch

/// Gives back the pages that were needed only to start: the loader's tables, each library's set-up, the first parsing.
///
/// SDL and libcurl bring a hundred libraries, most of which are never called again, and their pages would stay mapped
/// for good. Code that is still in use comes back from the kernel's cache, so none of this is ever repeated.
package struct StartupMemory {
    /// By then the first pictures and feeds have come.
    private static let secondsAfterFirstUpdate: Double = 3

    private var isReleased = false

    package init() {}

    /// For the libraries that `load` brings in.
    static func releasingLoaderPages<Value, Failure>(after load: () throws(Failure) -> Value) throws(Failure) -> Value {
        let earlierFiles = isport_loaded_file_count()
        defer { isport_unmap_read_only_pages(earlierFiles) }
        return try load()
    }

    /// For the rest. Call it once an update has come; later calls do nothing.
    package mutating func releaseSoon() {
        guard !exchange(&isReleased, with: true) else { return }
        // These go before the first pictures are decoded, which is when the most memory is in use.
        DispatchQueue.global().async { isport_unmap_loader_tables() }
        DispatchQueue.global().asyncAfter(deadline: .now() + Self.secondsAfterFirstUpdate) {
            malloc_trim(0)
            isport_unmap_read_only_pages(0)
        }
    }
}
