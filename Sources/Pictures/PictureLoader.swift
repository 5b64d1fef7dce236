import Core
import FoundationEssentials
import Layout
import Networking

/// Fetches each picture once and scales it once for each size, keeping both on disk.
///
/// Being an actor, it decodes one at a time, so two decodes never take memory at once.
package actor PictureLoader {
    private let source: PictureSource
    private let logo: String?
    private let transport: Transport
    private var cache: PictureDiskCache?
    private var downloads: [String: Task<Data?, Never>] = [:]

    package nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.pictures.unownedExecutor }

    /// `logo` is a path, or an address that is fetched over `transport`.
    package init(source: PictureSource, cache: PictureDiskCache?, logo: String?, transport: Transport) {
        self.source = source
        self.cache = cache
        self.logo = logo
        self.transport = transport
    }

    package func load(_ key: PictureKey, mayBeLocal: Bool) async -> Bitmap? {
        if source.isPrivate(key.url) {
            return try? await download(key.url, mayBeLocal: false).map(key.bitmap(decoding:))
        }
        if key.url == logo { return await loadLogo(key) }

        let scaledName = "\(key.size.width)x\(key.size.height) \(key.isCropped) \(key.url)"
        if let packed = cache?.data(for: scaledName), let bitmap = Bitmap(packed: packed) { return bitmap }

        let cached = cache?.data(for: key.url)
        guard let file = cached == nil ? await download(key.url, mayBeLocal: mayBeLocal) : cached,
            var bitmap = try? key.bitmap(decoding: file)
        else { return nil }
        if cached == nil { cache?.store(file, for: key.url, isOriginal: true) }
        if cache?.hasRoom(forOriginal: false) == true, let packed = bitmap.packed() {
            cache?.store(packed, for: scaledName, isOriginal: false)
        }
        return bitmap
    }

    /// The owner named it, so it alone may be a file. It is not cached, so that a new one is seen.
    private func loadLogo(_ key: PictureKey) async -> Bitmap? {
        let file =
            key.url.contains("://")
            ? await transport.picture(at: key.url, mayBeLocal: true) : FileManager.default.contents(atPath: key.url)
        guard let file else {
            Log.write("venue.logo: cannot read \(key.url)")
            return nil
        }
        do {
            return try Bitmap(decoding: file, width: key.size.width, height: key.size.height, cropped: false)
        } catch {
            Log.write("venue.logo: \(error)")
            return nil
        }
    }

    /// Two sizes of one picture share a download.
    private func download(_ url: String, mayBeLocal: Bool) async -> Data? {
        if let running = downloads[url] { return await running.value }
        let task = Task { [source] in await source.file(url, mayBeLocal) }
        downloads[url] = task
        defer { downloads[url] = nil }
        return await task.value
    }
}

extension PictureKey {
    package func bitmap(decoding file: Data) throws -> Bitmap {
        try Bitmap(decoding: file, width: size.width, height: size.height, cropped: isCropped)
    }
}
