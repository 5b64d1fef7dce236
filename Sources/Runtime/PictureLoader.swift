import FoundationEssentials
import Layout
import Networking
import Pictures

/// Fetches each picture once and scales it once for each size, keeping both on disk.
///
/// Being an actor, it decodes one at a time, so the memory that takes for a moment is never doubled.
actor PictureLoader {
    private static let largestFile = 8 << 20

    private let transport: Transport
    private let cache: DiskCache?
    private var downloads: [String: Task<Data?, Never>] = [:]

    init(_ setup: Setup, transport: Transport) {
        self.transport = transport
        cache =
            setup.isDemo
            ? nil : DiskCache(folder: "\(setup.dataFolder)/pictures", capacity: setup.settings[.pictureCache] << 20)
    }

    /// `mayBeLocal` lets the link lead to this machine or its own network.
    func load(_ key: PictureKey, mayBeLocal: Bool) async -> Bitmap? {
        let scaledName = "\(key.size.width)x\(key.size.height) \(key.isCropped) \(key.url)"
        if let packed = cache?.data(for: scaledName), let bitmap = Bitmap(packed: packed) { return bitmap }

        let cached = cache?.data(for: key.url)
        guard let file = cached == nil ? await download(key.url, mayBeLocal: mayBeLocal) : cached,
            var bitmap = try? Bitmap(
                decoding: file, width: key.size.width, height: key.size.height, cropped: key.isCropped)
        else { return nil }
        if cached == nil { cache?.store(file, for: key.url) }
        if let cache, let packed = bitmap.packed() { cache.store(packed, for: scaledName) }
        return bitmap
    }

    /// Two sizes of one picture share a download.
    private func download(_ url: String, mayBeLocal: Bool) async -> Data? {
        if let running = downloads[url] { return await running.value }
        var request = Request(url: url)
        request.sizeLimit = Self.largestFile
        request.reach = mayBeLocal ? .internetOrLocal : .internet
        let task = Task { [transport, request] in
            (try? await transport.fetch(request).get()).flatMap { $0.status == 200 ? $0.body : nil }
        }
        downloads[url] = task
        defer { downloads[url] = nil }
        return await task.value
    }
}
