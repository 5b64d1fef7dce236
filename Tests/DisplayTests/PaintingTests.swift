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
            environment: painter.environment)
    }

    @Test func aDiscIsAntiAliasedAndHasItsTrueArea() {
        let greys = painter.bitmap(of: scene(box().square(100).fill(Colour(0xFFFFFF), radius: 50))).pixels.map {
            Double($0 & 255) / 255
        }
        #expect(abs(greys.reduce(0, +) - Double.pi * 2500) < 8)
        #expect(Set(greys).count > 20)
    }

    @Test func repaintingOnlyTheChangesGivesThePixelsOfAFullRepaint() {
        func example(_ name: String, _ radius: Double) -> Scene {
            scene(
                row(gap: 8) {
                    text(name, style: TextStyle(size: 44, weight: .bold, colour: Colour(0xFFFFFF)))
                    box().square(40).fill(Colour(0xFF0000, opacity: 0.5), radius: radius).border(
                        Colour(0xFF), thickness: 3)
                })
        }
        let scenes = [example("jÅÇy", 4), example("Ễfj", 4), example("Ễfj", 20), example("", 20)]
        var bitmap = painter.bitmap(of: scenes[0])
        for (old, new) in zip(scenes, scenes.dropFirst()) {
            painter.repaint(new, regions: new.changes(since: old), on: &bitmap)
            #expect(bitmap == painter.bitmap(of: new))
            #expect(bitmap != painter.bitmap(of: old))
        }
    }

    @Test(arguments: ["first", "second"])
    func everyFrameOfAMovementCanBePaintedPieceByPiece(showing: String) throws {
        func example(_ showing: String, _ rows: [(name: String, score: String)]) -> Scene {
            let style = TextStyle(size: 32, weight: .bold, colour: Colour(0xFFFFFF))
            let page = column {
                for (name, score) in rows {
                    row {
                        gradient(left: Colour(0xFF0000), right: Colour(0xFF)).grow()
                        text(name, style: style).width(120).moving(.sweep)
                        text(score, style: style).width(60).height(.grow).fill(Colour(0x444444)).moving(
                            .roll(key: name))
                    }
                    .grow().moving(.slide(key: name))
                }
            }
            return scene(page.moving(.wipe(showing: showing, edge: Colour(0xFFFF00))))
        }
        var shown = example("first", [("Ash", "0"), ("Birch", "0")])
        let new = example(showing, [("Birch", "1"), ("Ash", "0")])
        let movement = try #require(Movement(from: shown, to: new))
        var bitmap = painter.bitmap(of: shown)
        var repainted: [Int] = []
        for step in 0...20 {
            let frame = movement.scene(after: movement.seconds * Double(step) / 20)
            let regions = frame.changes(since: shown)
            painter.repaint(frame, regions: regions, on: &bitmap)
            #expect(bitmap == painter.bitmap(of: frame))
            repainted.append(regions.map { $0.width * $0.height }.reduce(0, +))
            shown = frame
        }
        #expect(shown.elements == new.elements)
        #expect(repainted.count { $0 > 0 } > 15)
        #expect(Movement(from: new, to: new) == nil)
    }

    @Test func aFadeGoesEvenlyAndEndsOnTheNewPicture() throws {
        let scenes = [0, 0xF0F0F0].map { scene(box().square(100).fill(Colour($0), radius: 20)) }
        var shown = painter.bitmap(of: scenes[0])
        var wanted = painter.bitmap(of: scenes[1])
        var fade = Fade(of: [Frame(scenes[1].size)], steps: Fade.steps)
        var greys: [UInt32] = []
        try shown.pixels.withUnsafeMutableBufferPointer { shown in
            let panel = Canvas(pixels: try #require(shown.baseAddress), stride: 300, area: Frame(scenes[1].size))
            try wanted.pixels.withUnsafeMutableBufferPointer {
                fade.include(Canvas(pixels: try #require($0.baseAddress), stride: 300, area: panel.clip), over: panel)
            }
            while fade.stepsLeft > 0 {
                fade.step(on: panel)
                greys.append((panel.pixel(x: 150, y: 60).pointee & 255 + 20) / 40)
            }
        }
        #expect(greys == [1, 2, 3, 4, 5, 6])
        #expect(shown == wanted)
    }

    @Test func aStencilIsMadeOnceWhileInUseAndReleasedAfterwards() {
        let cache = StencilCache()
        let large = Stencil(
            frame: Frame(x: 0, y: 0, width: 1, height: 1), coverage: .init(repeating: 0, count: 300_000))
        var made: [String] = []
        for text in ["once"] + (1...20).flatMap({ ["always", "\($0)"] }) + ["once"] {
            _ = cache.stencils(for: .text(text, Font(size: 9, weight: .bold))) {
                made.append(text)
                return [large]
            }
        }
        #expect(made.filter { Int($0) == nil } == ["once", "always", "once"])
    }

    @Test func whatCannotBeDrawnIsLeftOutRatherThanBoxed() {
        let font = Font(size: 40, weight: .bold)
        #expect(
            painter.environment.measure("⚽ Goal\u{10FFFD}\u{7} 👨‍👩‍👧 ❤️ again", font)
                == painter.environment.measure("Goal again", font))
    }

    @Test func lettersThatTheFontLacksComeFromTheSystems() {
        let pictures = ["ა", "ბ", ""].map {
            painter.bitmap(
                of: scene(text("A\($0)", style: TextStyle(size: 64, weight: .bold, colour: Colour(0xFFFFFF)))))
        }
        // Two boxes would be the same picture, and so would two letters left out.
        #expect(pictures[0] != pictures[1])
        #expect(pictures[0] != pictures[2])
    }
}
