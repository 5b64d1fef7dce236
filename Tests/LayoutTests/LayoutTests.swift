import Layout
import Testing

private struct Name: TargetPayload {
    let id: String
}

private let style = TextStyle(size: 40, weight: .bold, colour: Colour(0))

/// Every letter is half as wide as it is tall.
private func scene(_ node: Node, width: Int = 400, height: Int = 200) -> Scene {
    Scene(
        node, size: PixelSize(width: width, height: height), scale: 1,
        environment: LayoutEnvironment { $0.count * $1.size / 2 })
}

@Test func theFourSizingWordsShareARow() {
    let laidOut = scene(
        row(gap: 10) {
            box().width(50).withPayload(Name(id: "fixed"))
            box().width(.percent(10)).withPayload(Name(id: "percent"))
            text("abc", style: style).withPayload(Name(id: "fit"))
            spacer().withPayload(Name(id: "grow"))
        }, width: 430)
    #expect(laidOut.targets.map { [$0.frame.x, $0.frame.width] } == [[0, 50], [60, 40], [110, 60], [180, 250]])
}

@Test(arguments: [(300, "Kingsmoor Town", 40), (200, "Kingsmoor", 40), (150, "Kingsmoor", 32), (80, "Kings…", 26)])
func aNameIsFittedByShortFormThenSizeThenEllipsis(width: Int, shown: String, size: Int) {
    let texts = scene(text("Kingsmoor Town", or: "Kingsmoor", style: style), width: width).texts
    #expect(texts.map(\.text) == [shown])
    #expect(texts.map(\.size) == [size])
}

@Test func aShortenedNameLeavesNoGapBesideIt() {
    let line = row {
        text("Kingsmoor Town", or: "Kings", style: style)
        text("2", style: style)
    }
    #expect(scene(line, width: 250).texts.map(\.frame.x) == [0, 100])
}

@Test func aParagraphWrapsAndStopsAtItsHeight() {
    let paragraph = text("one two three four five six", style: style, lines: 9, shrinks: false)
    #expect(scene(paragraph, width: 200).texts.map(\.text) == ["one two", "three four", "five six"])
    #expect(scene(paragraph, width: 200, height: 100).texts.map(\.text) == ["one two", "three fou…"])
}

@Test func onlyWhatDiffersNeedsRepainting() {
    func example(_ colour: UInt32) -> Scene {
        scene(
            row {
                spacer().fill(Colour(1))
                box().square(50).fill(Colour(colour))
            })
    }
    #expect(example(2).changes(since: example(2)) == [])
    #expect(example(3).changes(since: example(2)) == [Frame(x: 350, y: 75, width: 50, height: 50)])
    #expect(example(3).changes(since: nil) == [Frame(x: 0, y: 0, width: 400, height: 200)])
}

@Test func elementsThatChangePlacesInDepthAreRepainted() {
    func example(_ colours: UInt32...) -> Scene {
        scene(layers { for colour in colours { box().fill(Colour(colour)) } })
    }
    #expect(example(1, 2, 3, 4).changes(since: example(1, 3, 2, 4)) == [Frame(x: 0, y: 0, width: 400, height: 200)])
    #expect(example(1, 2, 2).changes(since: example(1, 2)) == [Frame(x: 0, y: 0, width: 400, height: 200)])
}

@Test func changingACopyOfANodeLeavesTheOriginal() {
    let original = box().square(50).fill(Colour(1))
    let marks = scene(
        row {
            original.fill(Colour(2))
            original
        }
    ).elements.map(\.mark)
    #expect(marks == [.box(Colour(2), radius: 0), .box(Colour(1), radius: 0)])
}

@Test func arrowsFindTheNeighbourInLine() throws {
    let grid = scene(
        column(gap: 10) {
            for line in ["ab", "cd"] {
                row(gap: 10) { for name in line { spacer().withPayload(Name(id: "\(name)")) } }.grow()
            }
        })
    let start = try #require(grid.target(at: Point(x: 399, y: 0)))
    #expect(
        Direction.allCases.map { grid.targets.nearest(from: start.frame, towards: $0)?.id } == [nil, "d", "a", nil])
}
