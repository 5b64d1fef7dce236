import Betting
import Football
import Kiosk
import Layout
import TestSupport
import Testing
import Updates

@MainActor @Suite struct EveryScreenTests {
    /// What a designer would object to in a scene.
    private func flaws(in scene: Scene) -> [String] {
        let share = Double(min(scene.size.width, scene.size.height)) / 1080
        let (leastText, leastTarget) = (max(16, Int(26 * share)), max(48, Int(72 * share)))
        let (whole, texts) = (Frame(scene.size), scene.texts)
        // A line's frame includes the space above its capitals and below its descenders, which neighbours may share.
        let ink = texts.map {
            Frame(
                x: $0.frame.x + 1, y: $0.frame.y + $0.size / 6, width: $0.frame.width - 2,
                height: $0.frame.height - $0.size / 4)
        }
        var flaws: [String] = []
        for (index, text) in texts.enumerated() {
            if whole.intersection(text.frame) != text.frame { flaws.append("'\(text.text)' is off the screen") }
            if text.size < leastText { flaws.append("'\(text.text)' is too small") }
            for other in 0..<index where ink[other].intersects(ink[index]) {
                flaws.append("'\(text.text)' is over '\(texts[other].text)'")
            }
        }
        for target in scene.targets {
            if min(target.frame.width, target.frame.height) < leastTarget { flaws.append("\(target.id) is too small") }
            if whole.intersection(target.frame) != target.frame { flaws.append("\(target.id) is off the screen") }
        }
        if Set(scene.targets.map(\.id)).count != scene.targets.count { flaws.append("two targets share an id") }
        return flaws
    }

    @Test(arguments: displaySizes, ["en", "it"])
    func everyScreenIsSoundAndSaysDemo(size: PixelSize, language: String) throws {
        let settings = ["venue.language=\(language)", "venue.name=The Old Railway Tavern and Social Club"]
        let failing = AwkwardDay.updates(matches: 9) + [.example(.matches, .failed(.badCertificate))]
        var found: Set<String> = []
        for updates in [Visitor.matchday(6), [], failing] + [0, 1, 60].map(AwkwardDay.updates(matches:)) {
            var visitor = try Visitor(updates, size: size, settings: settings, isDemo: true)
            for match in visitor.stage.kiosk.rows.priced.prefix(12) { visitor.ask(.pick(match.id, .result, .away)) }
            for screen in Screen.allCases {
                visitor.ask(.show(screen))
                repeat {
                    found.formUnion(
                        (flaws(in: visitor.stage.scene) + (visitor.texts.contains("DEMO") ? [] : ["no DEMO"])).map {
                            "\(screen): \($0)"
                        })
                    visitor.ask(.turnPage(by: 1))
                } while (1..<3).contains(visitor.stage.kiosk.place.page)
            }
        }
        #expect(found.sorted() == [])
    }

    @Test(arguments: displaySizes)
    func thePagesHoldEveryMatchOnce(size: PixelSize) throws {
        var visitor = try Visitor(AwkwardDay.updates(matches: 60), size: size)
        var listed: [String] = []
        repeat {
            listed += visitor.stage.scene.targets.map(\.id).filter { $0.hasPrefix("match:") }
            visitor.ask(.turnPage(by: 1))
        } while visitor.stage.kiosk.place.page > 0
        #expect(listed.sorted() == (0..<60).map { "match:\($0)" }.sorted())
    }

    @Test(arguments: [
        (Update.Content.matches([]), "No matches today"),
        (.failed(.keyRefused(setting: "x.key")), "Provider refused the key: check x.key"),
    ])
    func anEmptyBoardSaysWhy(reply: Update.Content, reason: String) throws {
        #expect(try Visitor([.example(.matches, reply)]).texts.contains(reason))
    }
}
