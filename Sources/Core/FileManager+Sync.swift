import FoundationEssentials
import Glibc

extension FileManager {
    /// Waits until the names in a folder are on the disk, so that a rename outlasts a power cut.
    package func syncFolder(_ folder: String) {
        let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { return }
        fsync(descriptor)
        close(descriptor)
    }
}
