import Core
import FoundationEssentials
import Pictures

/// Fetches a hub's pictures and shrinks the large ones. Being an actor, it decodes one at a time.
actor HubPictureLoader {
    /// Bytes. A larger file is scaled down, as every screen would otherwise fetch it whole.
    private static let largestUnchanged = 200 << 10

    private let source: PictureSource
    /// So that a broker that has lost its pictures costs no downloads.
    private var cache: PictureDiskCache?

    nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.pictures.unownedExecutor }

    init(source: PictureSource, cache: PictureDiskCache?) {
        self.source = source
        self.cache = cache
    }

    /// Nil for what cannot be had, or is not a picture.
    func load(_ link: String, mayBeLocal: Bool) async -> Data? {
        if source.isPrivate(link) { return await source.file(link, false) }
        let name = "hub \(link)"
        if let file = cache?.data(for: name) { return file }
        guard let original = await source.file(link, mayBeLocal), let file = Self.fitToSend(original) else {
            return nil
        }
        cache?.store(file, for: name, isOriginal: true)
        return file
    }

    private static func fitToSend(_ file: Data) -> Data? {
        guard file.count <= largestUnchanged else { return try? Photograph.reencoded(file) }
        let isPicture = (try? Bitmap(decoding: file, width: 1, height: 1, cropped: true)) != nil
        return isPicture ? file : nil
    }
}
