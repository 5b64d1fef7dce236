import Core
import FoundationEssentials
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

@testable import Fleet

/// Whatever a broker sends, a screen drops it with one line or can show it. A crash fails the run.
@MainActor @Suite struct FleetFuzzTests {
    private static let awkwardNumbers = [
        "0", "-1", "7", "255", "1000", "1001", "2147483647", "-2147483648", "9223372036854775807",
        "-9223372036854775808", "1e308", "0.5",
    ]

    /// The shared mutator swaps texts, and these messages also have bare numbers.
    private func mutant(of original: Data, seed: Int) -> Data {
        var mutator = Mutator(seed: seed &* 7919 &+ original.count)
        var random = SeededRandom(seed: seed &+ original.count)
        var text = String(decoding: original, as: UTF8.self)
        // The last is the version.
        let numbers = text.matches(of: /[:,\[](-?\d+)(?=[,}\]])/).dropLast().map(\.1)
        guard seed % 2 == 0, !numbers.isEmpty else { return mutator.mutant(of: original) }
        let chosen = Set((0...random.number(0...2)).map { _ in random.number(0...numbers.count - 1) })
        for number in chosen.sorted(by: >).map({ numbers[$0] }) {
            text.replaceSubrange(
                number.startIndex..<number.endIndex, with: Self.awkwardNumbers.randomElement(using: &random) ?? "")
        }
        return Data(text.utf8)
    }

    @Test(
        arguments: try Files.fleetMessages().map(\.topic).filter { !$0.contains(/^isport\/(screens|venue|commands)/) })
    func aDamagedMessageIsDroppedOrCanBeShown(topic: String) throws {
        let messages = try Files.fleetMessages().map { MQTTMessage($0.topic, $0.payload, isRetained: false) }
        let now = ClockReading(date: at("15:00"))
        var intact = Subscriber(
            broker: Broker(host: "h", port: 1, usesTLS: false), tree: TopicTree(root: "isport"),
            kinds: Set(DataKind.allCases))
        intact.setDemand(Demand(match: "71", page: .init(url: "https://news.example/keeper", mayBeLocal: false)))
        intact.handle(.connected, at: now)
        for case .subscribe(let filters) in intact.drainCommands() { intact.handle(.caughtUp(filters), at: now) }
        for packet in messages { intact.handle(.received(packet), at: now) }
        let before = try TestPresenter(intact.drainUpdates(at: now))
        try #require(intact.drainLogLines() == [] && !before.presenter.kiosk.lists.matches.isEmpty)

        let original = try #require(messages.first { $0.topic == topic }).payload
        // A match or its odds are taken in when their list follows.
        let lists = messages.filter {
            ["isport/data/matches", "isport/data/odds"].contains($0.topic) && $0.topic != topic
        }
        let screens: [String: [Screen]] = [
            "table": [.table], "fixtures": [.fixtures, .results], "news": [.news, .article], "article": [.article],
            "club": [.club, .ranking], "leagues": [.browse, .leagues], "odds": [.odds, .prices],
            "guide": [.guide],
        ]
        let shown = screens.first { topic.contains("/\($0.key)") }?.value ?? [.live, .goal, .odds] + Screen.matchTabs
        var dropped = 0
        for seed in 0..<Mutator.rounds {
            var subscriber = intact
            var test = before
            for packet in [MQTTMessage(topic, mutant(of: original, seed: seed), isRetained: false)] + lists {
                subscriber.handle(.received(packet), at: now)
            }
            let lines = subscriber.drainLogLines()
            #expect(lines.count <= 1, "seed \(seed)")
            dropped += lines.count
            guard lines.isEmpty else { continue }
            for update in subscriber.drainUpdates(at: now) { test.receive(update) }
            test.ask(.openMatch(topic.contains("details") ? "71" : topic.contains("odds") ? "32" : "31"))
            for screen in shown { test.ask(.show(screen)) }
            test.presenter.send(.tick, at: now + 61)
        }
        #expect((1..<Mutator.rounds).contains(dropped))
    }
}
