import FoundationEssentials
import Layout
import Networking
import Pictures

/// Fetches a picture once, keeps the file on disk, and decodes it to the size it is shown at.
struct PictureLoader: Sendable {
    /// Decodes one at a time, so that the memory it takes for a moment is never doubled.
    private actor Decoder {
        func decode(_ file: Data, as key: PictureKey) -> Bitmap? {
            try? Bitmap(decoding: file, width: key.size.width, height: key.size.height, cropped: key.isCropped)
        }
    }

    private static let largestFile = 8 << 20
    private static let cacheCapacity = 64 << 20

    private let transport: Transport
    private let cache: DiskCache?
    private let decoder = Decoder()

    init(_ setup: Setup, transport: Transport) {
        self.transport = transport
        cache = setup.isDemo ? nil : DiskCache(folder: "\(setup.dataFolder)/pictures", capacity: Self.cacheCapacity)
    }

    func load(_ key: PictureKey) async -> Bitmap? {
        if let file = cache?.data(for: key.url), let bitmap = await decoder.decode(file, as: key) { return bitmap }
        var request = Request(url: key.url)
        request.sizeLimit = Self.largestFile
        guard let reply = try? await transport.fetch(request).get(), reply.status == 200,
            let bitmap = await decoder.decode(reply.body, as: key)
        else { return nil }
        cache?.store(reply.body, for: key.url)
        return bitmap
    }
}
