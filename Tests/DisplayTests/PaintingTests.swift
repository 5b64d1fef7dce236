import FoundationEssentials
import Layout
import Pictures
import TestSupport
import Testing

@testable import Display

@MainActor @Suite struct PaintingTests {
    private let painter: Painter

    init() throws { painter = Painter(typesetter: try Typesetter(folder: "\(Files.root)/Assets/Fonts")) { _ in nil } }

    private func scene(_ node: Node) -> Scene {
        Scene(
            layers { node }.centred().fill(Colour(0)), size: PixelSize(width: 300, height: 120), scale: 1,
            medium: painter.medium)
    }

    @Test func aDiscIsAntiAliasedAndHasItsTrueArea() {
        let greys = painter.bitmap(of: scene(box().square(100).fill(Colour(0xFFFFFF), radius: 50))).pixels.map {
            Double($0 & 255) / 255
        }
        #expect(abs(greys.reduce(0, +) - Double.pi * 2500) < 8)
        #expect(Set(greys).count > 20)
    }

    @Test func repaintingOnlyTheChangesGivesThePixelsOfAFullRepaint() {
        func board(_ name: String, _ radius: Double) -> Scene {
            scene(
                row(gap: 8) {
                    text(name, style: TextStyle(size: 44, weight: .bold, colour: Colour(0xFFFFFF)))
                    box().square(40).fill(Colour(0xFF0000, opacity: 0.5), radius: radius).border(
                        Colour(0xFF), thickness: 3)
                })
        }
        let boards = [board("jÅÇy", 4), board("Ễfj", 4), board("Ễfj", 20), board("", 20)]
        var bitmap = painter.bitmap(of: boards[0])
        for (old, new) in zip(boards, boards.dropFirst()) {
            painter.repaint(new, regions: new.changes(since: old), on: &bitmap)
            #expect(bitmap == painter.bitmap(of: new) && bitmap != painter.bitmap(of: old))
        }
    }

    @Test func whatCannotBeDrawnIsLeftOutRatherThanBoxed() {
        let font = Font(size: 40, weight: .bold)
        #expect(
            painter.medium.measure("⚽ Goal\u{10FFFD}\u{7} 👨‍👩‍👧 ❤️ again", font)
                == painter.medium.measure("Goal again", font))
    }

    @Test func lettersThatTheFontLacksComeFromTheSystems() {
        let pictures = ["ა", "ბ", ""].map {
            painter.bitmap(
                of: scene(text("A\($0)", style: TextStyle(size: 64, weight: .bold, colour: Colour(0xFFFFFF)))))
        }
        // Two boxes would be the same picture, and so would two letters left out.
        #expect(pictures[0] != pictures[1] && pictures[0] != pictures[2])
    }
}
