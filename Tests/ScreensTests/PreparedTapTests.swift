import Betting
import Core
import Kiosk
import Layout
import Screens
import Sport
import TestSupport
import Testing

/// A tap that was worked out while the finger was down does what any other would.
@MainActor @Suite struct PreparedTapTests {
    private static let price = "pick:1:result:1"

    /// Somebody who has had a screen open for a while.
    private func using(_ screen: Screen) throws -> TestPresenter {
        var test = try TestPresenter(ChangingDay().updates)
        for command in [Command.slip(.pick("3", Selection(.home))), .openMatch("1"), .show(screen)] {
            test.ask(command)
        }
        test.wait(10)
        return test
    }

    private func pressingPrice() throws -> (test: TestPresenter, point: Point) {
        var test = try using(.odds)
        let point = try test.centre(of: Self.price)
        test.input(.pointerDown(point))
        #expect(!test.presenter.prepareTap(at: test.presenter.kiosk.now).isEmpty)
        return (test, point)
    }

    @Test(arguments: Screen.allCases)
    func everyKindOfTargetLeadsToTheSameSceneAndEffects(screen: Screen) throws {
        let start = try using(screen)
        for target in start.presenter.scene.targets.uniqued(by: { $0.id.prefix { $0 != ":" } }) {
            var plain = start
            plain.input(.pointerDown(target.frame.centre))
            var prepared = plain
            prepared.presenter.prepareTap(at: start.presenter.kiosk.now)
            #expect(prepared.presenter.scene.elements == plain.presenter.scene.elements, "\(target.id)")
            #expect(prepared.presenter.kiosk.slip == plain.presenter.kiosk.slip, "\(target.id)")

            plain.input(.pointerUp(target.frame.centre))
            prepared.input(.pointerUp(target.frame.centre))
            #expect(prepared.presenter.scene.elements == plain.presenter.scene.elements, "\(target.id)")
            #expect(prepared.presenter.drainEffects() == plain.presenter.drainEffects(), "\(target.id)")
        }
    }

    @Test func neitherThePressNorThePreparedTapLaysAnythingOut() throws {
        var measured = 0
        let start = try using(.odds)
        var presenter = KioskPresenter(
            kiosk: start.presenter.kiosk, style: start.presenter.style, sizes: start.presenter.sizes,
            environment: LayoutEnvironment { text, _ in
                measured += 1
                return 10 * text.count
            })
        presenter.compose()
        let now = presenter.kiosk.now
        let point = try #require(presenter.scene.target(id: "tab:live")).frame.centre

        measured = 0
        presenter.receive(.pointerDown(point), at: now + 1)
        #expect(measured == 0)
        presenter.prepareTap(at: now + 1)
        #expect(measured > 0)
        measured = 0
        presenter.receive(.pointerUp(point), at: now + 1.1)
        #expect(measured == 0)
        #expect(presenter.kiosk.place.screen == .live)
    }

    @Test(arguments: [true, false], [ChangingDay.Change.priceFalls, .goal, .fullTime])
    func anUpdateUnderTheFingerIsNeverUndone(isDrawnFirst: Bool, change: ChangingDay.Change) throws {
        var (prepared, point) = try pressingPrice()
        var plain = try using(.odds)
        plain.input(.pointerDown(point))
        var day = ChangingDay()
        day.apply(change)
        func finish(_ test: inout TestPresenter) {
            for update in day.updates { test.receive(update) }
            if isDrawnFirst { test.presenter.composeIfNeeded() }
            test.input(.pointerUp(point))
        }
        finish(&prepared)
        finish(&plain)
        #expect(prepared.presenter.kiosk.lists.matches == plain.presenter.kiosk.lists.matches)
        #expect(prepared.presenter.kiosk.slip == plain.presenter.kiosk.slip)
        #expect(prepared.presenter.scene.elements == plain.presenter.scene.elements)
    }

    @Test func aFingerThatSlidesAwayPicksNothing() throws {
        var (test, point) = try pressingPrice()
        point.y += 300
        test.input(.pointerUp(point))
        #expect(test.picks == ["3:1"])
    }

    @Test func aSecondPressReplacesTheFirst() throws {
        var (test, _) = try pressingPrice()
        try test.tap("tab:live")
        #expect(test.screen == .live)
        #expect(test.picks == ["3:1"])
    }

    @Test(arguments: [(0.4, 0.0), (2.0, 2.0)])
    func onlyAShortPressCountsAsMadeWhenItBegan(held: Double, countedAfter: Double) throws {
        var (test, point) = try pressingPrice()
        let start = test.presenter.kiosk.now
        test.presenter.receive(.pointerUp(point), at: start + held)
        #expect(test.picks == ["3:1", "1:1"])
        #expect(test.presenter.kiosk.now == start + countedAfter)
    }

    @Test func aPressShowsWhatHasFallenDue() throws {
        var test = try using(.odds)
        try test.tap(Self.price)
        test.presenter.receive(.pointerDown(Point(x: 1, y: 1)), at: test.presenter.kiosk.now + 55)
        #expect(test.texts.contains("15:01"))
    }
}
