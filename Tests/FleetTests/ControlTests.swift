import Core
import FoundationEssentials
import RemoteControl
import TestSupport
import Testing

@testable import Fleet

@Suite struct ControlChannelTests {
    private var channel = ControlChannel(
        tree: TestFleet.tree, address: ScreenAddress(user: "bar", id: "1"),
        presence: Presence(name: "Snug", software: "1", report: ScreenReport()))

    init() throws {
        channel.presence.report?.showing = "live"
        _ = try channel.handle(.connected, at: 0)
        _ = channel.drainCommands(at: 0)
    }

    private mutating func receive(_ topic: String, _ json: String, isRetained: Bool = false, at time: Double = 0) throws
        -> HubEvent?
    {
        try channel.handle(.received(MQTTMessage("isport/\(topic)", Data(json.utf8), isRetained: isRetained)), at: time)
    }

    private mutating func reportsShowing(_ screen: String?, at time: Double) -> Bool {
        channel.presence.report?.showing = screen
        return !channel.drainCommands(at: time).isEmpty
    }

    @Test mutating func theRotationIsReportedOnlyWhileSomebodyWatches() throws {
        let unwatched = reportsShowing("news", at: 1)
        _ = try receive("watch", "{}", at: 2)
        let reports = [reportsShowing("news", at: 2), reportsShowing("table", at: 31), reportsShowing("live", at: 33)]
        #expect(!unwatched)
        #expect(reports == [true, true, false])
    }

    @Test mutating func goingDarkIsReportedAtOnce() {
        let isReported = reportsShowing(nil, at: 1)
        #expect(isReported)
    }

    @Test mutating func aCommandOfANewerHubIsSkipped() throws {
        let event = try receive(
            "commands/bar/1",
            #"{"version":1,"commands":[{"kind":"dance","value":"","id":"a"},{"kind":"pin","value":"7","id":"b"}]}"#)
        #expect(event == .commands([ScreenCommand(.pin, "7", id: "b")], isCatchingUp: false))
    }

    @Test mutating func settingsAreForgottenOnlyForALiveHubThatHasNone() throws {
        let events = [try receive("hub", "{}", isRetained: true), try receive("hub", "{}"), try receive("hub", "{}")]
        #expect(events == [nil, .settings([:]), nil])
    }
}

@Test func aBrokerThatLostEverythingGetsTheSettingsAndCommandsAgain() throws {
    var screen = ScreenRecord(address: ScreenAddress(user: "bar", id: "1"), name: "Snug")
    screen.commands = [ScreenCommand(.delay, "30")]
    var state = ControlState(tree: TestFleet.tree)
    let first = state.setSettings(["venue.name": "The Anchor"]) + state.setCommands(of: [screen])
    #expect(first.map(\.topic) == ["isport/venue", "isport/commands/bar/1"])
    #expect(state.setCommands(of: [screen]) == [])
    #expect(state.allMessages == first)
    #expect(state.setCommands(of: []) == [.clearing("isport/commands/bar/1")])
}
