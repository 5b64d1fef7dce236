import Glibc
import Synchronization

/// A C library that is loaded on first use, so that a feature which is off maps neither it nor its dependencies.
///
///     extension LibCSV: SharedLibrary {}
///
///     let csv = try LibCSV.load()
///     csv.csv_init(&parser, 0)
///
/// A conforming type is a C struct of function pointers, declared as System/SharedLibrary.h describes.
package protocol SharedLibrary: Sendable {
    /// Such as `libcsv.so.3`.
    static var file: UnsafePointer<CChar> { get }
    /// What does not work without the library.
    static var feature: UnsafePointer<CChar> { get }
    /// The functions' names in the order of the struct's fields, separated by spaces.
    static var symbols: UnsafePointer<CChar> { get }

    init()

    /// Runs once, before any thread uses the library.
    func setUp()
}

package struct LibraryError: Error, Equatable, CustomStringConvertible {
    package let description: String
}

private struct Libraries {
    var loaded: [ObjectIdentifier: any SharedLibrary] = [:]
    var reportedMissing: Set<ObjectIdentifier> = []
}

private let libraries = Mutex(Libraries())

extension SharedLibrary {
    package func setUp() {}

    /// Returns the library's functions. The first failure is logged, so a caller with no way to report it may drop it.
    package static func load() throws(LibraryError) -> Self {
        try libraries.withLock { libraries throws(LibraryError) in
            let id = ObjectIdentifier(Self.self)
            if let library = libraries.loaded[id] as? Self { return library }
            do throws(LibraryError) {
                let library = try StartupMemory.releasingLoaderPages { () throws(LibraryError) in
                    let library = try open()
                    library.setUp()
                    return library
                }
                libraries.loaded[id] = library
                return library
            } catch {
                if libraries.reportedMissing.insert(id).inserted { Log.write("\(error)") }
                throw error
            }
        }
    }

    private static func open() throws(LibraryError) -> Self {
        guard let handle = dlopen(file, RTLD_LAZY) else { throw lastError() }
        var addresses: [UnsafeMutableRawPointer] = []
        for symbol in String(cString: symbols).split(separator: " ") {
            guard let address = dlsym(handle, String(symbol)) else { throw lastError() }
            addresses.append(address)
        }
        var library = Self()
        withUnsafeMutableBytes(of: &library) { fields in addresses.withUnsafeBytes { fields.copyMemory(from: $0) } }
        return library
    }

    private static func lastError() -> LibraryError {
        let cause = dlerror().map { String(cString: $0) } ?? "unknown error"
        return LibraryError(
            description:
                "cannot load \(String(cString: file)), which is needed for \(String(cString: feature)): \(cause)")
    }
}
