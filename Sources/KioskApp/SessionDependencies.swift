import Core
import Kiosk
import Pictures
import RemoteControl
import Settings
import Storage
import Updates
import Wording

/// What a kiosk needs of the outside world, for one source of data.
package struct SessionDependencies {
    /// The remote control between a running screen and its hub.
    package struct HubLink: Sendable {
        let events: Mailbox<HubEvent>
        let report: @Sendable (_ name: String, ScreenReport) -> Void

        package init(events: Mailbox<HubEvent>, report: @escaping @Sendable (String, ScreenReport) -> Void) {
            self.events = events
            self.report = report
        }

        package static func makeMailbox() -> Mailbox<HubEvent> { Mailbox { DisplayHost.wake() } }
    }

    /// Nil unless the source is a hub.
    package var hub: HubLink?
    /// As the settings have them.
    package var options: Kiosk.Options
    package let store: KioskStore
    private var stored: [Update]
    package let source: any UpdateSource
    /// Whether the source is a hub that is publishing the demo.
    private let isHubInDemo: () -> Bool
    private let openDemoStore: () -> KioskStore
    /// Nil unless the hub is publishing the demo.
    private var hubDemoStore: KioskStore?
    package let makePictureLoader: (Settings) -> PictureLoader

    package init(
        options: Kiosk.Options, store: KioskStore, stored: [Update], source: any UpdateSource,
        isHubInDemo: @escaping () -> Bool, openDemoStore: @escaping () -> KioskStore,
        makePictureLoader: @escaping (Settings) -> PictureLoader
    ) {
        self.options = options
        self.store = store
        self.stored = stored
        self.source = source
        self.isHubInDemo = isHubInDemo
        self.openDemoStore = openDemoStore
        self.makePictureLoader = makePictureLoader
    }

    /// The last good data to start from. It is given up, so that it is freed when fresh data replaces it.
    package mutating func drainStored() -> [Update] { exchange(&stored, with: []) }

    package var isShowingHubDemo: Bool { hubDemoStore != nil }

    /// Where the slips on the screen are saved.
    package var slipStore: KioskStore { hubDemoStore ?? store }

    /// The options that the kiosk should run under, which say DEMO for as long as its hub publishes the demo.
    package var kioskOptions: Kiosk.Options {
        var marked = options
        if isShowingHubDemo { marked.demo = .asked }
        return marked
    }

    /// The actions that take the kiosk into its hub's demo or out of it; none when it is already right.
    ///
    /// The demo has slips of its own, and whatever was followed or marked during it is forgotten.
    package mutating func followHubDemo() -> [Action] {
        guard isHubInDemo() != isShowingHubDemo else { return [] }
        hubDemoStore?.close()
        hubDemoStore = isShowingHubDemo ? nil : openDemoStore()
        return [.hubDemoChanged(slips: slipStore.slips()), .reconfigured(kioskOptions)]
    }
}

/// A first run, with nothing set up or stored, shows the demo until a provider answers.
package enum DemoFallback {
    /// A list of leagues proves nothing, as one provider's is built in.
    package static func isEnded(by update: Update) -> Bool { update.kind != .leagues && update.content.fault == nil }

    package static func logStart(after failure: SourceFault?) {
        let reason = failure.map { Wording().describe($0.fault, from: $0.provider) } ?? "No provider has answered yet"
        Log.write("\(reason). Nothing is set up or stored, so this is the demo, with invented matches")
    }
}
