import Core
import Display
import FoundationEssentials
import Ingest
import Kiosk
import Layout
import Pictures
import Promotions
import Screens
import Settings
import Updates

/// Draws a promotion with the wall's own code, on any thread, and whether or not it is due.
package struct PromotionPreview {
    private let settings: Settings
    private let fontsFolder: String

    package init(settings: Settings, fontsFolder: String) {
        self.settings = settings
        self.fontsFolder = fontsFolder
    }

    package func jpeg(of promotion: Promotion, picture file: Data?, at now: ClockReading) throws -> Data? {
        let pictures = PictureMemoryCache()
        let painter = Painter(typesetter: try Typesetter(folder: fontsFolder), picture: pictures.bitmap(for:))
        // Everything is laid out at this size as it is at 1080p.
        let isPortrait = settings[.displayAngle] % 180 != 0
        let size = isPortrait ? PixelSize(width: 720, height: 1280) : PixelSize(width: 1280, height: 720)
        var presenter = KioskPresenter(
            kiosk: kiosk(showing: promotion, at: now), style: ScreenStyle(settings), sizes: [size],
            environment: painter.environment)
        presenter.compose()
        for key in presenter.scene.pictures where key.url == promotion.picture?.link {
            pictures.receive(try file.map(key.bitmap(decoding:)), for: key, at: 0)
        }
        presenter.compose()
        var bitmap = painter.bitmap(of: presenter.scene)
        return bitmap.jpeg(quality: 85, atMost: bitmap.byteCount)
    }

    private func kiosk(showing promotion: Promotion, at now: ClockReading) -> Kiosk {
        var options = Kiosk.Options(settings, for: .command)
        options.pinnedScreen = .promotions
        if options.mode == .touch, settings[.displayMode] != .touch { options.mode = .tv }
        var running = promotion
        running.override = .started(until: .distantFuture)
        running.screens = []

        var kiosk = Kiosk(options: options, at: now)
        var ingest = Ingest(options: options.ingest)
        ingest.restore([
            Update(.promotions(), provider: "iSport", date: now.date, interval: 0, content: .promotions([running]))
        ])
        if let output = ingest.advance(for: kiosk, at: now) { kiosk.handle(output.action, at: now) }
        return kiosk
    }
}
