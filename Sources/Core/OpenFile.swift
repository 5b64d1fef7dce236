import Glibc

/// A file that is open for reading until it is released, and that can be read even after it is deleted.
package final class OpenFile: Sendable {
    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    package let descriptor: Int32
    package let size: Int

    package init(path: String) throws(Failure) {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            throw Failure(description: "cannot read \(path): \(String(cString: strerror(errno)))")
        }
        self.descriptor = descriptor
        size = lseek(descriptor, 0, SEEK_END)
    }

    deinit { close(descriptor) }
}
